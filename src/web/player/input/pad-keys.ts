import { type PadControl, watchGamepads } from './gamepad.js';

/** The keys that each control tries, until the page uses one. */
const KEYS: Readonly<Record<Exclude<PadControl, 'undo' | 'restart'>, readonly string[]>> = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  confirm: ['Enter', ' '],
  cancel: ['Escape'],
};
const FOCUS_STEPS: Partial<Record<PadControl, number>> = { up: -1, left: -1, down: 1, right: 1 };
const CONTROLS = 'button:not(:disabled), input[type=radio], input[type=checkbox]';

/** Lets a gamepad play the game as the keyboard does, and work the menus. `run` carries out a command of the session. */
export function attachGamepads(run: (command: 'undo' | 'restart') => void): void {
  watchGamepads((control) => {
    const board = document.querySelector('.player canvas');
    const menu = document.querySelector('dialog[open], .title-screen, .board .ending');
    if (control === 'undo' || control === 'restart') run(control);
    else if (menu) workMenu(menu, control);
    else if (board) pressKeys(board, KEYS[control]);
  });
}

function pressKeys(target: Element, keys: readonly string[]): void {
  for (const key of keys) {
    const isUnused = target.dispatchEvent(
      new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
    );
    if (!isUnused) return;
  }
}

/** A browser does nothing of its own for a key that a script presses, so the focus and the clicks are made here. */
function workMenu(menu: Element, control: PadControl): void {
  const controls = [...menu.querySelectorAll<HTMLElement>(CONTROLS)];
  const focused = controls.find((each) => each === document.activeElement);
  const primary = menu.querySelector<HTMLElement>('.primary') ?? controls[0];
  const step = FOCUS_STEPS[control];
  if (step !== undefined) {
    const next = focused ? controls.at((controls.indexOf(focused) + step) % controls.length) : primary;
    next?.focus();
    if (next?.matches('[type=radio]')) next.click();
  } else if (control === 'confirm')
    (focused?.matches('[type=radio]') ? primary : (focused ?? primary))?.click();
  else menu.dispatchEvent(new Event('cancel'));
}
