import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

const formula = (doc: string, variables: readonly string[] = []) =>
  field.formula({ dice: true, entities: true, variables, default: '0', doc });

/** How an entity fights under the system `combat`. A game that uses that system lists this in its `components`. */
export const Melee = defineComponent('Melee', {
  doc: 'Strikes the foe that it steps into, in a game that lists the system Combat.',
  fields: {
    damage: formula(
      "The harm of one blow. It may use the game's variables, and ARMOR for the target's `armor`. `self` strikes `other`.",
      ['ARMOR'],
    ),
    armor: formula(
      "What ARMOR stands for in a blow against this entity. It may use the game's variables. `other` strikes `self`.",
    ),
  },
});
