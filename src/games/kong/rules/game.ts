import {
  type Call,
  type Command,
  type Entity,
  type EntityState,
  field,
  type GameState,
  type Hit,
  InputError,
  NO_ENTITY,
  placed,
  type StandardGame,
  type ValuesOf,
  type World,
} from 'undercroft';
import { defaultsOf } from 'undercroft/kit';
import { type Level, type Levels, rowsOf, type Standing } from '../level/level.js';
import { enterLevel, firstLevelOf, levelInPlay } from './campaign.js';
import { Hazard, Player, Progress } from './components.js';
import { entityState, type KongEvent } from './events.js';
import { Settings } from './sections.js';
import { players, type Tick } from './tick.js';

export const startOptions = {
  level: field.int({ default: 0, min: 0, doc: 'The level to begin with, counted from 0.' }),
  lives: field.int({ default: 0, min: 0, doc: 'Lives brought along; 0 for those of a new game.' }),
  score: field.int({ default: 0, doc: 'Points brought along.' }),
};

/** The start options of Donkey Kong. */
export type StartOptions = ValuesOf<typeof startOptions>;

/** A game of Donkey Kong in progress. */
export type KongGame = StandardGame<Levels, StartOptions, KongEvent, KongState>;

/** What `play --json` prints of Donkey Kong. */
export interface KongState extends GameState, Standing {
  /** The name of the level's file. */
  readonly level: string;
  readonly tick: number;
  /** The rows of the board with nothing on it. Only in the state at a level's tick 0. */
  readonly board?: readonly string[];
  readonly entities: readonly EntityState[];
}

export function start(world: World, tick: Tick, options: Partial<StartOptions>): void {
  if (firstLevelOf(tick.setup) < 0) throw new InputError('there is no valid level to play');
  const { level, lives, score } = { ...defaultsOf(startOptions), ...options };
  world.add(world.root, Progress, { lives: lives || Settings.in(tick).lives, score });
  enterLevel(world, tick, level);
}

/** Runs one tick. A plugin's command goes before a tick with no keys, unless the command is free. */
export function carryOut(world: World, tick: Tick, { command, args }: Call<Command<Tick>>): void {
  const isUninterrupted = () => {
    if (world.count(players) === 0) tick.kill('vanished');
    return !tick.isOver && !tick.interruption;
  };
  command.run(world, tick, args);
  if (!command.free) tick.run('tick', NO_ENTITY, isUninterrupted);
  if (!isUninterrupted() && tick.interruption) tick.run(tick.interruption.phase, NO_ENTITY);
}

/** Nothing here has health. Any harm costs Mario a life, and does nothing to the others. */
export function takeLife(world: World, tick: Tick, { target, damage, attacker }: Hit): void {
  if (target !== tick.player || damage <= 0) return;
  tick.kill(world.exists(attacker) ? world.typeOf(attacker) : 'hurt', attacker);
}

/** Mario is one side, and whatever is a danger to him is the other. */
export function sideOf(world: World, entity: Entity): string | undefined {
  if (world.has(entity, Player)) return 'mario';
  return world.has(entity, Hazard) ? 'enemies' : undefined;
}

export function levelOf({ world, level }: KongGame): Level {
  return levelInPlay(world, level);
}

/** The ticks since the level began. */
export function tickOf({ world }: KongGame): number {
  return world.get(world.root, Progress.tick);
}

export function standingOf({ world, player }: KongGame): Standing {
  return {
    score: world.get(world.root, Progress.score),
    lives: world.get(world.root, Progress.lives),
    hasHammer: player !== NO_ENTITY && world.exists(world.get(player, Player.hammer)),
  };
}

export function stateOf(game: KongGame): KongState {
  const level = levelOf(game);
  const tick = tickOf(game);
  const entities = game.world.all(placed).map((entity) => entityState(game.world, entity));
  return {
    level: level.name,
    tick,
    ...standingOf(game),
    ...(tick === 0 && { board: rowsOf(level) }),
    entities,
  };
}
