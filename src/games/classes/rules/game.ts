import { NO_ENTITY, type World } from '../../../engine/index.js';
import type { Game, Rules, Setup, Sink, Status, StepResult } from '../../../game/index.js';
import { GAME_OVER, newWorld, Refused, refused, render } from '../../../game/index.js';
import { skipsTurn } from '../../../systems/index.js';
import { FIRST_ROOM } from '../level/dungeon.js';
import type { Level } from '../level/level.js';
import { canPartyAct, enemiesInOrder, isInPlay, livingHeroes, party } from './characters.js';
import { commands, giveOrder } from './commands/commands.js';
import { wordsOf } from './commands/parameters.js';
import { Enemy, OUTSIDE, Player, Progress } from './components/index.js';
import type { ClassesEvent } from './events.js';
import { equipStartingGear } from './gear.js';
import { heroesOf, type PartyMember } from './party.js';
import { Rooms } from './rooms.js';
import { type ClassesState, stateOf } from './state.js';
import { locks } from './systems/locks.js';
import { isFree, Turn } from './turn.js';

type ClassesSetup = Setup<Level, Turn>;

/** A party that is stunned anew in every round gets the prompt back after so many, to save or to quit. */
const MOST_ROUNDS_AT_ONCE = 100;

export class ClassesGame implements Game<ClassesEvent> {
  status: Status;
  openingEvents: readonly ClassesEvent[] = [];
  /** @internal */
  readonly rules: Rules<Turn>;
  /** @internal */
  readonly level: Level;
  private readonly rooms: Rooms;

  /** @internal */
  constructor(
    private readonly setup: ClassesSetup,
    readonly world: World,
  ) {
    this.rules = setup.rules;
    this.level = setup.level;
    this.status = world.get(world.root, Progress.status);
    this.rooms = new Rooms(world, setup.level.dungeon);
  }

  /** @internal */
  static start(setup: ClassesSetup): ClassesGame {
    const members = setup.options.party as readonly PartyMember[];
    const world = newWorld(setup);
    world.add(world.root, Progress);
    const heroes = heroesOf(members, setup.rules, setup.level.dungeon).map((prefab, index) => {
      const hero = world.spawn(prefab);
      world.add(hero, Player, { name: members[index]!.name });
      equipStartingGear(world, hero);
      return hero;
    });

    const game = new ClassesGame(setup, world);
    const turn = new Turn(world, setup, game.rooms);
    turn.emit(game.rooms.enter(FIRST_ROOM, OUTSIDE, heroes));
    locks.run(world, turn);
    game.openingEvents = turn.events;
    return game;
  }

  /** Carries out one typed command, with the enemy phase if it was the party's last action. */
  step(command: string, sink?: Sink<ClassesEvent>): StepResult<ClassesEvent> {
    if (this.status !== 'playing') return GAME_OVER;
    const { world, rules } = this;
    const call = commands.interpret(command, { world, rules, actor: NO_ENTITY });
    if (call instanceof Refused) return refused(call.kind, wordsOf(call, this.level.story));

    const turn = new Turn(world, this.setup, this.rooms, sink);
    giveOrder(world, turn, call);
    const acted = !call.command.onlyShows;
    if (acted) this.act(turn);
    else render.run(world, turn);
    return { events: turn.events, acted };
  }

  state(): ClassesState {
    return stateOf(this.world, this.rules, this.level.dungeon);
  }

  private act(turn: Turn): void {
    const { actor: hero, action } = turn;
    const { world } = this;
    if (!isFree(action)) {
      world.set(world.root, Progress.actions, world.get(world.root, Progress.actions) + 1);
      world.set(world.root, Progress.phaseActions, world.get(world.root, Progress.phaseActions) + 1);
    }
    turn.run('player', hero, action);
    // The fallen count too: the party keeps as many actions as it started with.
    let isPhaseOver =
      world.get(world.root, Progress.phaseActions) >= world.count(party) || !canPartyAct(world);
    for (let round = 0; isPhaseOver && !turn.isOver && round < MOST_ROUNDS_AT_ONCE; round++) {
      if (round > 0) for (const hero of world.all(livingHeroes)) skipsTurn(world, turn, hero);
      this.finishRound(turn);
      isPhaseOver = !canPartyAct(world);
    }
    if (turn.isOver) {
      this.status = world.get(world.root, Progress.status);
      turn.run('ending');
    }
    // What a plugin has said after the last Render.
    if (turn.hasNewEvents) render.run(world, turn);
  }

  private finishRound(turn: Turn): void {
    const { world } = this;
    world.set(world.root, Progress.phaseActions, 0);
    turn.phase = 'player';
    turn.endTurns(world.all(livingHeroes));
    for (const enemy of enemiesInOrder(world)) {
      if (turn.isOver) return;
      if (!isInPlay(world, enemy) || !world.has(enemy, Enemy)) continue;
      turn.emit({ type: 'enemyTurn', who: turn.who(enemy) });
      turn.run('enemy', enemy);
      turn.endTurns([enemy]);
    }
    turn.run('round');
  }
}
