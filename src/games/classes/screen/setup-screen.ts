import { type Prefab, partOf } from '../../../engine/ecs/prefab.js';
import type { Rules } from '../../../game/rules.js';
import { prefabName } from '../../../systems/names.js';
import { graphemes, padEnd, wrap } from '../../../text/width.js';
import type { Frame } from '../../../ui/frame.js';
import { LineEditor } from '../../../ui/line-editor.js';
import { Menu } from '../../../ui/menu.js';
import type { Key } from '../../../ui/screen.js';
import { DIM, ERROR, HEADING, type KeyHint, keyHints, panel } from '../../../ui/widgets.js';
import { catalogOf, letterOf } from '../catalog.js';
import { Caster, Equipment, Health, Inventory, Stats } from '../components/index.js';
import { itemFacts } from '../item-facts.js';
import type { Level } from '../level/level.js';
import { largestParty, type PartyMember, tooSmallFor } from '../party.js';
import { sectionsOf } from '../sections.js';
import { isGoodName } from '../text/setup-dialog.js';

const BEGIN = 'begin';
const NAME_WIDTH = 16;
const GEAR_WIDTH = 26;
const GEAR_LINES = 5;

/** Party set-up as a menu of heroes, with each one's figures and gear. */
export class SetupScreen {
  readonly party: PartyMember[] = [];
  isReady = false;
  isDone = false;
  private readonly menu: Menu<Prefab | typeof BEGIN>;
  private readonly nameEditor = new LineEditor();
  /** The hero whose player is typing a name. */
  private naming: Prefab | undefined;
  private complaint = '';

  constructor(
    private readonly rules: Rules,
    private readonly level: Level,
  ) {
    this.menu = new Menu([...catalogOf(rules).heroes.values(), BEGIN]);
  }

  get isTyping(): boolean {
    return this.naming !== undefined;
  }

  press(key: Key): void {
    this.complaint = '';
    const { selected } = this.menu;
    if (this.naming) this.pressWhileNaming(key, this.naming);
    else if (key === 'q') this.isDone = true;
    else if (key !== 'enter' && key !== ' ') this.menu.press(key);
    else if (selected !== BEGIN && selected) this.toggle(selected);
    else if (this.party.length > 0) this.isReady = true;
    else this.complaint = 'Choose at least one hero first.';
  }

  draw(frame: Frame): void {
    const menuHeight = Math.min(this.menu.items.length, 6) + 3;
    const introHeight = frame.height - menuHeight - (GEAR_LINES + 2) - 2;
    const intro = this.level.story.paragraphs('N_INTRO').flatMap((text) => wrap(text, frame.width - 4));
    const menuTop = Math.min(intro.length + 2, introHeight);
    const top = panel(frame.part({ height: menuTop }), 'Dungeons & Classes');
    intro.forEach((line, y) => void top.text(0, y, line, y === 0 ? { bold: true } : {}));

    const title = `Choose your party: 1 to ${largestParty(this.rules)} heroes`;
    const heroes = panel(frame.part({ y: menuTop, height: menuHeight }), title);
    heroes.text(NAME_WIDTH + 2, 0, 'Health  Armor  STR  VIT  Player', DIM);
    this.menu.draw(heroes.part({ y: 1 }), (item) =>
      item === BEGIN ? 'Begin the adventure' : this.heroLine(item),
    );
    const { selected } = this.menu;
    if (selected && selected !== BEGIN) {
      this.drawGear(frame.part({ y: menuTop + menuHeight, height: GEAR_LINES + 2 }), selected);
    }

    if (this.naming) this.nameEditor.draw(frame, frame.height - 2, `Name your ${prefabName(this.naming)}: `);
    if (this.complaint) frame.text(0, frame.height - 1, this.complaint, ERROR);
    else keyHints(frame, frame.height - 1, this.hints());
  }

  private hints(): KeyHint[] {
    if (this.naming) {
      return [
        ['Enter', `accept (blank: ${this.defaultName(this.naming)})`],
        ['Esc', 'back'],
      ];
    }
    return [
      ['↑↓', 'choose'],
      ['Enter', this.menu.selected === BEGIN ? 'begin' : 'join or leave'],
      ['q', 'quit'],
    ];
  }

  private indexOf(hero: Prefab): number {
    return this.party.findIndex((member) => member.hero === letterOf(hero));
  }

  private get mostPlayers(): number {
    return Math.min(largestParty(this.rules), this.level.dungeon.capacity);
  }

  private toggle(hero: Prefab): void {
    const index = this.indexOf(hero);
    if (index >= 0) this.party.splice(index, 1);
    else if (this.party.length < this.mostPlayers) this.naming = hero;
    else if (this.party.length < largestParty(this.rules)) this.complaint = tooSmallFor(this.level.dungeon);
    else this.complaint = 'The party is full.';
  }

  private defaultName(hero: Prefab): string {
    return graphemes(prefabName(hero)).slice(0, sectionsOf(this.rules).settings.maxNameLength).join('');
  }

  private pressWhileNaming(key: Key, hero: Prefab): void {
    const name = this.nameEditor.text || this.defaultName(hero);
    if (key !== 'enter' && key !== 'escape') {
      this.nameEditor.press(key);
    } else if (key === 'enter' && !isGoodName(name, this.party, this.rules)) {
      this.complaint = `A name must be unique, and at most ${sectionsOf(this.rules).settings.maxNameLength} characters.`;
    } else {
      if (key === 'enter') this.join(hero, name);
      this.naming = undefined;
      this.nameEditor.text = '';
    }
  }

  private join(hero: Prefab, name: string): void {
    this.party.push({ hero: letterOf(hero) ?? '', name });
    const isFull = this.party.length === this.mostPlayers;
    this.menu.index = isFull ? this.menu.items.length - 1 : this.menu.index + 1;
  }

  private heroLine(hero: Prefab): string {
    const { armor = 0, strength = 0, vitality = 0 } = partOf(hero, Stats) ?? {};
    const figure = (value: number | undefined, width: number) => String(value).padStart(width);
    const figures =
      figure(partOf(hero, Health)?.max, 6) + figure(armor, 7) + figure(strength, 5) + figure(vitality, 5);
    const index = this.indexOf(hero);
    const player = index >= 0 ? `${index + 1}: ${this.party[index]?.name}` : '';
    return `${padEnd(`[${letterOf(hero)}] ${prefabName(hero)}`, NAME_WIDTH)}${figures}  ${player}`;
  }

  private drawGear(frame: Frame, hero: Prefab): void {
    const inside = panel(frame, `${prefabName(hero)}'s gear`);
    const equipped = (partOf(hero, Equipment)?.startsWith ?? []).map((item) => ({ item, count: 1 }));
    const gear = [...equipped, ...(partOf(hero, Inventory)?.startsWith ?? [])];
    gear.forEach(({ item, count }, y) => {
      const prefab = this.rules.prefabs.get(item)!;
      inside.text(
        0,
        y,
        count > 1 ? `${count} x ${prefabName(prefab)}` : prefabName(prefab),
        y < equipped.length ? HEADING : {},
      );
      inside.text(
        GEAR_WIDTH,
        y,
        itemFacts(this.rules, prefab, { isCaster: partOf(hero, Caster) !== undefined }),
        DIM,
      );
    });
  }
}
