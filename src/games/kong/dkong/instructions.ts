import type { Rules } from '../../../game/rules.js';
import type { Page, Pop } from '../../../ui/shell/stack.js';
import { DIM, HEADING, KEY_NAME, type KeyHint } from '../../../ui/widgets.js';
import { castOf } from '../view/cast.js';

const KEYS: readonly KeyHint[] = [
  ['A  left arrow', 'Run left. One press is enough: he keeps going'],
  ['D  right arrow', 'Run right'],
  ['W  up arrow', 'Climb a ladder, or jump. He can be steered in the air'],
  ['X  down arrow', 'Climb down a ladder'],
  ['S  space', 'Stand still'],
  ['P  Enter', 'Swing the hammer'],
  ['ESC', 'Pause'],
];

export function instructions(rules: Rules, pop: Pop<void>): Page {
  const cast = castOf(rules);
  return {
    press: () => pop(),
    draw(frame) {
      const body = frame.part({ x: 5 });
      frame.centred(1, 'INSTRUCTIONS', HEADING);
      KEYS.forEach(([keys, effect], row) => {
        body.text(0, 3 + row, keys, KEY_NAME);
        body.text(17, 3 + row, effect);
      });
      cast.forEach(({ name, look, advice }, row) => {
        body.text(0, 12 + row, look.char, { color: look.color, bold: true });
        body.text(3, 12 + row, name);
        body.text(17, 12 + row, advice);
      });
      frame.centred(23, 'Press any key to go back.', DIM);
    },
  };
}
