import type { Entity } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import { manhattanDistance } from '../../../engine/grid/geometry.js';
import { placed } from '../../../engine/grid/spatial.js';
import { countOf, itemsOf } from '../../../systems/inventory.js';
import { nameOf } from '../../../systems/names.js';
import { commands } from '../commands.js';
import { Ally, Durability, Enchanted, Health, Key, Position } from '../components/index.js';
import type { Goal, GoalName } from '../dungeon/dungeon.js';
import { playerOf } from '../entities.js';
import type { ManiaGame } from '../game.js';
import { remaining } from '../goals.js';
import { isInteractable } from '../interactions.js';
import { type Mark, markOf } from './marks.js';
import { figure } from './narrate.js';

const GOAL_WORDS: Readonly<Record<GoalName, string>> = {
  exit: 'Reach the exit',
  enemies: 'Beat all enemies',
  boulders: 'Press all switches',
  treasure: 'Take all treasure',
};

export interface PackLine {
  /** The earliest of the items on this line. */
  readonly item: Entity;
  readonly label: string;
}

/** Items that read the same share a line, such as `Wood x2` or `Sword 5/7`. */
export function packLines(world: World): PackLine[] {
  const lines = new Map<string, { item: Entity; count: number }>();
  for (const item of itemsOf(world, playerOf(world))) {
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

export function healthText(world: World): string {
  const { current, max } = world.values(playerOf(world), Health)!;
  return `${figure(current)}/${figure(max)}`;
}

export function potionText(world: World): string {
  const potion = world.values(playerOf(world), Enchanted);
  return potion ? `${potion.effect} ${potion.ticksLeft}` : '';
}

export interface GoalLine {
  readonly text: string;
  readonly isMet: boolean;
}

/** The goal as an indented list, with what is left to do. */
export function goalLines(world: World, goal: Goal | undefined): GoalLine[] {
  if (!goal) return [{ text: 'None: roam at will', isMet: false }];
  if (typeof goal === 'string') {
    const left = remaining(world, goal);
    const count = left > 0 && goal !== 'exit' ? ` (${left})` : '';
    return [{ text: `${left === 0 ? '✓' : '·'} ${GOAL_WORDS[goal]}${count}`, isMet: left === 0 }];
  }
  const parts = goal.subgoals.map((subgoal) => goalLines(world, subgoal));
  if (parts.length === 1) return parts[0]!;
  const isMet = parts[goal.operator === 'AND' ? 'every' : 'some'](([first]) => first!.isMet);
  const heading = { text: goal.operator === 'AND' ? 'All of' : 'One of', isMet };
  return [heading, ...parts.flat().map((line) => ({ ...line, text: ` ${line.text}` }))];
}

/** Whatever `interact` works on, nearest first. */
export function interactables(world: World): Entity[] {
  const place = world.values(playerOf(world), Position);
  if (!place) return [];
  const distance = (entity: Entity) => manhattanDistance(world.positionOf(entity), place);
  return world
    .all(placed)
    .filter((entity) => isInteractable(world, entity))
    .sort((a, b) => distance(a) - distance(b));
}

/** Each mark that is on the map now, with what it stands for. */
export function legendOf(world: World): (Mark & { readonly name: string })[] {
  const entries = world.all(placed).map((entity) => {
    const name = nameOf(world, entity) + (world.has(entity, Ally) ? ' (ally)' : '');
    const mark = markOf(world, entity);
    return [mark.text + name, { ...mark, name }] as const;
  });
  return [...new Map(entries).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The form and effect of each of the game's and the plugins' commands. */
export function commandRows({ conditions }: ManiaGame): string[][] {
  const table = commands.tableFor(conditions.rules);
  return [
    ...[...table.entries].map(([name, { doc = '' }]) => [table.usageOf(name), doc]),
    ['save [NAME], load [NAME]', 'keep the game, or go on from a save'],
    ['undo', 'take back the last command'],
  ];
}
