import { defineComponent, field } from 'undercroft';

export const LOGIC_RULES = ['or', 'and', 'xor', 'not', 'co_and'] as const;

export type LogicRule = (typeof LOGIC_RULES)[number];

export const Conductor = defineComponent('Conductor', {
  doc: 'While it is live, it is an input to the cells beside it. Without Switch it is a wire.',
  fields: {
    live: field.boolean({ runtime: true, doc: 'Whether it has power.' }),
    since: field.int({ runtime: true, doc: 'The tick in which it last came on.' }),
  },
});

export const Switch = defineComponent('Switch', {
  doc: 'Is live under a Boulder, or while its Logic is on. It counts for the `boulders` goal.',
  requires: [Conductor],
});

export const Logic = defineComponent('Logic', {
  doc: 'Reads the live switches and wires beside it. It works a Door, Bomb, Lamp or Switch.',
  fields: {
    rule: field.choice(LOGIC_RULES, {
      default: 'or',
      doc: 'When it is on; set by `logic` in a dungeon file.',
    }),
    on: field.boolean({ runtime: true, doc: 'Whether its rule holds.' }),
  },
});

export const Lamp = defineComponent('Lamp', {
  doc: 'Lights up while its Logic is on.',
  requires: [Logic],
  fields: { litType: field.text({ doc: 'The type that it reports while it is lit.' }) },
});
