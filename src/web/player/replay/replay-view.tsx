import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../engine/grid/geometry.js';
import { tickMsOf } from '../../../game/definition.js';
import { type GameInPlay, restingFocus, sceneOf } from '../../../game/scene/render.js';
import { clamp } from '../../../ui/widgets.js';
import { BoardView } from '../board/board-view.js';
import { useLayout } from '../play/layout.js';
import { Stage } from '../play/stage.js';
import { speaker } from '../sound/speaker.js';
import type { Timeline } from './timeline.js';

interface ReplayViewProps {
  readonly timeline: Timeline;
  /** Hands over the game as it is shown. The timeline must not be used after that. */
  playFrom?(loaded: GameInPlay): void;
}

const TURN_MS = 600;
const SPEEDS = [1, 2, 4, 8];
/** The page stays responsive while a long recording is read. */
const READING_SLICE_MS = 12;

/** A recording with its scrubber. */
export function ReplayView({ timeline, playFrom }: ReplayViewProps) {
  const { definition, stops } = timeline;
  const root = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const [{ index, revision }, setPlace] = useState({ index: 0, revision: 0 });
  const [isRunning, setIsRunning] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [cursor, setCursor] = useState<Point | undefined>(undefined);
  const last = useReading(timeline);
  const loaded = timeline.gameAt(index);
  const scene = sceneOf(definition, loaded, { ...restingFocus(definition, loaded.game), cursor });
  const layout = useLayout(root, scene);
  const entries = useMemo(() => timeline.entriesUpTo(index), [timeline, index]);
  const tickMs = definition.realTime && tickMsOf(definition.realTime, loaded.game);
  const stepMs = (tickMs ?? TURN_MS) / speed;

  /** Only a single step forward is animated. */
  const goTo = (to: number) => setPlace({ index: to, revision: revision + Number(to === index + 1) });
  const scrubTo = (to: number) => {
    setIsRunning(false);
    goTo(clamp(to, 0, last));
  };
  const toggle = () => {
    if (index === last) goTo(0);
    setIsRunning(!isRunning);
  };
  useLayoutEffect(() => slider.current?.focus(), []);
  useLayoutEffect(() => {
    if (index === last && timeline.isRead) setIsRunning(false);
    const playStep = () => {
      goTo(index + 1);
      speaker.play(stops[index + 1]!.sounds);
    };
    const timer = isRunning && index < last ? setTimeout(playStep, stepMs) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, index, index < last, timeline.isRead, stepMs]);

  const controls = (
    <>
      <div class="prompt">
        <div class="prompt-text">
          <p role="status">
            <strong>{`Step ${index} of ${last}${timeline.isRead ? '' : '…'}`}</strong>
            <span>{stops[index]!.label}</span>
            {scene.ending && <span class="tone-heading">{scene.ending.title}</span>}
          </p>
          <p class="tone-bad" role="alert">
            {timeline.failure}
          </p>
        </div>
      </div>
      <input
        ref={slider}
        class="scrubber"
        type="range"
        aria-label="Step"
        max={last}
        value={index}
        onInput={({ currentTarget }) => scrubTo(currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => key === ' ' && toggle()}
      />
      <div class="buttons">
        <button type="button" class="primary" onClick={toggle}>
          {isRunning ? 'Pause' : 'Play'}
        </button>
        <button type="button" onClick={() => scrubTo(index - 1)}>
          Back
        </button>
        <button type="button" onClick={() => scrubTo(index + 1)}>
          Forward
        </button>
        <button type="button" onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}>
          {`Speed ${speed}×`}
        </button>
        {playFrom && (
          <button type="button" disabled={scene.ending !== undefined} onClick={() => playFrom(loaded)}>
            Take over from here
          </button>
        )}
      </div>
    </>
  );
  const board = (
    <BoardView
      board={scene.board}
      revision={revision}
      cues={stops[index]!.cues}
      stepMs={isRunning && (tickMs || speed > 1) ? stepMs : undefined}
      follows={scene.board.figures.find(({ isActor }) => isActor)?.at}
      onHover={setCursor}
      onPick={setCursor}
    />
  );
  return (
    <div ref={root} class="player">
      <Stage layout={layout} scene={scene} entries={entries} board={board} controls={controls} />
    </div>
  );
}

/** Reads the timeline in the background, and gives the last stop so far. */
function useReading(timeline: Timeline): number {
  const [slices, setSlices] = useState(0);
  useEffect(() => {
    if (timeline.isRead) return;
    const until = performance.now() + READING_SLICE_MS;
    while (!timeline.isRead && performance.now() < until) timeline.readStep();
    setSlices(slices + 1);
  }, [timeline, slices]);
  return timeline.stops.length - 1;
}
