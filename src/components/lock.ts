import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

export const Lock = defineComponent('Lock', {
  doc: 'Keeps a door or a container shut. Opening the lock removes this component.',
  fields: {
    opensBy: field.choice(['cleared', 'roll', 'key', 'never'], {
      default: 'key',
      doc: '`cleared` opens when no enemy is left, `roll` by a roll of dice, and `key` with an item. `never` stays shut.',
    }),
    difficulty: field.int({ default: 0, doc: 'For `roll`: the total to reach.' }),
    key: field.prefab({
      default: '',
      having: ['Item'],
      doc: 'For `key`: the type of item that opens the lock.',
    }),
    spendsKey: field.boolean({ default: true, doc: 'For `key`: whether opening uses the item up.' }),
  },
});
