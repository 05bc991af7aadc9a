import { InputError } from '../../../content/index.js';
import { defaultsOf, field, placed, type ValuesOf, type World } from '../../../engine/index.js';
import type {
  EntityState,
  Game,
  GameState,
  Rules,
  Setup,
  Sink,
  Status,
  StepResult,
} from '../../../game/index.js';
import { GAME_OVER, newWorld, Refused, refused, render } from '../../../game/index.js';
import { isPlayable, type Level, type Levels, rowsOf, type Standing } from '../level/level.js';
import { Campaign } from './campaign.js';
import { interpret } from './commands.js';
import { Player, Progress } from './components.js';
import { entityState, type KongEvent } from './events.js';
import { sectionsOf } from './sections.js';
import { players, Tick } from './tick.js';

export const startOptions = {
  level: field.int({ default: 0, min: 0, doc: 'The level to begin with, counted from 0.' }),
  lives: field.int({ default: 0, min: 0, doc: 'Lives brought along; 0 for those of a new game.' }),
  score: field.int({ default: 0, doc: 'Points brought along.' }),
};

export type StartOptions = ValuesOf<typeof startOptions>;

type KongSetup = Setup<Levels, Tick>;

export interface KongState extends GameState, Standing {
  /** The name of the level's file. */
  readonly level: string;
  readonly tick: number;
  /** The rows of the board with nothing on it. Only in the state at a level's tick 0. */
  readonly board?: readonly string[];
  readonly entities: readonly EntityState[];
}

export class KongGame implements Game<KongEvent> {
  openingEvents: readonly KongEvent[] = [];
  readonly rules: Rules<Tick>;
  private readonly campaign: Campaign;

  constructor(
    readonly setup: KongSetup,
    readonly world: World,
  ) {
    this.rules = setup.rules;
    // The level that play begins with gets the seed as it was given.
    this.campaign = new Campaign(world, setup.level, setup.seed - firstLevelOf(setup));
  }

  static start(setup: KongSetup): KongGame {
    if (firstLevelOf(setup) < 0) throw new InputError('there is no valid level to play');
    const { level, lives, score } = optionsOf(setup);
    const world = newWorld(setup);
    world.add(world.root, Progress, { lives: lives || sectionsOf(setup.rules).settings.lives, score });
    const game = new KongGame(setup, world);
    game.openingEvents = game.campaign.enter(level);
    return game;
  }

  get status(): Status {
    return this.world.get(this.world.root, Progress.status);
  }

  get level(): Level {
    return this.campaign.level;
  }

  get tick(): number {
    return this.world.get(this.world.root, Progress.tick);
  }

  get standing(): Standing {
    const { world } = this;
    return {
      score: world.get(world.root, Progress.score),
      lives: world.get(world.root, Progress.lives),
      hasHammer: world.all(players).some((player) => world.exists(world.get(player, Player.hammer))),
    };
  }

  /** Runs one tick with the keys on this line. A plugin's command goes before a tick with no keys. */
  step(line: string, sink?: Sink<KongEvent>): StepResult<KongEvent> {
    if (this.status !== 'playing') return GAME_OVER;
    const { world, rules } = this;
    const call = interpret(line, { world, rules, actor: world.first(players) });
    if (call instanceof Refused) return refused(call.kind, call.message);

    const tick = new Tick(world, this.setup, this.campaign, String(call.args.keys ?? ''), sink);
    call.command.run(world, tick, call.args);
    if (!call.command.free) tick.run('tick');
    tick.noticeVanishing();
    if (tick.ending) tick.run(tick.ending.phase);
    if (tick.isOver) render.run(world, tick);
    return { events: tick.events, acted: true };
  }

  state(): KongState {
    const { world, level, tick } = this;
    const entities = world.all(placed).map((entity) => entityState(world, entity));
    return {
      level: level.name,
      tick,
      ...this.standing,
      ...(tick === 0 && { board: rowsOf(level) }),
      entities,
    };
  }
}

function optionsOf(setup: KongSetup): StartOptions {
  return { ...defaultsOf(startOptions), ...setup.options };
}

function firstLevelOf(setup: KongSetup): number {
  return setup.level.findIndex((level, index) => index >= optionsOf(setup).level && isPlayable(level));
}
