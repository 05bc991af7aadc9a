import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import { memory, placedEntity } from '../engine/grid/ground.js';
import { Glyph } from './appearance.js';

export { Explored, Ground } from '../engine/grid/ground.js';

export const Terrain = defineComponent('Terrain', {
  doc: 'Makes it a type of tile, which is laid on cells and is no entity.',
  requires: [Glyph],
  fields: {
    blocksSteps: field.boolean({ default: false, doc: 'Whether nothing can walk onto it.' }),
    blocksSight: field.boolean({ default: false, doc: 'Whether it hides what is behind it.' }),
    cost: field.int({
      default: 1,
      min: 1,
      max: 100,
      doc: 'What paths count for a step onto it, and how many times as long a turn on it takes by Speed.',
    }),
  },
});

export const Vision = defineComponent('Vision', {
  doc: 'Sees what is near and not hidden. A player who has it is shown only that, and what it remembers.',
  fields: { radius: field.number({ default: 8, min: 0, max: 2048, doc: 'How far it sees, in cells.' }) },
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
  doc: 'The maps of a world that has several. It is on `world.root`.',
  runtime: true,
  fields: {
    current: field.int({ runtime: true, doc: 'The number of the one in play.' }),
    parked: field.list(parkedMap, { doc: 'The others, as they were left.' }),
  },
});
