import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Point } from '../../../engine/grid/geometry.js';
import type { Action } from '../../../game/scene/scene.js';
import { BoardView } from '../board/board-view.js';
import { ActionBar } from './actions.js';
import { Banners } from './banners.js';
import { CommandBox } from './command-box.js';
import type { Controller } from './controller.js';
import { isControl, PopUp } from './dialog.js';
import { isTextBox, keyOf } from './keys.js';
import { isPhone, useLayout } from './layout.js';
import { Prompt } from './prompt.js';
import { Stage } from './stage.js';
import { ignoreStrayInput } from './stray-input.js';

/** On a phone, a board with no more cells than this along a side is shown whole. */
const SMALL_BOARD = 13;

export interface PlayerProps {
  readonly controller: Controller;
  /** The player is alone on the page, so it takes the focus, and takes the keys wherever the focus is. */
  readonly ownsPage?: boolean;
  /** Receives each click on a cell before the game does. A result of true keeps the click from the game. */
  onCell?(cell: Point, event: PointerEvent): boolean;
}

/** Any game, played by keys, a mouse, fingers and typed commands. It fills its parent. */
export function Player({ controller, ownsPage = false, onCell }: PlayerProps) {
  const root = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const focusBoard = () => root.current?.querySelector('canvas')?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const pause = () => controller.act((play) => play.pause());
    const unsubscribe = controller.subscribe(() => redraw(undefined));
    const keySource: GlobalEventHandlers = ownsPage ? document : root.current!;
    keySource.addEventListener('keydown', keyListener(controller, root.current!), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
    window.addEventListener('blur', pause, { signal });
    // After a click on a button, Enter and Space are still the game's.
    const refocus = ({ detail }: MouseEvent) => {
      if (detail > 0 && document.activeElement?.matches('button:not(dialog *, [aria-expanded])'))
        focusBoard();
    };
    keySource.addEventListener('click', refocus, { signal });
    ignoreStrayInput();
    if (ownsPage) focusBoard();
    return () => {
      listening.abort();
      unsubscribe();
      pause();
    };
  }, [controller, ownsPage]);

  const { play, popUp } = controller;
  const { scene } = play;
  const layout = useLayout(root, scene);
  const isOnPhone = isPhone(layout);
  const perform = (action: Action) => controller.act(() => play.perform(action));
  const pick = (cell: Point, event: PointerEvent) => {
    if (!onCell?.(cell, event)) controller.pick(cell, event.pointerType === 'touch');
  };
  const { perspective, bounds } = scene.board;
  const isSmall = Math.max(bounds.width, bounds.height) <= SMALL_BOARD;
  const board = (
    <BoardView
      board={scene.board}
      revision={play.revision}
      cues={scene.cues}
      stepMs={play.tickMs}
      prefersWhole={(play.clock !== undefined && perspective === 'top') || (isOnPhone && isSmall)}
      aim={scene.aim}
      follows={controller.follows}
      blinks={scene.hold?.blinks}
      onHover={(cell) => controller.point(cell)}
      onScrollUnder={(cell) => controller.pointAgain(cell)}
      onPick={pick}
      onSwipe={play.alwaysPoints ? undefined : (key) => controller.press(key)}
    >
      <Banners controller={controller} />
    </BoardView>
  );

  return (
    <div ref={root} class="player">
      <Stage
        layout={layout}
        scene={scene}
        entries={controller.entries}
        isLogStale={!play.clock && controller.isLogStale}
        board={board}
        controls={
          <>
            <Prompt controller={controller} isOnPhone={isOnPhone} />
            <ActionBar controller={controller} isOnPhone={isOnPhone} />
          </>
        }
        command={<CommandBox controller={controller} leave={focusBoard} />}
        perform={perform}
        onSheet={() => controller.act(() => play.pause())}
      />
      {popUp && <PopUp key={popUp} panel={popUp} close={() => controller.closePopUp()} perform={perform} />}
    </div>
  );
}

/** A game may use Tab while the board has the focus. Shift-Tab, or Escape and then Tab, always moves on. */
function keyListener(controller: Controller, root: HTMLElement): (event: KeyboardEvent) => void {
  let previous: string | undefined;
  return (event) => {
    const { target } = event;
    const key = keyOf(event);
    const followsEscape = previous === 'escape';
    previous = key;
    if (!key || key === 'shift-tab' || isTextBox(target) || document.querySelector('dialog[open]')) return;
    if (key === 'tab' && (followsEscape || !(target instanceof HTMLCanvasElement))) return;
    if ((key === 'enter' || key === ' ') && isControl(target)) return;
    const log = root.querySelector('[role=log]')!;
    if (target === log && (key === 'up' || key === 'down')) return;
    // A key that is still held from the game must not act on its ending.
    if (event.repeat && controller.play.scene.ending) event.preventDefault();
    else if (controller.press(key)) event.preventDefault();
    else if (key === 'pageup' || key === 'pagedown') {
      log.scrollBy(0, (key === 'pageup' ? -0.8 : 0.8) * log.clientHeight);
      event.preventDefault();
    }
  };
}
