import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

const MOST = 1_000_000;

export const Status = defineComponent('Status', {
  doc: "Lasts for some turns on whoever an effect has applied it to. Its `On` fires as the bearer's own.",
  fields: {
    turns: field.int({
      min: 1,
      max: MOST,
      doc: "How many of its bearer's turns it lasts, not counting the one in which it was gained.",
    }),
    skipsTurn: field.boolean({ default: false, doc: 'Whether the bearer cannot act.' }),
    adds: field.table(field.number({ min: -MOST, max: MOST }), {
      doc: "Added to the bearer's stats while it lasts, by their names.",
    }),
    verb: field.text({ default: '', doc: 'What descriptions call applying it, such as `poisons`.' }),
    stacks: field.int({
      default: 0,
      min: 0,
      max: MOST,
      doc: 'Each `apply` adds a stack, up to this many, and `adds` counts once for each. At 0 it does not stack.',
    }),
    grants: field.components({
      doc: 'Components with their values, which the bearer has while it lasts, unless it has its own.',
    }),
    stackCount: field.int({ default: 1, runtime: true, doc: 'How many stacks the bearer has.' }),
    lent: field.list(field.text({ runtime: true }), { doc: 'The components that the bearer owes to it.' }),
    turnsLeft: field.int({ runtime: true, doc: 'Until it ends.' }),
    isNew: field.boolean({
      runtime: true,
      doc: 'Whether it was gained in the turn that its bearer is taking.',
    }),
    giverId: field.text({ runtime: true, doc: 'The id of whoever is to blame for it.' }),
    giverType: field.text({ runtime: true, doc: 'Their type.' }),
    giverName: field.text({ runtime: true, doc: 'Their name.' }),
  },
});

export const BorneStatuses = defineComponent('BorneStatuses', {
  doc: 'Is under one or more statuses.',
  runtime: true,
  fields: { list: field.list(field.entity({ owned: true }), { doc: 'The status entities, oldest first.' }) },
});

const cooldown = field.record({ effect: field.text(), turnsLeft: field.int(), isNew: field.boolean() });

/** Holds the effects of an entity, and of its gear and statuses, that are resting after they have fired. */
export const EffectCooldowns = defineComponent('EffectCooldowns', {
  doc: 'Has effects that are resting.',
  runtime: true,
  fields: {
    list: field.list(cooldown, { runtime: true, doc: 'The effects, with the turns left for each.' }),
  },
});
