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
