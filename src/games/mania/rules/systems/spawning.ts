import {
  cellsIn,
  chance,
  defineQuery,
  defineSystem,
  type Entity,
  FOUR_WAYS,
  findAt,
  freeCellsBeside,
  NO_ENTITY,
  type Point,
  pick,
  samePoint,
  spawnOn,
  type World,
} from 'undercroft';
import { Area, spawnersAt } from 'undercroft/kit';
import { Boulder, Circler, Position } from '../components/index.js';
import { paced, type Wave, Waves } from '../content/sections.js';
import { hostiles } from '../entities.js';
import type { Tick } from '../tick.js';

/** On most maps a few draws find a cell, and only a crowded one has to be searched. */
const DRAWS_BEFORE_SEARCHING = 16;

const circlers = defineQuery(Circler, Position);

export const spawners = spawnersAt(freeCellBeside);

export const waves = defineSystem<Tick>('Waves', (world, tick) => {
  const { dungeon } = tick.conditions;
  const isFree = ({ x, y }: Point) => world.grid.isFree(x, y);
  for (const wave of Object.values(Waves.in(tick.rules))) {
    if (!isDue(world, tick, wave)) continue;
    const at = wave.at === 'entry' ? dungeon.entry : randomCell(world, tick, isFree);
    if (!at || !isFree(at)) continue;
    const { entity } = wave.instead.find((other) => chance(world.random, other.chance)) ?? wave;
    tick.announce(spawnOn(world, world.prefab(entity), at.x, at.y));
  }
});

export const spiders = defineSystem<Tick>('Spiders', (world, tick) => {
  const { spider, spiderChance, spiderCap } = tick.conditions.settings;
  if (world.count(circlers) >= spiderCap || !chance(world.random, spiderChance)) return;
  const at = randomCell(world, tick, (cell) => findAt(world, cell, Boulder) === NO_ENTITY);
  if (at) tick.announce(spawnOn(world, world.prefab(spider), at.x, at.y));
});

function freeCellBeside(world: World, spawner: Entity): Point | undefined {
  const free = freeCellsBeside(world, spawner, FOUR_WAYS);
  return free.length > 0 ? pick(world.random, free) : undefined;
}

function isDue(world: World, tick: Tick, wave: Wave): boolean {
  const period = wave.paced ? paced(wave.every, tick.conditions.mode) : wave.every;
  const suitsMode = wave.modes.length === 0 || wave.modes.includes(tick.mode);
  return tick.number % period === 0 && suitsMode && (!wave.needsEnemy || world.count(hostiles) > 0);
}

/** A cell within the dungeon's bounds that suits, other than the player's. */
function randomCell(world: World, tick: Tick, suits: (cell: Point) => boolean): Point | undefined {
  const area = new Area(tick.conditions.dungeon.bounds);
  const isGood = (cell: Point) => suits(cell) && !samePoint(cell, world.positionOf(tick.player));
  for (let draw = 0; draw < DRAWS_BEFORE_SEARCHING; draw++) {
    const cell = area.pointOf(world.random.draw(area.size) - 1);
    if (isGood(cell)) return cell;
  }
  const cells = cellsIn(area).filter(isGood);
  return cells.length > 0 ? pick(world.random, cells) : undefined;
}
