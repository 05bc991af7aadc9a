import type { Ending } from '../../components/contest.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { effectsOf } from '../../systems/effects/describe.js';
import { causeOf, type Happening } from '../../systems/effects/events.js';
import type { StandardEvent } from '../../systems/events.js';
import type { GameEvent } from '../game.js';
import type { Rules } from '../rules.js';
import { Sight } from './sight.js';

/** Something that has happened, in the words by which the YAML ties a sound to it. */
export interface SoundCue {
  /** Such as an event's type, or an effect's name. */
  readonly names: readonly string[];
  /** The entity types that it is about. */
  readonly types: readonly string[];
}

export const REFUSED: SoundCue = { names: ['refused'], types: [] };

/** The fields in which events say more exactly what has happened: an effect's deed, an ending, a message's key. */
const NAMING_FIELDS = ['what', 'status', 'key'];
/** The fields in which events say whom they are about. */
const SUBJECT_FIELDS = ['who', 'entity', 'item', 'status'];
const SHORT_NAMES: ReadonlyMap<string, string> = new Map([
  ['moved', 'move'],
  ['pushed', 'push'],
]);

type EngineCue = StandardEvent['type'] | Happening['what'] | Ending;

/** Written as a record, so that the compiler notices an event that is missing here. */
const ENGINE_CUES: Readonly<Record<EngineCue, true>> = {
  moved: true,
  hurt: true,
  healed: true,
  defeated: true,
  spawned: true,
  message: true,
  cardShown: true,
  ended: true,
  won: true,
  lost: true,
  fled: true,
  effect: true,
  fired: true,
  gained: true,
  cured: true,
  woreOff: true,
  skipped: true,
  became: true,
  teleported: true,
  pushed: true,
  reduced: true,
  dropped: true,
  received: true,
  taken: true,
  vanished: true,
  cutShort: true,
};

/** The names that can play a sound under some rules, apart from the events of a game's own code. */
export function knownCuesOf(rules: Rules): string[] {
  const effects = [...rules.prefabs.keys()].flatMap((type) => effectsOf(rules, type));
  return [
    ...SHORT_NAMES.values(),
    ...REFUSED.names,
    ...Object.keys(ENGINE_CUES),
    ...effects.map(({ name }) => name),
    ...rules.messages.keys(),
  ];
}

/** The cues for those of a step's events that the actor has witnessed. */
export function soundsHeardBy(world: World, actor: Entity, events: readonly GameEvent[]): SoundCue[] {
  return soundCuesOf(Sight.of(world, actor)?.witnessed(events) ?? events);
}

/** A cue for each event, and another for the effect that has set the event off. */
export function soundCuesOf(events: readonly GameEvent[]): SoundCue[] {
  return events.flatMap((event) => {
    const fields = new Map<string, unknown>(Object.entries(event));
    const details = NAMING_FIELDS.map((name) => fields.get(name)).filter(
      (value) => typeof value === 'string',
    );
    const names = [event.type, ...details].flatMap((name) => [name, SHORT_NAMES.get(name) ?? []].flat());
    const cue = { names, types: SUBJECT_FIELDS.flatMap((name) => typeIn(fields.get(name)) ?? []) };
    const cause = causeOf(event);
    return cause?.effect
      ? [cue, { names: [cause.effect], types: [cause.bearer.type, cause.source.type] }]
      : cue;
  });
}

function typeIn(subject: unknown): string | undefined {
  const type =
    typeof subject === 'object' && subject !== null && 'type' in subject ? subject.type : undefined;
  return typeof type === 'string' ? type : undefined;
}
