import { isTextBox } from '../player/play/keys.js';
import type { WorkbenchState } from './workbench-state.js';

/** Handles the keys and clicks that concern the whole page. */
export function listenToPage(workbench: WorkbenchState): void {
  // The focus is on the body once a clicked button has gone, so the pane that was last used is remembered.
  let isInGamePane = false;
  const notePane = ({ target }: Event) => {
    isInGamePane = target instanceof Element && target.closest('.game-pane') !== null;
  };
  document.addEventListener('pointerdown', notePane, { capture: true });
  document.addEventListener('focusin', notePane);
  document.addEventListener('keydown', (event) => pressShortcut(workbench, event, isInGamePane));
  document.addEventListener('click', focusClickedButton, { capture: true });
  window.addEventListener('beforeunload', (event) => {
    if (workbench.workspace.unsaved.some(({ isOnlyInPage }) => isOnlyInPage)) event.preventDefault();
  });
}

/** Ctrl-Z undoes an edit of the open file, but in the game's pane it undoes a move. A text box has its own. */
function pressShortcut(workbench: WorkbenchState, event: KeyboardEvent, isInGamePane: boolean): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
  const isInBox = isTextBox(event.target) && !(event.target instanceof HTMLSelectElement);
  const action = key === 'y' || event.shiftKey ? 'redo' : 'undo';
  if (key === 's') void workbench.workspace.sync();
  else if (isInBox || (key !== 'z' && key !== 'y') || document.querySelector('dialog[open]')) return;
  else if (!isInGamePane) workbench.editors.perform(action, workbench.layout.path);
  else if (action === 'undo' && workbench.layout.tool === 'play') workbench.playtest.undo();
  event.preventDefault();
}

/** Safari does not focus a clicked button. The focus would leave the game, and the game would lose the keys. */
function focusClickedButton({ target, isTrusted }: MouseEvent): void {
  if (isTrusted && target instanceof Element) target.closest('button')?.focus({ preventScroll: true });
}
