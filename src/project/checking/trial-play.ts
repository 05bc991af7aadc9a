import { isDeepStrictEqual } from 'node:util';
import { COLORS } from '../../components/colors.js';
import { Motion } from '../../components/index.js';
import type { Snapshot } from '../../engine/ecs/snapshot.js';
import { mersenneTwister } from '../../engine/random.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Game, Setup } from '../../game/game.js';
import type { CodePlace } from '../../game/plugins/plugin-error.js';
import { presentationOf } from '../../game/presentation.js';
import { sceneOf } from '../../game/scene/render.js';
import { placeOfWritten } from '../../node/modules/run.js';
import { type Checkpoint, checkpointOf, resumeAt } from '../../session/checkpoint.js';
import { legalActions } from '../../session/commands.js';
import { movers } from '../../systems/motion/movement.js';
import { quote, suggestion } from '../../text/words.js';
import { spriteChecker } from '../assets.js';
import { watchMathRandom } from './math-random.js';
import { stepWithinTimeLimit } from './time-limit.js';

// `check` plays an author's code a little, to find the mistakes that throw no error.

const MOST_STEPS = 60;
const FEWEST_STEPS = 4;
/** Each step is copied and compared whole, so a large world is tried for fewer steps. */
const MOST_ENTITY_COPIES = 100_000;
const CELLS_PER_ENTITY = 20;
const CONSEQUENCE = 'so undo, saves and recordings will be wrong';

export const MATH_RANDOM_WARNING = `Math.random does not follow the seed, ${CONSEQUENCE}; use step.roll or world.random`;

export interface Suspicion {
  readonly message: string;
  readonly place: CodePlace | undefined;
}

/** All that can be observed of a game after a step. */
interface Outcome {
  readonly checkpoint: Checkpoint;
  readonly state: string;
  readonly events: string;
}

/** Plays some steps, then the same again, and then on from a save. Gives what the author should be warned of. */
export function trialPlay(definition: GameDefinition, setup: Setup): Suspicion[] {
  const trial = new Trial(definition, setup);
  trial.playFirst();
  // The save goes first, since starting a game may reset a module's variables.
  if (!trial.hasFoundCause) trial.playFromSaves() || trial.playAgain();
  return [...trial.suspicions.values()];
}

class Trial {
  /** The suspicions by their messages and places, so that each is reported once. */
  readonly suspicions = new Map<string, Suspicion>();
  hasFoundCause = false;
  private readonly commands: string[] = [];
  /** The outcome of the start, and then the outcome of each command. */
  private readonly outcomes: Outcome[] = [];
  private readonly mistakeInSprite: (sprite: string) => string | undefined;

  constructor(
    private readonly definition: GameDefinition,
    private readonly setup: Setup,
  ) {
    this.mistakeInSprite = spriteChecker(presentationOf(definition, setup.rules.content, setup.level));
  }

  playFirst(): void {
    const { definition, setup, commands, outcomes } = this;
    const random = mersenneTwister.seeded(1);
    const pick = <T>(list: readonly T[]) => list[random.draw(list.length) - 1]!;
    const game = this.watched(() => definition.start(setup));
    outcomes.push(outcomeOf(game, []));
    this.checkLooks(game);
    const size = outcomes[0]!.checkpoint.world.entities.length + game.world.grid.size / CELLS_PER_ENTITY;
    const steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, MOST_ENTITY_COPIES / size));
    while (commands.length < steps) {
      const actions = legalActions(definition, { game, setup });
      if (actions.length === 0) break;
      // Each command is as likely as any other, however many arguments it can take.
      const nameOf = (action: string) => action.split(' ')[0];
      const name = pick([...new Set(actions.map(nameOf))]);
      const command = pick(actions.filter((action) => nameOf(action) === name));
      const { events } = this.watched(() => stepWithinTimeLimit(game, command));
      this.checkMoves(game);
      commands.push(command);
      outcomes.push(outcomeOf(game, events));
      this.checkLooks(game);
    }
  }

  /** Whether a game that is loaded from the start or the middle plays on differently. */
  playFromSaves(): boolean {
    return [0, this.commands.length >> 1].some((index) => {
      const game = resumeAt(this.definition, this.setup, structuredClone(this.outcomes[index]!.checkpoint));
      return this.playsDifferently(game, index, 'when the game is saved, loaded and played on');
    });
  }

  playAgain(): boolean {
    const game = this.definition.start(this.setup);
    const when = 'when the game is played twice with one seed';
    return this.differs(outcomeOf(game, []), 0, when) || this.playsDifferently(game, 0, when);
  }

  private playsDifferently(game: Game, from: number, when: string): boolean {
    return this.commands
      .slice(from)
      .some((command, index) =>
        this.differs(outcomeOf(game, game.step(command).events), from + index + 1, when),
      );
  }

  private differs(outcome: Outcome, index: number, when: string): boolean {
    const difference = differenceOf(this.outcomes[index]!, outcome);
    if (!difference) return false;
    const moment = index === 0 ? 'at the start' : `after step ${index}, ${quote(this.commands[index - 1]!)},`;
    const advice = "keep all state in components, and none in a module's variables";
    this.note(`${difference} differs ${moment} ${when}, ${CONSEQUENCE}; ${advice}`, undefined);
    return true;
  }

  /** Runs the game's rules, and notes where an author's code asks for chance of its own. */
  private watched<T>(run: () => T): T {
    const endWatch = watchMathRandom((place) => {
      this.hasFoundCause = true;
      this.note(MATH_RANDOM_WARNING, place);
    });
    try {
      return run();
    } finally {
      endWatch();
    }
  }

  private checkMoves({ world, status }: Game): void {
    if (status !== 'playing' || !world.all(movers).some((mover) => world.get(mover, Motion.proposed))) return;
    const message = 'a move is still only proposed when the step ends; list collision after movement';
    this.note(message, placeOfWritten({ word: 'phases' }));
  }

  private checkLooks(game: Game): void {
    const { board } = sceneOf(this.definition, { game, setup: this.setup });
    for (const word of board.unknownColors ?? []) {
      const message = `the view gives the unknown colour ${quote(word)}${suggestion(word, COLORS)}`;
      this.note(message, placeOfWritten({ word, under: 'view' }));
    }
    const sprites = new Set([...board.figures, ...board.tiles].map((look) => look?.sprite));
    for (const word of sprites) {
      if (!word || typeof word !== 'string') continue;
      const mistake = this.mistakeInSprite(word);
      if (!mistake) continue;
      const message = `the sprite ${quote(word)} cannot be shown: ${mistake}`;
      this.note(message, placeOfWritten({ word, under: 'view' }));
    }
  }

  private note(message: string, place: CodePlace | undefined): void {
    this.suspicions.set(JSON.stringify([message, place]), { message, place });
  }
}

function outcomeOf(game: Game, events: readonly unknown[]): Outcome {
  return {
    checkpoint: checkpointOf(game),
    state: JSON.stringify(game.state()),
    events: JSON.stringify(events),
  };
}

/** Names the first thing that differs, such as `Hero.power of hero 2`. */
function differenceOf(first: Outcome, second: Outcome): string | undefined {
  const [world, otherWorld] = [first.checkpoint.world, second.checkpoint.world];
  const inEntities = differenceInEntities(world, otherWorld);
  if (inEntities) return inEntities;
  if (!isDeepStrictEqual(world.grid, otherWorld.grid)) return 'the map';
  if (!isDeepStrictEqual(world.random, otherWorld.random)) return 'the number of dice rolled';
  if (first.state !== second.state) return "the game's state or score";
  return first.events === second.events ? undefined : 'the log';
}

function differenceInEntities(first: Snapshot, second: Snapshot): string | undefined {
  const keysOf = (one: object = {}, other: object = {}) => Object.keys({ ...one, ...other });
  for (const [index, { id, type, components }] of first.entities.entries()) {
    const other = second.entities[index];
    if (other?.id !== id || other.type !== type) return `which entities there are (${type} ${id})`;
    for (const name of keysOf(components, other.components)) {
      const [values, otherValues] = [components[name], other.components[name]];
      if (!values || !otherValues) return `whether ${type} ${id} has ${name}`;
      const field = keysOf(values, otherValues).find(
        (key) => !isDeepStrictEqual(values[key], otherValues[key]),
      );
      if (field) return `${name}.${field} of ${type} ${id}`;
    }
  }
  const extra = second.entities[first.entities.length];
  return extra && `which entities there are (${extra.type} ${extra.id})`;
}
