import { defineComponent, field, Glyph, Inventory, Solid } from 'undercroft';

/** Where the entrance door leads. */
export const OUTSIDE = 0;

export const Door = defineComponent('Door', {
  doc: 'Takes the party to another room.',
  requires: [Glyph, Solid],
  fields: { to: field.int({ runtime: true, doc: 'The room that the door leads to, or 0 for the way out.' }) },
});

export const Container = defineComponent('Container', {
  doc: 'Can be looted, and then disappears.',
  requires: [Glyph, Inventory],
});

const parkedEntity = field.record({ entity: field.entity(), x: field.int(), y: field.int() });

export const Room = defineComponent('Room', {
  doc: 'A room that the party has entered.',
  runtime: true,
  fields: {
    id: field.int({ runtime: true, doc: "The room's number in the dungeon file." }),
    completed: field.boolean({ runtime: true, doc: 'Whether the room has ever been free of enemies.' }),
    parked: field.list(parkedEntity, {
      runtime: true,
      doc: "The room's entities and their cells, while the party is elsewhere.",
    }),
  },
});

export const Progress = defineComponent('Progress', {
  doc: 'How far the game has come. This component is on `world.root`.',
  runtime: true,
  fields: {
    status: field.choice(['playing', 'won', 'lost', 'fled'], {
      runtime: true,
      doc: 'Whether the game has ended, and how.',
    }),
    room: field.entity({ doc: 'The room in play.' }),
    actions: field.int({ runtime: true, doc: 'Actions taken in the whole game.' }),
    phaseActions: field.int({ runtime: true, doc: 'Actions taken in this player phase.' }),
    completedRooms: field.int({ runtime: true, doc: 'Rooms completed.' }),
    metEnemies: field.list(field.text({ runtime: true }), { doc: 'The letters of the enemies met so far.' }),
  },
});
