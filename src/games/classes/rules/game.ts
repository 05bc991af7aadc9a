import { type Call, type Command, type StandardGame, skipsTurn, type World } from 'undercroft';
import { FIRST_ROOM } from '../level/dungeon.js';
import type { Level } from '../level/level.js';
import { canPartyAct, enemiesInOrder, isInPlay, livingHeroes, party } from './characters.js';
import { giveOrder } from './commands/commands.js';
import { Enemy, OUTSIDE, Player, Progress } from './components/index.js';
import type { ClassesEvent } from './events.js';
import { equipStartingGear } from './gear.js';
import { heroesOf, type PartyMember } from './party.js';
import { enterRoom } from './rooms.js';
import type { ClassesState } from './state.js';
import { locks } from './systems/locks.js';
import { isFree, type Turn } from './turn.js';

/** The start options of Dungeons & Classes. */
export type ClassesOptions = { readonly party: readonly PartyMember[] };

/** A game of Dungeons & Classes in progress. */
export type ClassesGame = StandardGame<Level, ClassesOptions, ClassesEvent, ClassesState>;

/** A party that is stunned anew in every round gets the prompt back after so many rounds, to save or to quit. */
const MOST_ROUNDS_AT_ONCE = 100;

/** Spawns the party, and takes the party into the first room. */
export function start(world: World, turn: Turn, { party: members }: ClassesOptions): void {
  world.add(world.root, Progress);
  const heroes = heroesOf(members, turn.rules, turn.dungeon).map((prefab, index) => {
    const hero = world.spawn(prefab);
    world.add(hero, Player, { name: members[index]!.name });
    equipStartingGear(world, hero);
    return hero;
  });
  turn.emit(enterRoom(world, turn.dungeon, FIRST_ROOM, OUTSIDE, heroes));
  locks.run(world, turn);
}

/** Carries out a hero's action, and then the enemies' turns if that was the party's last action. */
export function carryOut(world: World, turn: Turn, call: Call<Command<Turn>>): void {
  giveOrder(world, turn, call);
  const { actor: hero, action } = turn;
  if (!isFree(action)) {
    world.increase(world.root, Progress.actions);
    world.increase(world.root, Progress.phaseActions);
  }
  turn.act('player', hero, action);
  // The fallen count too: the party keeps as many actions as it started with.
  let isPhaseOver = world.get(world.root, Progress.phaseActions) >= world.count(party) || !canPartyAct(world);
  for (let round = 0; isPhaseOver && !turn.isOver && round < MOST_ROUNDS_AT_ONCE; round++) {
    if (round > 0) for (const hero of world.all(livingHeroes)) skipsTurn(world, turn, hero);
    finishRound(world, turn);
    isPhaseOver = !canPartyAct(world);
  }
  if (turn.isOver) turn.act('ending');
}

function finishRound(world: World, turn: Turn): void {
  world.set(world.root, Progress.phaseActions, 0);
  turn.phase = 'player';
  turn.endTurns(world.all(livingHeroes));
  for (const enemy of enemiesInOrder(world)) {
    if (turn.isOver) return;
    if (!isInPlay(world, enemy) || !world.has(enemy, Enemy)) continue;
    turn.emit({ type: 'enemyTurn', who: turn.who(enemy) });
    turn.act('enemy', enemy);
    turn.endTurns([enemy]);
  }
  turn.act('round');
}
