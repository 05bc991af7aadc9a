import { defineComponent } from '../ecs/component.js';
import { field } from '../ecs/field.js';

// These components describe the cells of one grid, so `replaceGrid` clears them.
// The cells are kept as text, a character each, since checkpoints share a text and saves hold it as it is.

export const Ground = defineComponent('Ground', {
  doc: 'The terrain of the map in play. This component is on `world.root`.',
  runtime: true,
  fields: {
    types: field.list(field.text(), {
      doc: 'The terrain types that have been laid on any map. In `cells`, the first type is written `0`.',
    }),
    cells: field.text({
      runtime: true,
      doc: 'A character for each cell, row by row, with `.` where there is no terrain.',
    }),
  },
});

export const placedEntity = { entity: field.entity(), x: field.int(), y: field.int() };

export const memory = {
  cells: field.text({
    runtime: true,
    doc: 'Each cell as it was last seen, written as in Ground. `#` is a bare wall, and a space is a cell that was never seen.',
  }),
  things: field.list(field.record({ ...placedEntity, type: field.text(), wasVisited: field.boolean() }), {
    doc: 'The entities that do not move by themselves, at the cells where they were last seen.',
  }),
  x: field.int({ runtime: true, doc: 'The column from which the player last looked.' }),
  y: field.int({ runtime: true, doc: 'The row from which the player last looked.' }),
};

export const Explored = defineComponent('Explored', {
  doc: 'What the player remembers of the map in play. This component is on `world.root`.',
  runtime: true,
  fields: memory,
});
