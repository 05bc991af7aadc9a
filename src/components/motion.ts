import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import { WHEN_BLOCKED } from '../engine/grid/moves.js';

export const Motion = defineComponent('Motion', {
  doc: 'Can move. A system sets `dx` and `dy`, Movement proposes that cell, and Collision decides where the entity ends up.',
  fields: {
    whenBlocked: field.choice(WHEN_BLOCKED, {
      default: 'sidestep',
      doc: 'What happens if the cell is taken: `sidestep` to the first free cell around it, `stay` in place, or `enter` anyway.',
    }),
    dx: field.int({ runtime: true, doc: 'The intended step, in cells to the right.' }),
    dy: field.int({ runtime: true, doc: 'The intended step, in cells downward.' }),
    proposed: field.boolean({ runtime: true, doc: 'Whether a move waits for Collision.' }),
    toX: field.int({ runtime: true, doc: 'The column last proposed.' }),
    toY: field.int({ runtime: true, doc: 'The row last proposed.' }),
  },
});

export const Chaser = defineComponent('Chaser', {
  doc: "Marks an entity that walks the shortest path to its target instead of wandering. A game's own system does that, with `chase`.",
  requires: [Motion],
});
