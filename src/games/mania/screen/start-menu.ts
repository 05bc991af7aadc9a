import type { Frame } from '../../../ui/frame.js';
import { Menu } from '../../../ui/menu.js';
import type { Key } from '../../../ui/screen.js';
import { DIM, ERROR, KEY_NAME, keyHints, popUp, SELECTED } from '../../../ui/widgets.js';
import { modeNames } from '../conditions.js';
import { MAZE_NAME } from '../dungeon/maze.js';
import type { Launcher } from '../launcher.js';

const WIDTH = 52;

/** The choice of a dungeon and a mode. */
export class StartMenu {
  complaint = '';
  private readonly dungeons: Menu<string>;
  private readonly modes: Menu<string>;

  constructor(launcher: Launcher) {
    this.dungeons = new Menu(launcher.names);
    this.modes = new Menu(modeNames(launcher.host.rules));
    this.modes.index = Math.max(0, this.modes.items.indexOf(launcher.mode));
  }

  get choice(): readonly [dungeon: string, mode: string] {
    return [this.dungeons.selected ?? '', this.modes.selected ?? ''];
  }

  press(key: Key): void {
    this.complaint = '';
    if (key === 'left' || key === 'right') this.modes.press(key === 'left' ? 'up' : 'down');
    else this.dungeons.press(key);
  }

  draw(frame: Frame, canGoBack: boolean): void {
    const inside = popUp(frame, 'Dungeonmania', WIDTH, this.dungeons.items.length + 6);
    const listHeight = inside.height - 6;
    inside.text(0, 0, 'Choose a dungeon.', DIM);
    this.dungeons.draw(inside.part({ y: 2, height: listHeight }), (name) =>
      name === MAZE_NAME ? 'new maze' : name,
    );
    let x = inside.text(0, listHeight + 3, 'Mode: ', KEY_NAME);
    for (const mode of this.modes.items) {
      const isChosen = mode === this.modes.selected;
      x = inside.text(x, listHeight + 3, isChosen ? `[${mode}]` : ` ${mode} `, isChosen ? SELECTED : {});
    }
    inside.text(0, listHeight + 4, this.complaint, ERROR);
    keyHints(inside, listHeight + 5, [
      ['↑↓', 'dungeon'],
      ['←→', 'mode'],
      ['Enter', 'play'],
      canGoBack ? ['Esc', 'back'] : ['q', 'quit'],
    ]);
  }
}
