import { Marker, Speed } from '../../components/behaviours.js';
import { Outcome, Side } from '../../components/contest.js';
import * as shared from '../../components/index.js';
import { Atlas, Explored, Ground, Terrain, Vision } from '../../components/maps.js';
import type { Problems } from '../../content/problems.js';
import type { ContentSchema, WrittenEntity } from '../../content/schema.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import { field } from '../../engine/ecs/field.js';
import { partOf } from '../../engine/ecs/prefab.js';
import type { Phases } from '../../engine/ecs/schedule.js';
import { changeType, type Role } from '../../systems/effects/change-type.js';
import { withEffects } from '../../systems/effects/schema.js';
import type { EffectOptions } from '../../systems/effects/vocabulary.js';
import { mapNumber } from '../../systems/maps/atlas.js';
import { canSee } from '../../systems/maps/sight.js';
import { momentPhases } from '../../systems/moments.js';
import { withStepping } from '../../systems/motion/stepping.js';
import { defineSection } from '../section.js';
import type { GameSpec } from '../spec.js';
import type { Step } from '../step.js';

// What an author's game has without listing it.

const COMPONENTS: readonly AnyComponent[] = [
  ...Object.values(shared),
  Outcome,
  Side,
  Marker,
  Speed,
  Terrain,
  Vision,
  Ground,
  Explored,
  Atlas,
];

const MESSAGES = defineSection(
  'messages',
  field.table(field.text(), { doc: 'What `step.say` shows, by key.' }),
);

/** A game's own component takes the place of a shared one of the same name. */
export function standardSchema(spec: GameSpec): ContentSchema {
  const { name, components: own = [], sections = [], effects } = spec;
  const isFree = ({ schema }: AnyComponent) =>
    !own.some((component) => component.schema.name === schema.name);
  const plain: ContentSchema = {
    game: name,
    isAuthors: true,
    components: [...COMPONENTS.filter(isFree), ...own],
    sections: Object.fromEntries([MESSAGES, ...sections].map((section) => [section.name, section.type])),
    check: checkTerrain,
  };
  if (!effects) return plain;
  const schema = withEffects(plain, effectOptions(spec));
  const displaced = own.find((component) => !schema.components.includes(component));
  if (displaced) throw new Error(`effects have a component named ${displaced.schema.name}; rename yours`);
  return schema;
}

export function standardPhases({ phases, on, effects }: GameSpec): Phases<Step> {
  const mindsSteps = effects !== undefined || on?.some((system) => system.on === 'touched');
  const own = Object.entries(phases).map(([name, systems]) => [
    name,
    mindsSteps ? withStepping(systems) : systems,
  ]);
  return { ...Object.fromEntries(own), ...momentPhases(on) };
}

function effectOptions({ player, effects }: GameSpec): EffectOptions<Step> {
  // The player stays the player whatever it becomes, and nobody else becomes it.
  const ofPlayer: Role = { keeps: [player, shared.Inventory, Side, shared.Motion, Speed, Vision] };
  const ofOthers: Role = { takes: (component) => component !== player };
  return {
    become: (world, _step, entity, prefab) =>
      changeType(world, entity, prefab, world.has(entity, player) ? ofPlayer : ofOthers),
    sees: (world, self, foe) =>
      !world.has(self, shared.Position) || canSee(world, self, world.positionOf(foe)),
    aims: true,
    depthOf: mapNumber,
    ...effects,
    stats: [...new Set([...(effects?.stats ?? []), 'speed'])],
  };
}

/** What only an entity can do would be lost in silence on a tile. */
function checkTerrain(entities: readonly WrittenEntity[], problems: Problems): void {
  for (const { prefab, locate } of entities) {
    if (!partOf(prefab, Terrain)) continue;
    for (const { component } of prefab.parts) {
      const { name } = component.schema;
      if (!['Hazard', 'On', 'Solid', 'Health', 'Spawner'].includes(name)) continue;
      problems.warning(locate(component), `${name} does nothing on terrain, which is no entity`);
    }
  }
}
