import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import { memory, placedEntity } from '../engine/grid/ground.js';
import { Glyph } from './appearance.js';

export { Explored, Ground } from '../engine/grid/ground.js';

export const Terrain = defineComponent('Terrain', {
  doc: 'Makes the type a kind of tile, which is laid on cells and is not spawned as an entity.',
  requires: [Glyph],
  fields: {
    blocksSteps: field.boolean({ default: false, doc: 'Whether the terrain blocks walking and spawning.' }),
    blocksSight: field.boolean({ default: false, doc: 'Whether the terrain hides what is behind it.' }),
    cost: field.int({
      default: 1,
      min: 1,
      max: 100,
      doc: 'The cost of a step onto the terrain, for paths. With Speed, a turn on the terrain takes this many times as long.',
    }),
  },
});

export const Vision = defineComponent('Vision', {
  doc: 'Limits what the entity sees. If the player has Vision, the screen shows only what the player sees or remembers.',
  fields: {
    radius: field.number({ default: 8, min: 0, max: 2048, doc: 'How far the entity sees, in cells.' }),
  },
});

const parkedMap = field.record({
  number: field.int(),
  bounds: field.record({ left: field.int(), top: field.int(), width: field.int(), height: field.int() }),
  walls: field.text(),
  ground: field.text(),
  explored: field.record(memory),
  entities: field.list(field.record(placedEntity)),
  exit: field.record({ x: field.int(), y: field.int() }),
});

export type ParkedMap = typeof parkedMap.default;

export const Atlas = defineComponent('Atlas', {
  doc: 'The maps of a world that has several maps. This component is on `world.root`.',
  runtime: true,
  fields: {
    current: field.int({ runtime: true, doc: 'The number of the map in play.' }),
    parked: field.list(parkedMap, { doc: 'The other maps, as they were left.' }),
  },
});
