import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

export const Lock = defineComponent('Lock', {
  doc: 'Keeps a door or a container shut. Opening it removes the component.',
  fields: {
    opensBy: field.choice(['cleared', 'roll', 'key', 'never'], {
      default: 'key',
      doc: '`cleared`: when no enemy is left. `roll`: by a dice roll. `key`: with an item. `never`.',
    }),
    difficulty: field.int({ default: 0, doc: 'For `roll`: the total to reach.' }),
    key: field.prefab({ default: '', having: ['Item'], doc: 'For `key`: the type of item that opens it.' }),
    spendsKey: field.boolean({ default: true, doc: 'For `key`: whether opening uses the item up.' }),
  },
});
