import { useMemo, useState } from 'preact/hooks';
import type { EntitySnapshot } from '../../../engine/ecs/snapshot.js';
import { type Point, samePoint } from '../../../engine/grid/geometry.js';
import { clamp } from '../../../ui/widgets.js';
import { BoardView } from '../../player/board/board-view.js';
import type { ToolProps } from '../play/play-pane.js';
import { EntityView } from './entity-view.js';
import { FrameList } from './frame-list.js';
import { type Frame, isIdle, Tracer } from './trace.js';

const MOST_LISTED = 1000;

const cellOf = (entity: EntitySnapshot | undefined) => entity?.components.Position as Point | undefined;

/** The game so far, step by step and system by system, and any entity at any point of it. */
export function InspectPane({ workbench, running }: ToolProps) {
  const { definition, setup, controller } = running;
  const tracer = useMemo(() => new Tracer(definition, setup, [...controller.commands]), [running]);
  const { names } = tracer;
  const last = tracer.commands.length;
  const step = Math.min(workbench.layout.step ?? last, last);
  const traced = useMemo(() => tracer.trace(step), [tracer, step]);
  const [place, setPlace] = useState({ step, index: -1 });
  const [showsIdle, setShowsIdle] = useState(false);

  const frames = traced.frames.filter((frame) => showsIdle || !isIdle(frame));
  const chosen = place.step === step ? traced.frames[place.index] : undefined;
  const { world, board } = chosen?.state ?? traced.after;
  const earlier = ((chosen && traced.frames[place.index - 1]?.state) ?? traced.before).world;
  const choose = (frame: Frame | undefined) =>
    setPlace({ step, index: frame ? traced.frames.indexOf(frame) : -1 });
  const goTo = (to: number) => workbench.show({ step: clamp(to, 0, last) });
  const position = chosen ? frames.indexOf(chosen) : -1;

  const wanted = workbench.layout.entity ?? board.figures.find(({ isActor }) => isActor)?.entity;
  const entity = world.entities.find(({ id }) => id === wanted);
  const cursor = cellOf(entity);
  const entitiesAt = (cell: Point) =>
    world.entities.filter((each) => cellOf(each) && samePoint(cellOf(each)!, cell));
  const root = world.entities[0]!;
  const pick = (cell: Point) => {
    const figure = board.figures.findLast(({ at, entity }) => samePoint(at, cell) && entity > 0);
    workbench.show({ entity: figure?.entity ?? (entitiesAt(cell).at(-1) ?? root).id });
  };
  const playOn = () => {
    workbench.playtest.restart({ commands: tracer.commands.slice(0, step) });
    workbench.show({ tool: 'play', step: undefined });
  };

  return (
    <div class="tool inspector">
      <div class="inspector-board">
        <BoardView board={{ ...board, cursor }} follows={cursor ?? board.centre} onPick={pick} />
      </div>
      <div class="scrub">
        <button type="button" aria-label="Step back" disabled={step === 0} onClick={() => goTo(step - 1)}>
          ◀
        </button>
        <input
          type="range"
          aria-label="Step"
          max={last}
          value={step}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <button
          type="button"
          aria-label="Step forward"
          disabled={step === last}
          onClick={() => goTo(step + 1)}
        >
          ▶
        </button>
        <button type="button" onClick={() => workbench.attempt(playOn)}>
          Play from here
        </button>
      </div>
      <section class="timeline" aria-label="Timeline">
        <header>
          <h3>
            {step === 0 ? 'The start' : `Step ${step} of ${last}`} <code>{tracer.commands[step - 1]}</code>
          </h3>
          {step > 0 && (
            <div class="frame-controls">
              <button
                type="button"
                aria-label="Previous system"
                disabled={position === 0}
                onClick={() => choose(frames.at(Math.max(position, 0) - 1))}
              >
                ▲
              </button>
              <button type="button" aria-label="Next system" onClick={() => choose(frames[position + 1])}>
                ▼
              </button>
              <label>
                <input type="checkbox" checked={showsIdle} onChange={() => setShowsIdle(!showsIdle)} />
                Idle systems
              </label>
            </div>
          )}
        </header>
        <div class="timeline-body">
          {traced.warning && <p class="tone-bad">{traced.warning}</p>}
          {last === 0 && (
            <p class="tone-dim">Play a few commands, and each can be taken apart here, system by system.</p>
          )}
          {step > 0 && (
            <div class="step-log">
              {traced.log.map(({ text, tone }, index) => (
                <p key={index} class={`tone-${tone}`}>
                  {text}
                </p>
              ))}
            </div>
          )}
          <FrameList
            workbench={workbench}
            running={running}
            names={names}
            frames={frames}
            chosen={chosen}
            choose={choose}
          />
        </div>
      </section>
      <section class="entity" aria-label="Entity">
        <div class="neighbours">
          <select
            aria-label="Entity to inspect"
            value={entity?.id ?? ''}
            onChange={({ currentTarget }) => workbench.show({ entity: Number(currentTarget.value) })}
          >
            {world.entities
              .filter((each, index) => index < MOST_LISTED || each === entity)
              .map((each) => (
                <option key={each.id} value={each.id}>
                  {names.of(each.id)}
                </option>
              ))}
          </select>
          {(cursor ? entitiesAt(cursor) : [])
            .filter((each) => each !== entity)
            .map((each) => (
              <button
                key={each.id}
                type="button"
                class="chip"
                onClick={() => workbench.show({ entity: each.id })}
              >{`Also here: ${names.of(each.id)}`}</button>
            ))}
        </div>
        {entity ? (
          <EntityView
            workbench={workbench}
            running={running}
            entity={entity}
            names={names}
            world={world}
            earlier={earlier}
          />
        ) : (
          <p class="tone-dim">
            {wanted === undefined
              ? 'Click anything on the board.'
              : `${names.of(wanted)} does not exist at this point.`}
          </p>
        )}
      </section>
    </div>
  );
}
