import { defineComponent } from '../ecs/component.js';
import { field } from '../ecs/field.js';

// These components describe the cells of one grid, so `replaceGrid` clears them.
// The cells are kept as text, a character each, since checkpoints share a text and saves hold it as it is.

export const Ground = defineComponent('Ground', {
  doc: 'The terrain of the map in play. It is on `world.root`.',
  runtime: true,
  fields: {
    types: field.list(field.text(), { doc: 'Those laid so far, on any map. The first is written `0`.' }),
    cells: field.text({ runtime: true, doc: 'Row by row, with `.` where there is no terrain.' }),
  },
});

export const placedEntity = { entity: field.entity(), x: field.int(), y: field.int() };

export const memory = {
  cells: field.text({
    runtime: true,
    doc: 'As last seen: as in Ground, `#` for a bare wall, a space if never.',
  }),
  things: field.list(field.record({ ...placedEntity, type: field.text(), wasVisited: field.boolean() }), {
    doc: 'What does not move by itself, where it was last seen.',
  }),
  x: field.int({ runtime: true, doc: 'The column last looked from.' }),
  y: field.int({ runtime: true, doc: 'The row last looked from.' }),
};

export const Explored = defineComponent('Explored', {
  doc: 'What the player remembers of the map in play. It is on `world.root`.',
  runtime: true,
  fields: memory,
});
