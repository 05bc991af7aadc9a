import type { Rules } from '../../../game/rules.js';
import type { Frame } from '../../../ui/frame.js';
import { HotkeyMenu } from '../../../ui/menu.js';
import type { Key } from '../../../ui/screen.js';
import type { Page, Pop } from '../../../ui/shell/stack.js';
import { DIM, HEADING, KEY_NAME, type KeyHint } from '../../../ui/widgets.js';
import { isPlayable, type Levels } from '../level/level.js';
import { KEY } from '../rules/keys.js';
import { castOf } from '../view/cast.js';
import { APE, TITLE } from './art.js';
import { drawArt } from './draw-art.js';

const GROUP_SIZE = 9;
const ARROWS: Readonly<Record<Key, Key>> = { [KEY.up]: 'up', [KEY.down]: 'down' };

export type MainChoice = 'start' | 'levels' | 'instructions' | 'exit';

export function mainMenu(pop: Pop<MainChoice>): Page {
  const choices = new HotkeyMenu([
    { hotkey: '1', label: 'Start a new game', choose: () => pop('start') },
    { hotkey: '2', label: 'Choose a level', choose: () => pop('levels') },
    { hotkey: '8', label: 'Instructions and keys', choose: () => pop('instructions') },
    { hotkey: '9', label: 'Exit', choose: () => pop('exit') },
  ]);
  return {
    press: (key) => choices.take(ARROWS[key] ?? key),
    draw(frame) {
      const bottom = drawArt(frame, drawArt(frame, 1, TITLE) + 2, APE);
      choices.drawCentred(frame, bottom + 2, 29);
      frame.centred(bottom + 8, 'W and X move the arrow. ENTER or a digit selects.', DIM);
    },
  };
}

/** The menu of levels. The result is the level picked, counted from 0. */
export class LevelMenu implements Page {
  private group = 0;
  private choices: HotkeyMenu;

  constructor(
    private readonly levels: Levels,
    private readonly pop: Pop<number | undefined>,
  ) {
    this.choices = this.choicesOfGroup();
  }

  private get groupCount(): number {
    return Math.ceil(this.levels.length / GROUP_SIZE);
  }

  press(key: Key): void {
    if (key === 'escape') this.pop(undefined);
    else if (key === ' ' || key === 'right') this.turn(1);
    else if (key === 'left') this.turn(-1);
    else this.choices.take(ARROWS[key] ?? key);
  }

  draw(frame: Frame): void {
    frame.centred(3, 'CHOOSE A LEVEL', HEADING);
    this.choices.drawCentred(frame, 6, 56);
    if (this.groupCount > 1) {
      frame.centred(18, `Page ${this.group + 1} of ${this.groupCount}. SPACE shows the next.`);
    }
    frame.centred(22, 'W and X move the arrow. ENTER or a digit selects.', DIM);
  }

  private turn(step: number): void {
    this.group = (this.group + step + this.groupCount) % this.groupCount;
    this.choices = this.choicesOfGroup();
  }

  private choicesOfGroup(): HotkeyMenu {
    const first = this.group * GROUP_SIZE;
    const levels = this.levels.slice(first, first + GROUP_SIZE).map((level, index) => ({
      hotkey: String(index),
      label: isPlayable(level) ? level.name : `${level.name} (not valid)`,
      choose: () => this.pop(first + index),
    }));
    return new HotkeyMenu([...levels, { hotkey: '9', label: 'Back', choose: () => this.pop(undefined) }]);
  }
}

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
