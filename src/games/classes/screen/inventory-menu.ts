import type { Entity } from '../../../engine/ecs/entity.js';
import { padEnd, textWidth } from '../../../text/width.js';
import type { Frame } from '../../../ui/frame.js';
import { Menu } from '../../../ui/menu.js';
import type { Key } from '../../../ui/screen.js';
import { DIM, keyHints, popUp } from '../../../ui/widgets.js';
import { letterOn, statOf, who } from '../characters.js';
import { Caster } from '../components/index.js';
import type { ClassesGame } from '../game.js';
import { equippedBy, itemLine, itemLines } from '../gear.js';
import { itemFacts } from '../item-facts.js';

interface Entry {
  readonly command: string;
  readonly label: string;
  readonly facts: string;
}

/** A hero's gear, with what each piece does in that hero's hands. */
export class InventoryMenu {
  private readonly menu: Menu<Entry>;
  private readonly title: string;

  constructor({ world, rules }: ClassesGame, hero: Entity) {
    const equipped = equippedBy(world, hero).map((item) => itemLine(world, item));
    const entries = [...equipped, ...itemLines(world, hero)].map(({ type, code, name, count }, index) => ({
      command: `use ${letterOn(world, hero)} ${code}`,
      label: `${index < equipped.length ? '*' : ' '} ${code} ${name}${count > 1 ? ` (${count})` : ''}`,
      facts: itemFacts(rules, world.prefab(type), { isCaster: world.has(hero, Caster) }),
    }));
    this.menu = new Menu(entries);
    this.title = `${who(world, hero).name}: STR ${statOf(world, hero, 'STR')}, VIT ${statOf(world, hero, 'VIT')}`;
  }

  /** The command to run, `''` to close the menu, or nothing to keep it open. */
  press(key: Key): string | undefined {
    if (key === 'enter' || key === ' ') return this.menu.selected?.command ?? '';
    if (key === 'escape' || key === 'i' || key === 'q') return '';
    this.menu.press(key);
    return undefined;
  }

  draw(frame: Frame): void {
    const { items, selected } = this.menu;
    const labelWidth = Math.max(0, ...items.map((entry) => textWidth(entry.label))) + 2;
    const inside = popUp(frame, this.title, frame.width, Math.max(1, items.length) + 3);
    this.menu.draw(
      inside.part({ height: inside.height - 3 }),
      (entry) => padEnd(entry.label, labelWidth) + entry.facts,
    );
    // A long line is cut off in the list, so the selected one is repeated in full.
    inside.text(0, inside.height - 2, selected?.facts ?? 'Nothing is carried.', DIM);
    keyHints(inside, inside.height - 1, [
      ['Enter', 'use, equip or put away (an action)'],
      ['Esc', 'close'],
      ['*', 'equipped'],
    ]);
  }
}
