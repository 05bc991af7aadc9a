import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Panel, Scene } from '../../../game/scene/scene.js';
import { Dialog } from './dialog.js';
import { isPhone, type Layout, useSqueeze } from './layout.js';
import { Log } from './log.js';
import type { LogEntry } from './log-entries.js';
import { News } from './news.js';
import { PanelView, type Perform } from './panels.js';
import { Vitals } from './vitals.js';

interface PartsProps {
  readonly layout: Layout;
  readonly scene: Scene;
  readonly entries: readonly LogEntry[];
  /** Steps that had nothing to tell have followed the latest entry. */
  readonly isLogStale?: boolean;
  readonly command?: ComponentChildren;
  readonly perform?: Perform;
  /** Is called when a phone's sheet opens over the game. */
  onSheet?(): void;
}

interface StageProps extends PartsProps {
  readonly board: ComponentChildren;
  /** What stands under the board. */
  readonly controls: ComponentChildren;
}

/** Where the parts of a Scene go, in a game and in a replay. */
export function Stage({ board, controls, ...parts }: StageProps) {
  const { layout, scene } = parts;
  const device = isPhone(layout) ? 'phone' : 'wide';
  return (
    <div class={`stage stage-${device} stage-${layout} stage-${scene.board.perspective}`}>
      <div class="stage-board">
        {!isPhone(layout) && <h2 class="board-title">{scene.board.title}</h2>}
        {board}
      </div>
      <div class="stage-controls">{controls}</div>
      {isPhone(layout) ? <PhoneParts {...parts} /> : <SideColumns {...parts} />}
    </div>
  );
}

function SideColumns({ layout, scene: { panels, examined }, entries, command, perform }: PartsProps) {
  const shape = `${layout} ${shapeOf(examined)} ${shapeOf(panels)}`;
  return (
    <div class="stage-rest">
      <Column name="stage-panels" panels={panels} shape={shape} perform={perform} />
      <Column name="stage-examined" panels={examined} shape={shape} perform={perform} />
      <Log entries={entries} />
      {command}
    </div>
  );
}

/** What the height of some panels depends on. */
function shapeOf(panels: readonly Panel[]): string {
  const lengths = panels.map(({ rows, overview }) => [
    overview?.places.length,
    rows.map(({ text, note = '' }) => text.length + note.length),
  ]);
  return JSON.stringify(lengths);
}

interface ColumnProps {
  readonly name: string;
  readonly panels: readonly Panel[];
  readonly shape: string;
  readonly perform: Perform;
}

function Column({ name, panels, shape, perform }: ColumnProps) {
  const column = useRef<HTMLDivElement>(null);
  useSqueeze(column, shape);
  return (
    <div ref={column} class={name}>
      {panels.map((panel, index) => (
        <PanelView key={index} panel={panel} perform={perform} />
      ))}
    </div>
  );
}

/** A phone shows the vitals and the news. The panels, the cards and the whole log are in a sheet. */
function PhoneParts({ layout, scene, entries, isLogStale, command, perform, onSheet }: PartsProps) {
  const [isOpen, setIsOpen] = useState(false);
  // A heading such as "Party: 2 actions left" is worth its room, and one without a figure is not.
  const heading = scene.panels[0]?.title ?? '';
  const open = () => {
    onSheet?.();
    setIsOpen(true);
  };
  const choose: Perform =
    perform &&
    ((action) => {
      setIsOpen(false);
      perform(action);
    });
  return (
    <>
      <div class="stage-head">
        <h2 class="board-title">{scene.board.title}</h2>
        <p>{/\d/.test(heading) && heading}</p>
        {(scene.panels.length > 0 || entries.length > 0) && (
          <button type="button" onClick={open}>
            Details
          </button>
        )}
      </div>
      <Vitals scene={scene} perform={perform} />
      <News entries={entries} isStale={isLogStale} room={`${layout} ${scene.ending?.status}`} />
      {command}
      {isOpen && (
        <Dialog title="Details" close={() => setIsOpen(false)}>
          <div class="sheet">
            {[...scene.examined, ...scene.panels].map((panel, index) => (
              <PanelView key={index} panel={panel} perform={choose} />
            ))}
            <Log entries={entries} />
          </div>
        </Dialog>
      )}
    </>
  );
}
