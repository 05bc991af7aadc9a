import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

const MOST = 1_000_000;

export const Status = defineComponent('Status', {
  doc: "Makes the type a status, which an effect can apply to an entity, its bearer. The status's `On` effects fire as if they were the bearer's.",
  fields: {
    turns: field.int({
      min: 1,
      max: MOST,
      doc: "How many of the bearer's turns the status lasts, not counting the turn in which it was gained.",
    }),
    skipsTurn: field.boolean({ default: false, doc: 'Whether the bearer cannot act.' }),
    adds: field.table(field.number({ min: -MOST, max: MOST }), {
      doc: "Amounts that are added to the bearer's stats while the status lasts, by the stat's name.",
    }),
    verb: field.text({
      default: '',
      doc: 'The word that descriptions use for applying the status, such as `poisons`.',
    }),
    stacks: field.int({
      default: 0,
      min: 0,
      max: MOST,
      doc: 'The most stacks. Each `apply` adds a stack, and `adds` counts once for each stack. At 0 the status does not stack.',
    }),
    grants: field.components({
      doc: 'Components that the bearer has while the status lasts. A component that the bearer already has is left as it is.',
    }),
    stackCount: field.int({ default: 1, runtime: true, doc: 'How many stacks the bearer has.' }),
    lent: field.list(field.text({ runtime: true }), {
      doc: 'The components that the status has added to the bearer.',
    }),
    turnsLeft: field.int({ runtime: true, doc: 'The turns until the status ends.' }),
    isNew: field.boolean({
      runtime: true,
      doc: "Whether the status was gained in the bearer's current turn.",
    }),
    giverId: field.text({ runtime: true, doc: 'The id of the entity that applied the status.' }),
    giverType: field.text({ runtime: true, doc: 'The type of the entity that applied the status.' }),
    giverName: field.text({ runtime: true, doc: 'The name of the entity that applied the status.' }),
  },
});

export const BorneStatuses = defineComponent('BorneStatuses', {
  doc: 'Lists the statuses that the entity has.',
  runtime: true,
  fields: { list: field.list(field.entity({ owned: true }), { doc: 'The status entities, oldest first.' }) },
});

const cooldown = field.record({ effect: field.text(), turnsLeft: field.int(), isNew: field.boolean() });

/** Holds the effects of an entity, and of its gear and statuses, that are resting after they have fired. */
export const EffectCooldowns = defineComponent('EffectCooldowns', {
  doc: "Lists the entity's effects that are waiting for their cooldown to end.",
  runtime: true,
  fields: {
    list: field.list(cooldown, { runtime: true, doc: 'The effects, with the turns left for each.' }),
  },
});
