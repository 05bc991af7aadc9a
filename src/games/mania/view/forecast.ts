import {
  type Entity,
  itemsOf,
  manhattanDistance,
  mersenneTwister,
  type Setup,
  type Snapshot,
  type World,
} from 'undercroft';
import {
  listOf,
  memoised,
  restoreWorld,
  snapshotOf,
  squareAround,
  statusEntitiesOf,
  withinSteps,
} from 'undercroft/kit';
import { WAIT } from '../rules/commands/action.js';
import { Health, Position } from '../rules/components/index.js';
import { type Conditions, conditionsOf } from '../rules/conditions.js';
import { allies, idOf, playerOf } from '../rules/entities.js';
import type { ManiaGame } from '../rules/game.js';
import { Tick } from '../rules/tick.js';
import { isFoe } from './board.js';
import { shownChange } from './words.js';

/** How often a battle is tried if chance has a part in it. */
const TRIALS = 100;
/** Under a mod a battle may last a thousand rounds. Such a battle is tried less often, so that the screen keeps up. */
const MOST_EVENTS = 20_000;

/** What a battle would come to, were the player to step onto the foe now. */
export interface Forecast {
  /** The shares of the trials in which the player dies, and in which the player falls but is revived. */
  readonly deathChance: number;
  readonly revivalChance: number;
  /** The least and the most health that the player has left, in the trials that the player survives. */
  readonly healthLeft: readonly [number, number] | undefined;
  /** The names of the statuses that the player may come away with. */
  readonly statuses: readonly string[];
}

interface Outcome {
  readonly health: number;
  readonly eventCount: number;
  readonly isRevived: boolean;
  readonly statuses: readonly string[];
}

/** The forecasts so far, kept by the game's timeline, which every step replaces. */
const known = memoised(() => new Map<Entity, Forecast | undefined>());

/**
 * The game's own systems fight the battle in a copy, so mods and plugins count. The copy has dice of its
 * own, and so gives nothing away. There is no forecast if there would be no battle.
 */
export function forecastOf(game: ManiaGame, foe: Entity): Forecast | undefined {
  const forecasts = known(game.memory() as object);
  if (!forecasts.has(foe)) forecasts.set(foe, summarise(tryBattle(game, foe)));
  return forecasts.get(foe);
}

function tryBattle({ world, setup, status }: ManiaGame, foe: Entity): Outcome[] {
  const conditions = conditionsOf(setup);
  if (status !== 'playing') return [];
  const withoutDrops = { ...conditions, settings: { ...conditions.settings, battleDrops: [] } };
  let arena = arenaFor(world, foe, conditions.settings.battleRadius);
  const outcomes: Outcome[] = [];
  let eventCount = 0;
  while (outcomes.length < TRIALS && eventCount < MOST_EVENTS) {
    const copy = restoreWorld(arena, setup.rules);
    const outcome = fightIn(copy, setup, withoutDrops);
    if (!outcome) return [];
    outcomes.push(outcome);
    eventCount += outcome.eventCount;
    const random = copy.random.state();
    if (random.every((word, index) => word === arena.random[index])) break;
    arena = { ...arena, random };
  }
  return outcomes;
}

/** A world of just the player, the foe and the allies who would join in, with what they carry. */
function arenaFor(world: World, foe: Entity, radius: number): Snapshot {
  const at = world.positionOf(foe);
  const helpers = withinSteps(world, world.all(allies), at, radius);
  const player = playerOf(world);
  const present = [player, foe, ...helpers].flatMap((fighter) => [
    fighter,
    ...itemsOf(world, fighter),
    ...statusEntitiesOf(world, fighter),
  ]);
  const entities = [world.root, ...present].sort((a, b) => a - b).map((entity) => snapshotOf(world, entity));
  const reach = Math.max(1, ...helpers.map((ally) => manhattanDistance(world.positionOf(ally), at)));
  return {
    nextId: entities.at(-1)!.id + 1,
    random: mersenneTwister.seeded(0).state(),
    grid: { ...squareAround(at, reach), walls: [] },
    entities: entities.map((entity) =>
      entity.id === player
        ? { ...entity, components: { ...entity.components, Position: { ...at } } }
        : entity,
    ),
  };
}

function fightIn(world: World, setup: Setup, conditions: Conditions): Outcome | undefined {
  const tick = new Tick(world, setup);
  tick.conditions = conditions;
  const { player, events } = tick;
  const id = idOf(world, player);
  try {
    tick.act('start');
    tick.act('player', player, WAIT);
  } catch {
    // A plugin may count on things that the copy lacks. If it is at fault, the real battle will say so.
    return undefined;
  }
  if (!events.some(({ type }) => type === 'battle')) return undefined;
  return {
    health: world.has(player, Position) ? world.get(player, Health.current) : 0,
    eventCount: events.length,
    isRevived: events.some((event) => event.type === 'revived' && event.who.id === id),
    statuses: events.flatMap((event) =>
      event.type === 'effect' && event.what === 'gained' && event.who.id === id ? event.status.name : [],
    ),
  };
}

function summarise(outcomes: readonly Outcome[]): Forecast | undefined {
  if (outcomes.length === 0) return undefined;
  const left = outcomes.map(({ health }) => health).filter((health) => health > 0);
  return {
    deathChance: 1 - left.length / outcomes.length,
    revivalChance: outcomes.filter(({ isRevived }) => isRevived).length / outcomes.length,
    healthLeft: left.length > 0 ? [Math.min(...left), Math.max(...left)] : undefined,
    statuses: [...new Set(outcomes.flatMap(({ statuses }) => statuses))],
  };
}

export interface Verdict {
  /** Such as `costs 3 health`. */
  readonly text: string;
  /** The same in a few columns, such as `-3`. */
  readonly brief: string;
  readonly isDeadly: boolean;
}

export function verdictOn(game: ManiaGame, foe: Entity): Verdict | undefined {
  const forecast = isFoe(game, foe) && forecastOf(game, foe);
  if (!forecast) return undefined;
  const { deathChance, revivalChance, healthLeft } = forecast;
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  if (!healthLeft) return { text: 'you would die', brief: 'deadly', isDeadly: true };
  if (deathChance > 0) {
    const risk = percent(deathChance);
    return { text: `about ${risk} that you die`, brief: `${risk} deadly`, isDeadly: true };
  }
  if (revivalChance > 0) {
    const odds = revivalChance < 1 ? `about ${percent(revivalChance)} that you` : 'you would';
    return { text: `${odds} fall and be revived`, brief: 'a life', isDeadly: true };
  }
  const now = game.world.get(playerOf(game.world), Health.current);
  const [most, least] = healthLeft.map((left) => Math.max(0, -shownChange(now, left)));
  const cost = most === 0 ? 'no' : least === most ? most : `${least} to ${most}`;
  const sequel =
    forecast.statuses.length > 0 ? `, and may bring ${listOf(forecast.statuses, 'and').toLowerCase()}` : '';
  return { text: `costs ${cost} health${sequel}`, brief: `costs ${most}${sequel && '+'}`, isDeadly: false };
}
