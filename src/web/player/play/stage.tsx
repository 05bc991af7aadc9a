import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Scene } from '../../../game/scene/scene.js';
import { Log, type LogEntry } from './log.js';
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

/** Where the parts of a scene go, in a game and in a replay. Its own width decides, not the window's. */
export function Stage({ scene, entries, board, controls, command, perform }: StageProps) {
  const { panels, examined } = scene;
  const { title, perspective } = scene.board;
  // Once the panels have had a column of their own they keep it, so that the board does not jump about.
  const hasColumn = useRef(false);
  hasColumn.current ||= panels.length > 1;
  return (
    <div class={`stage stage-${perspective}${hasColumn.current ? ' has-panels' : ''}`}>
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
