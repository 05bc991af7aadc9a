import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Scene } from '../../../game/scene/scene.js';
import { Log } from './log.js';
import type { LogEntry } from './log-entries.js';
import { PanelView, type Perform } from './panels.js';

interface StageProps {
  readonly scene: Scene;
  readonly entries: readonly LogEntry[];
  readonly board: ComponentChildren;
  /** What stands under the board. */
  readonly controls: ComponentChildren;
  readonly command?: ComponentChildren;
  readonly perform?: Perform;
}

/** Width to height. */
const WIDE_BOARD = 1.55;

/** Where the parts of a scene go, in a game and in a replay. Its own width decides, not the window's. */
export function Stage({ scene, entries, board, controls, command, perform }: StageProps) {
  const { panels, examined } = scene;
  const { title } = scene.board;
  // It is chosen once, so that the board does not jump about as rooms and panels change.
  const [layout] = useState(() => layoutFor(scene));
  return (
    <div class={`stage stage-${layout}`}>
      <div class="stage-board">
        <h2 class="board-title">{title}</h2>
        {board}
      </div>
      <div class="stage-controls">{controls}</div>
      <div class="stage-rest">
        <div class="stage-panels">
          {panels.map((panel, index) => (
            <PanelView key={index} panel={panel} perform={perform} />
          ))}
        </div>
        <div class="stage-examined">
          {examined.map((panel, index) => (
            <PanelView key={index} panel={panel} perform={perform} />
          ))}
        </div>
        <Log entries={entries} />
        {command}
      </div>
    </div>
  );
}

/** On a wide screen, the panels get a column of their own if the board leaves room for it. */
function layoutFor({ board: { perspective, bounds }, panels }: Scene): string {
  if (perspective === 'side') return 'side';
  return panels.length > 1 && bounds.width / bounds.height < WIDE_BOARD ? 'three-columns' : 'two-columns';
}
