import { Marker } from '../components/behaviours.js';
import { Outcome, Side } from '../components/contest.js';
import * as shared from '../components/index.js';
import type { ContentSchema } from '../content/schema.js';
import type { AnyComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import type { Phases } from '../engine/ecs/schedule.js';
import { collision } from '../systems/collision.js';
import { withEffects } from '../systems/effects/schema.js';
import { momentPhases } from '../systems/moments.js';
import { collisionWithTouches } from '../systems/upkeep.js';
import type { GameSpec } from './define-game.js';
import { defineSection } from './section.js';
import type { Step } from './step.js';

// What an author's game has without listing it.

const COMPONENTS: readonly AnyComponent[] = [...Object.values(shared), Outcome, Side, Marker];

const MESSAGES = defineSection(
  'messages',
  field.table(field.text(), { doc: 'What `step.say` shows, by key.' }),
);

/** A game's own component takes the place of a shared one of the same name. */
export function standardSchema({
  name,
  components: own = [],
  sections = [],
  effects,
}: GameSpec): ContentSchema {
  const isFree = ({ schema }: AnyComponent) =>
    !own.some((component) => component.schema.name === schema.name);
  const plain: ContentSchema = {
    game: name,
    components: [...COMPONENTS.filter(isFree), ...own],
    sections: Object.fromEntries([MESSAGES, ...sections].map((section) => [section.name, section.type])),
  };
  if (!effects) return plain;
  const schema = withEffects(plain, effects);
  const displaced = own.find((component) => !schema.components.includes(component));
  if (displaced) throw new Error(`effects have a component named ${displaced.schema.name}; rename yours`);
  return schema;
}

export function standardPhases({ phases, on }: GameSpec): Phases<Step> {
  const reporting = Object.entries(phases).map(([name, systems]) => [
    name,
    systems.map((system) => (system === collision ? collisionWithTouches : system)),
  ]);
  return { ...Object.fromEntries(reporting), ...momentPhases(on) };
}
