import { defineComponent } from '../ecs/component.js';
import { field } from '../ecs/field.js';
import { defineQuery } from '../ecs/query.js';

// The two components that the grid index mirrors, and that the engine therefore has to know.

export const Position = defineComponent('Position', {
  doc: 'The cell that the entity stands on. An entity has this component exactly while it is on the grid.',
  runtime: true,
  fields: {
    x: field.int({ runtime: true, doc: 'Column, growing to the right.' }),
    y: field.int({ runtime: true, doc: 'Row, growing downward.' }),
  },
});

/** The query for every entity that is on the map. */
export const placed = defineQuery(Position);

export const Solid = defineComponent('Solid', {
  doc: 'Blocks its cell, so that nothing walks or spawns there. An entity that is not Solid can be walked over.',
});
