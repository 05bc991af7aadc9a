import { defineComponent, field } from 'undercroft';

export const LOGIC_RULES = ['or', 'and', 'xor', 'not', 'co_and'] as const;

export type LogicRule = (typeof LOGIC_RULES)[number];

export const Conductor = defineComponent('Conductor', {
  doc: 'Powers the Logic and the wires beside it while it is live. A Conductor without a Switch is a wire.',
  fields: {
    live: field.boolean({ runtime: true, doc: 'Whether the conductor has power.' }),
    since: field.int({ runtime: true, doc: 'The tick in which the conductor last came on.' }),
  },
});

export const Switch = defineComponent('Switch', {
  doc: 'Is live under a Boulder, or while its Logic is on. It counts for the `boulders` goal.',
  requires: [Conductor],
});

export const Logic = defineComponent('Logic', {
  doc: "Reads the live switches and wires beside it, and controls the entity's Door, Bomb, Lamp or Switch.",
  fields: {
    rule: field.choice(LOGIC_RULES, {
      default: 'or',
      doc: 'The rule that turns the Logic on. It is set by `logic` in a dungeon file.',
    }),
    on: field.boolean({ runtime: true, doc: 'Whether the rule holds now.' }),
  },
});

export const Lamp = defineComponent('Lamp', {
  doc: 'Lights up while its Logic is on.',
  requires: [Logic],
  fields: { litType: field.text({ doc: 'The type that the lamp reports while it is lit.' }) },
});
