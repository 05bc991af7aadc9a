import {
  canSee,
  effectsOf,
  findPath,
  Health,
  headingTo,
  Item,
  isExplored,
  itemsOf,
  type Point,
  ringDistance,
  type StandardGame,
} from 'undercroft';
import { stairsAt, wornLike } from './commands.js';
import { Gear, Hero, monsters } from './components.js';

/** Fights what it sees, gathers what it finds, and goes down once a floor is explored. */
export function bot({ world, player, setup }: StandardGame): string {
  const here = world.positionOf(player);
  const { points, level } = world.values(player, Hero)!;
  const { current, max } = world.values(player, Health)!;
  if (points > 0) return `train ${['power', 'health', 'defense'][level % 3]}`;

  const items = itemsOf(world, player);
  const verbOf = (item: number) => effectsOf(setup.rules, world.typeOf(item))[0]?.verb;
  const having = (verb: string) => items.find((item) => verbOf(item) === verb);
  const worth = (item = 0) => (item ? world.get(item, Gear.power) + world.get(item, Gear.defense) : 0);
  const foes = world.all(monsters).filter((foe) => canSee(world, player, world.positionOf(foe)));
  const gap = Math.min(...foes.map((foe) => ringDistance(here, world.positionOf(foe))));
  const isOutmatched = foes.reduce((total, foe) => total + world.get(foe, Health.current), 0) > current / 1.5;
  const wanted =
    (current < max * 0.4 && having('heal')) ||
    (isOutmatched && gap > 2 && gap <= 5 && having('damage')) ||
    (isOutmatched && gap === 1 && current < max * 0.7 && having('apply')) ||
    items.find((item) => world.has(item, Gear) && worth(item) > worth(wornLike(world, player, item)));
  if (wanted) return `use ${world.typeOf(wanted)}`;

  const stepTo = (isGoal: (cell: Point) => boolean) =>
    findPath(world, here, isGoal, { ignoresSolids: true })?.[0];
  const holdsItem = ({ x, y }: Point) => world.entitiesAt(x, y).some((thing) => world.has(thing, Item));
  const next =
    (foes.length > 0 && stepTo(({ x, y }) => foes.includes(world.solidAt(x, y)))) ||
    stepTo((cell) => ringDistance(cell, here) > 0 && (!isExplored(world, cell) || holdsItem(cell))) ||
    stepTo((cell) => stairsAt(world, cell) > 0);
  if (next) return `move ${headingTo(here, next)}`;
  return stairsAt(world, here) > 0 ? 'climb' : 'wait';
}
