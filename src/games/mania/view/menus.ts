import {
  type Action,
  commandAction,
  countOf,
  type Entity,
  findCarried,
  itemsOf,
  lookOfType,
  manhattanDistance,
  menuAction,
  nameOf,
  type Prefab,
  prefabName,
  type Row,
  type World,
} from 'undercroft';
import { capitalised, listOf, nearestFirst, plural, the } from 'undercroft/kit';
import { allInteractables, planInteraction } from '../rules/commands/interactions.js';
import { isUsable } from '../rules/commands/parameters.js';
import { Bomb, Durability, Key, Position, TimeTurner } from '../rules/components/index.js';
import { conditionsOf } from '../rules/conditions.js';
import { idOf, playerOf } from '../rules/entities.js';
import type { ManiaGame } from '../rules/game.js';
import { buildableTypes, ingredientsFor } from '../rules/recipes.js';
import { factsOf, factsOfType, recipeText } from './facts.js';
import { markOf } from './marks.js';

const VERBS = { break: 'Destroy', control: 'Control', bribe: 'Bribe' };

export interface Pile {
  /** The earliest item of the pile. */
  readonly item: Entity;
  readonly label: string;
}

/** Items that read the same share a line, such as `Wood x2` or `Sword 5/7`. */
export function piles(world: World, holder = playerOf(world)): Pile[] {
  const lines = new Map<string, { item: Entity; count: number }>();
  for (const item of itemsOf(world, holder)) {
    const wear = world.values(item, Durability);
    const words = [nameOf(world, item), world.values(item, Key)?.code, wear && `${wear.current}/${wear.max}`];
    const label = words.filter(Boolean).join(' ');
    const line = lines.get(label) ?? { item, count: 0 };
    lines.set(label, { ...line, count: line.count + countOf(world, item) });
  }
  return [...lines].map(([label, { item, count }]) => ({
    item,
    label: count > 1 ? `${label} x${count}` : label,
  }));
}

/** Whatever `interact` works on, nearest first. */
export function interactables(world: World): Entity[] {
  const place = world.values(playerOf(world), Position);
  return place ? nearestFirst(world, allInteractables(world), place) : [];
}

/** Choosing a row uses its item, if that can be done. */
export function inventoryRows(game: ManiaGame, isWanted: (item: Entity) => boolean = () => true): Row[] {
  const { world } = game;
  return piles(world)
    .filter(({ item }) => isWanted(item))
    .map(({ item, label }) => ({
      text: label,
      look: markOf(world, item),
      note: factsOf(game, item).join(' ') || undefined,
      action: game.status === 'playing' ? useOf(game, item) : undefined,
    }));
}

function useOf(game: ManiaGame, item: Entity): Action | undefined {
  const { world } = game;
  if (world.has(item, TimeTurner) && !isUsable(world, item)) return rewindMenu(game);
  if (!isUsable(world, item)) return undefined;
  const verb = world.has(item, Bomb) ? 'Place' : 'Drink';
  return commandAction(`${verb} ${the(nameOf(world, item))}`, `use ${idOf(world, item)}`);
}

/** What can be built now, and what cannot yet. */
export function recipeRows(game: ManiaGame): { ready: Row[]; others: Row[] } {
  const { world } = game;
  const isReady = (product: Prefab) => ingredientsFor(world, playerOf(world), product) !== undefined;
  const rowOf = (product: Prefab): Row => {
    const name = prefabName(product);
    const recipe = recipeText(world, product);
    const row = { look: lookOfType(product), note: [recipe, ...factsOfType(game, product)].join(' ') };
    const label = `Build ${the(name)}`;
    if (!isReady(product)) {
      return { ...row, text: `${name} (not yet)`, tone: 'dim', action: { label, warning: recipe } };
    }
    return { ...row, text: name, tone: 'good', action: commandAction(label, `build ${product.name}`) };
  };
  const products = buildableTypes(world);
  return {
    ready: products.filter(isReady).map(rowOf),
    others: products.filter((product) => !isReady(product)).map(rowOf),
  };
}

/** What `interact` would do to a target now. It has no intent if it would be refused. */
export function interactionWith(world: World, target: Entity): Action {
  const plan = planInteraction(world, playerOf(world), target);
  const id = idOf(world, target);
  const name = the(nameOf(world, target));
  if (plan.kind === 'refuse') {
    const reason = plan.reason.replace(id, name).replaceAll('_', ' ');
    return { label: `Interact with ${name}`, warning: `${capitalised(reason)}.` };
  }
  const names = (items: readonly Entity[]) => items.map((item) => the(nameOf(world, item)));
  const preview =
    plan.kind === 'bribe'
      ? `costs ${listOf(names(plan.spent), 'and') || 'nothing'}`
      : `with ${names([plan.tool])[0]}`;
  return { ...commandAction(`${VERBS[plan.kind]} ${name}`, `interact ${id}`), preview };
}

export function useMenu(game: ManiaGame): Action {
  const rows = inventoryRows(game, (item) => isUsable(game.world, item));
  return menuAction('use', rows, 'You carry no potion and no bomb.');
}

export function buildMenu(game: ManiaGame): Action {
  const { ready, others } = recipeRows(game);
  return menuAction('build', [...ready, ...others], 'Nothing has a recipe.');
}

export function interactMenu({ world }: ManiaGame): Action {
  const rows = interactables(world).map((target): Row => {
    const action = interactionWith(world, target);
    const steps = manhattanDistance(world.positionOf(playerOf(world)), world.positionOf(target));
    return {
      text: nameOf(world, target),
      look: markOf(world, target),
      tone: action.intent ? 'plain' : 'dim',
      value: `${plural(steps, 'step')} away`,
      note: action.warning ?? `${action.label}: ${action.preview}.`,
      action,
    };
  });
  return menuAction('interact', rows, 'There is nothing to interact with.');
}

export function rewindMenu({ world, setup }: ManiaGame): Action {
  const note = 'You keep your place, health and items. Your older self does again what you did.';
  const rows = conditionsOf(setup).settings.rewinds.map((ticks): Row => {
    const text = plural(ticks, 'tick');
    return { text, note, action: commandAction(`Rewind ${text}`, `rewind ${ticks}`) };
  });
  const hasTurner = findCarried(world, playerOf(world), TimeTurner);
  return menuAction('rewind', hasTurner ? rows : [], 'It takes a time turner to rewind.');
}
