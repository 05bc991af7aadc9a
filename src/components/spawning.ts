import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

const entity = field.prefab({ having: ['Glyph'], doc: 'The type of entity to spawn.' });

export const Spawner = defineComponent('Spawner', {
  doc: 'Spawns another entity beside itself at intervals. If no cell is free, the spawn is skipped.',
  fields: {
    entity,
    every: field.int({ default: 1, min: 1, doc: 'Rounds or ticks from one spawn to the next.' }),
    limit: field.int({
      default: 0,
      min: 0,
      doc: 'How many of the spawned entities may be alive at once. 0 means no limit.',
    }),
    wait: field.int({ min: 1, follows: 'every', doc: 'Rounds or ticks until the next spawn.' }),
    brood: field.list(field.entity(), {
      doc: 'The spawned entities, which are listed only if there is a limit.',
    }),
  },
});

export const SpawnOnDeath = defineComponent('SpawnOnDeath', {
  doc: 'Spawns other entities around the cell where it falls.',
  fields: {
    entity,
    count: field.int({ default: 1, min: 0, max: 1000, doc: 'How many.' }),
  },
});
