import { manhattanDistance } from '../../../engine/grid/geometry.js';
import { nameOf, prefabName } from '../../../systems/names.js';
import { wrap } from '../../../text/width.js';
import { plural } from '../../../text/words.js';
import type { Frame } from '../../../ui/frame.js';
import { Menu } from '../../../ui/menu.js';
import type { Key } from '../../../ui/screen.js';
import { DIM, keyHints, popUp } from '../../../ui/widgets.js';
import { Bomb, Potion, TimeTurner } from '../components/index.js';
import { findCarried, idOf, playerOf } from '../entities.js';
import type { ManiaGame } from '../game.js';
import { planInteraction } from '../interactions.js';
import { buildableTypes, describeRecipe } from '../recipes.js';
import { buildablesOf } from '../state.js';
import { interactables, packLines } from '../text/sheets.js';

interface Choice {
  readonly label: string;
  readonly note: string;
  readonly command: string;
}

const WIDTH = 56;
const VERBS = { break: 'destroy', control: 'control', bribe: 'bribe' };

/** A pop-up from which to pick a command. */
export class Chooser {
  private readonly menu: Menu<Choice>;

  constructor(
    private readonly title: string,
    choices: readonly Choice[],
  ) {
    this.menu = new Menu(choices);
  }

  /** The command to run, `''` to close the pop-up, or nothing to keep it open. */
  press(key: Key): string | undefined {
    if (key === 'enter' || key === ' ') return this.menu.selected?.command ?? '';
    if (key === 'escape' || key === 'q') return '';
    if (/^[1-9]$/.test(key)) return this.menu.items[Number(key) - 1]?.command;
    this.menu.press(key);
    return undefined;
  }

  draw(frame: Frame): void {
    const { items, selected } = this.menu;
    const note = wrap(selected?.note ?? '', WIDTH).slice(0, 2);
    const inside = popUp(frame, this.title, WIDTH, items.length + 4);
    const number = (choice: Choice) => String(items.indexOf(choice) + 1).padStart(2);
    this.menu.draw(
      inside.part({ height: inside.height - 4 }),
      (choice) => `${number(choice)} ${choice.label}`,
    );
    note.forEach((line, y) => void inside.text(0, inside.height - 3 + y, line, DIM));
    keyHints(inside, inside.height - 1, [
      ['↑↓', 'choose'],
      ['Enter, 1-9', 'do it'],
      ['Esc', 'close'],
    ]);
  }
}

/** What a key offers now: a pop-up, or else the reason why there is nothing to choose from. */
export type Offer = (game: ManiaGame) => Chooser | string;

export const OFFERS: ReadonlyMap<Key, Offer> = new Map([
  ['i', offerItems],
  ['b', offerRecipes],
  ['e', offerTargets],
  ['r', offerRewinds],
]);

function offerItems({ world }: ManiaGame): Chooser | string {
  const usable = packLines(world).filter(({ item }) => world.has(item, Potion) || world.has(item, Bomb));
  const choices = usable.map(({ item, label }) => {
    const note = world.has(item, Bomb) ? 'Place it here. It takes a tick.' : 'Drink it. It takes a tick.';
    return { label, note, command: `use ${idOf(world, item)}` };
  });
  return choices.length > 0 ? new Chooser('Use', choices) : 'You carry no potion and no bomb.';
}

function offerRecipes({ world }: ManiaGame): Chooser | string {
  const ready = buildablesOf(world);
  const choices = buildableTypes(world).map((product) => ({
    isReady: ready.includes(product.name),
    label: `${prefabName(product)}${ready.includes(product.name) ? '' : ' (not yet)'}`,
    note: describeRecipe(product),
    command: `build ${product.name}`,
  }));
  choices.sort((a, b) => Number(b.isReady) - Number(a.isReady));
  return choices.length > 0 ? new Chooser('Build', choices) : 'Nothing has a recipe.';
}

function offerTargets({ world }: ManiaGame): Chooser | string {
  const player = playerOf(world);
  const choices = interactables(world).map((target) => {
    const plan = planInteraction(world, player, target);
    const steps = manhattanDistance(world.positionOf(player), world.positionOf(target));
    const label = `${nameOf(world, target)}, ${plural(steps, 'step')} away`;
    const command = `interact ${idOf(world, target)}`;
    if (plan.kind === 'refuse') {
      return { label, note: plan.reason.replace(idOf(world, target), 'it'), command };
    }
    const means = (plan.kind === 'bribe' ? plan.spent : [plan.tool]).map((item) => world.typeOf(item));
    return {
      label: `${label}: ${VERBS[plan.kind]}`,
      note: `It takes: ${means.join(', ') || 'nothing'}.`,
      command,
    };
  });
  return choices.length > 0 ? new Chooser('Interact', choices) : 'There is nothing to interact with.';
}

function offerRewinds({ world, conditions }: ManiaGame): Chooser | string {
  if (!findCarried(world, playerOf(world), TimeTurner)) return 'It takes a time turner to rewind.';
  const note = 'You keep your place, health and items. Your older self does again what you did.';
  const choices = conditions.settings.rewinds.map((ticks) => {
    return { label: plural(ticks, 'tick'), note, command: `rewind ${ticks}` };
  });
  return new Chooser('Rewind', choices);
}
