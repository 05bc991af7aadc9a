import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPlainObject } from '../../../engine/ecs/validate.js';
import type { GameEvent } from '../../../game/game.js';
import type { Rules } from '../../../game/rules.js';
import { causeOf, type EffectNote } from '../../../systems/effects/events.js';
import { prefabName } from '../../../systems/names.js';
import type { ToolProps } from '../play/play-pane.js';
import type { Change } from './changes.js';
import { shortValue } from './entity-view.js';
import type { EntityNames } from './names.js';
import { OriginLink, originOf } from './origins.js';
import type { Frame } from './trace.js';

const MOST_CHANGES_SHOWN = 30;

interface FrameListProps extends ToolProps {
  readonly names: EntityNames;
  readonly frames: readonly Frame[];
  readonly chosen: Frame | undefined;
  choose(frame: Frame): void;
}

/** The systems of one step in order, with what each has changed and set off. */
export function FrameList({ workbench, running, names, frames, chosen, choose }: FrameListProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => void list.current!.querySelector('.is-chosen')?.scrollIntoView({ block: 'nearest' }),
    [chosen],
  );
  return (
    <ol ref={list} class="frames" aria-label="Systems">
      {frames.map((frame, index) => (
        <li
          key={index}
          class={frame === chosen ? 'is-chosen' : undefined}
          style={{ marginLeft: `${Math.min(frame.depth, 4) * 12}px` }}
        >
          <button type="button" class="line" aria-current={frame === chosen} onClick={() => choose(frame)}>
            <strong>{frame.system}</strong>
            <span class="tone-dim">
              {[subjectOf(frame, names), frame.hasRolled && 'rolled dice'].filter(Boolean).join(' · ')}
            </span>
            <span class="place">{frame.phase}</span>
          </button>
          {frame.events.map((event, place) => (
            <EventView key={place} workbench={workbench} running={running} event={event} />
          ))}
          {frame.notes.map((note, place) => (
            <NoteView key={place} workbench={workbench} running={running} note={note} />
          ))}
          {frame.changes.slice(0, MOST_CHANGES_SHOWN).map((change, place) => (
            <p key={place} class="change">
              <button type="button" class="link" onClick={() => workbench.show({ entity: change.entity })}>
                {names.of(change.entity)}
              </button>{' '}
              {changeText(change)}
            </p>
          ))}
          {frame.changes.length > MOST_CHANGES_SHOWN && (
            <p class="change">{`and ${frame.changes.length - MOST_CHANGES_SHOWN} more`}</p>
          )}
        </li>
      ))}
    </ol>
  );
}

/** An effect's harm may be dealt while another entity acts. Its frame is headed by the effect's bearer. */
function subjectOf({ subject, events }: Frame, names: EntityNames): string | undefined {
  const cause = events[0] && causeOf(events[0]);
  if (cause) return cause.bearer.name;
  return subject === undefined ? undefined : names.of(subject);
}

function changeText({ kind, what, before, after }: Change): string {
  if (kind === 'set') return `${what}: ${shortValue(before)} → ${shortValue(after)}`;
  return what ? `${kind === 'added' ? 'gains' : 'loses'} ${what}` : `is ${kind}`;
}

function EventView({ workbench, running, event }: ToolProps & { readonly event: GameEvent }) {
  const cause = causeOf(event);
  if (!cause) {
    const item = itemTypeIn(event, running.rules);
    return (
      <p class="event">
        {`${eventText(event)} `}
        {item && <OriginLink workbench={workbench} at={originOf(running, item, [])} />}
      </p>
    );
  }
  const { effect, trigger, source } = cause;
  return (
    <p class="event tone-magic">
      {`Effect ${effect} (${source.name}, on ${trigger}): ${eventText(event)} `}
      <OriginLink workbench={workbench} at={originOf(running, source.type, ['On', trigger, effect])} />
    </p>
  );
}

function NoteView({ workbench, running, note }: ToolProps & { readonly note: EffectNote }) {
  const { effect, trigger, source } = note.cause;
  const outcome = note.hindrance ? `did not fire, since ${note.hindrance}` : 'fired';
  return (
    <p class={`event ${note.hindrance ? 'tone-dim' : 'tone-magic'}`}>
      {`Effect ${effect} (${source.name}, on ${trigger}) ${outcome}. `}
      <OriginLink workbench={workbench} at={originOf(running, source.type, ['On', trigger, effect])} />
    </p>
  );
}

/** The type of the weapon or item that an event mentions, whether as an entity or only by its name. */
function itemTypeIn(event: GameEvent, { prefabs }: Rules): string | undefined {
  const { weapon, item } = event as { readonly weapon?: unknown; readonly item?: unknown };
  const mentioned = weapon ?? item;
  if (isPlainObject(mentioned)) return String(mentioned.type);
  const named = [...prefabs.values()].filter((prefab) => prefabName(prefab) === mentioned);
  return named.length === 1 ? named[0]!.name : undefined;
}

/** Any game's event in words: its sentence if it has one, or else its simple members. */
function eventText(event: GameEvent): string {
  if ('text' in event && typeof event.text === 'string') return event.text;
  const members = Object.entries(event).flatMap(([key, member]: [string, unknown]) => {
    const value = isPlainObject(member) ? member.name : member;
    return key === 'type' || value === undefined || typeof value === 'object' ? [] : `${key} ${value}`;
  });
  return members.length > 0 ? `${event.type}: ${members.join(', ')}` : event.type;
}
