import { type Call, type Command, Position, type StandardGame, samePoint, type World } from 'undercroft';
import type { Dungeon } from '../level/dungeon.js';
import { takesTick } from './commands/action.js';
import { actionOf, commands } from './commands/commands.js';
import { clockOf } from './entities.js';
import type { ManiaEvent } from './events.js';
import { populate } from './newcomers.js';
import { close, perform } from './perform.js';
import type { DungeonResponse } from './state.js';
import type { Tick } from './tick.js';
import { travel } from './time/journey.js';
import { type Timeline, trimmed, withArrival, withChapterIfDue, withDeed } from './time/timeline.js';

/** A game of Dungeonmania in progress. */
export type ManiaGame = StandardGame<Dungeon, { mode: string; number: number }, ManiaEvent, DungeonResponse>;

export function start(world: World, tick: Tick): void {
  populate(world, tick.conditions);
  close(world, tick);
}

/** Carries out the player's action, notes the action in the timeline, and then makes any journey in time. */
export function carryOut(world: World, tick: Tick, call: Call<Command<Tick>>, game: ManiaGame): void {
  const { historyTicks } = tick.conditions.settings;
  const { rules } = tick;
  const action = actionOf(call);
  // Spelt with ids in place of types, so that an older self means the same item or target.
  const command = commands.tableFor(rules).spell(call, { world, rules, actor: tick.player });
  const from = world.positionOf(tick.player);
  perform(world, tick, action);
  const to = world.has(tick.player, Position) ? world.positionOf(tick.player) : from;
  if (!samePoint(from, to)) tick.emit({ type: 'moved', who: tick.who(tick.player), from, to });

  const now = clockOf(world);
  let timeline = game.memory() as Timeline;
  if (action.kind !== 'rewind') timeline = withDeed(timeline, { tick: now, command });
  timeline = trimmed(timeline, now, historyTicks);
  if (!tick.isOver && tick.journey > 0) timeline = goBack(game, tick, timeline);
  else if (!tick.isOver && takesTick(action)) timeline = withChapterIfDue(timeline, world, historyTicks);
  game.setMemory(timeline);
}

function goBack(game: ManiaGame, tick: Tick, timeline: Timeline): Timeline {
  const fromTick = clockOf(game.world);
  const toTick = Math.max(timeline.horizon, fromTick - tick.journey);
  game.replaceWorld(travel(game.world, timeline, toTick, tick.setup));
  tick.journey = 0;
  tick.emit({ type: 'travelled', fromTick, toTick });
  close(game.world, tick);
  return withArrival(timeline, game.world);
}
