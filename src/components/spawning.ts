import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

const entity = field.prefab({ having: ['Glyph'], doc: 'The type of entity to spawn.' });

export const Spawner = defineComponent('Spawner', {
  doc: 'Spawns another entity beside itself at intervals. With no free field the spawn is skipped.',
  fields: {
    entity,
    every: field.int({ default: 1, min: 1, doc: 'Rounds or ticks from one spawn to the next.' }),
    limit: field.int({ default: 0, min: 0, doc: 'The most of its spawn alive at once; 0 for no limit.' }),
    wait: field.int({ min: 1, follows: 'every', doc: 'Rounds or ticks until the next spawn.' }),
    brood: field.list(field.entity(), { doc: 'What it has spawned, kept while there is a limit.' }),
  },
});

export const SpawnOnDeath = defineComponent('SpawnOnDeath', {
  doc: 'Leaves other entities around the field where it falls.',
  fields: {
    entity,
    count: field.int({ default: 1, min: 0, max: 1000, doc: 'How many.' }),
  },
});
