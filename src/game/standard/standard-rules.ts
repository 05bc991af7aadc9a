import { Marker, Speed } from '../../components/behaviours.js';
import { Outcome, Side } from '../../components/contest.js';
import * as shared from '../../components/index.js';
import { Atlas, Explored, Ground, Terrain, Vision } from '../../components/maps.js';
import type { ContentSchema } from '../../content/schema.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import { field } from '../../engine/ecs/field.js';
import { changeType, type Role } from '../../systems/effects/change-type.js';
import { withEffects } from '../../systems/effects/schema.js';
import type { EffectOptions } from '../../systems/effects/vocabulary.js';
import { mapNumber } from '../../systems/maps/atlas.js';
import { checkTerrain } from '../../systems/maps/check-terrain.js';
import { canSee } from '../../systems/maps/sight.js';
import { byMoment, MOMENT_NAMES, type MomentSystems } from '../../systems/moments.js';
import { quote, suggestion } from '../../text/words.js';
import { defineSection } from '../section.js';
import type { GameSpec } from '../spec.js';
import type { Step } from '../step.js';

// What a game has without listing it.

/** The bundler defines this for `a2`, which takes no mods, and so can leave the code of effects out. */
declare const UNDERCROFT_NO_EFFECTS: true | undefined;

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

/** No effect may take these components from the player, since commands and the order of turns need them. */
const TO_TAKE_TURNS: readonly AnyComponent[] = [shared.Motion, Speed];

const MESSAGES = defineSection(
  'messages',
  field.table(field.text(), { doc: 'What `step.say` shows, by key.' }),
);

/** A game's own component takes the place of a shared component of the same name. */
export function schemaOf(spec: GameSpec): ContentSchema {
  const { name, components: own = [], sections = [], effects, shared: hasShared = true } = spec;
  const isFree = ({ schema }: AnyComponent) =>
    !own.some((component) => component.schema.name === schema.name);
  const allSections = hasShared ? [MESSAGES, ...sections] : sections;
  const plain: ContentSchema = {
    game: name,
    components: hasShared ? [...COMPONENTS.filter(isFree), ...own] : own,
    sections: Object.fromEntries(allSections.map((section) => [section.name, section.type])),
    check(entities, problems) {
      checkTerrain(entities, problems);
      spec.checkEntities?.(entities, problems);
    },
    checkSections: (merged, problems) => spec.checkSections?.(merged, problems),
  };
  return typeof UNDERCROFT_NO_EFFECTS === 'undefined' && effects ? schemaWithEffects(plain, spec) : plain;
}

function schemaWithEffects(plain: ContentSchema, spec: GameSpec): ContentSchema {
  const schema = withEffects(plain, spec.shared === false ? spec.effects : withSharedEffects(spec));
  const displaced = spec.components?.find((component) => !schema.components.includes(component));
  if (displaced) throw new Error(`effects have a component named ${displaced.schema.name}; rename yours`);
  return schema;
}

/** A game without Health has no moments of harm, and a game without items has no moment of using an item. */
export function momentsOf({ on = [] }: GameSpec, { components }: ContentSchema): MomentSystems<Step> {
  const has = (name: string) => components.some(({ schema }) => schema.name === name);
  const lacking = [...(has('Health') ? [] : ['incoming', 'hurt']), ...(has('Item') ? [] : ['used'])];
  const names = MOMENT_NAMES.filter((name) => !lacking.includes(name));
  const stray = on.find((system) => !names.includes(system.on));
  if (stray)
    throw new Error(`there is no moment ${quote(String(stray.on))}${suggestion(String(stray.on), names)}`);
  return byMoment(on, names);
}

/** Tells effects about the shared components for sight, speed and floors. */
function withSharedEffects({ player, effects }: GameSpec): EffectOptions<Step> {
  // The player stays the player whatever it becomes, and nobody else becomes it.
  const ofPlayer: Role = { keeps: [player, shared.Inventory, Side, shared.Motion, Speed, Vision] };
  const ofOthers: Role = { takes: (component) => component !== player };
  return {
    become: (world, _step, entity, prefab) =>
      changeType(world, entity, prefab, world.has(entity, player) ? ofPlayer : ofOthers),
    sees: (world, self, foe) =>
      !world.has(self, shared.Position) || canSee(world, self, world.positionOf(foe)),
    needs: (world, entity, component) => world.has(entity, player) && TO_TAKE_TURNS.includes(component),
    aims: true,
    depthOf: mapNumber,
    ...effects,
    stats: [...new Set([...(effects?.stats ?? []), 'speed'])],
  };
}
