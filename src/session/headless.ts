import { InputError, orThrow } from '../content/problems.js';
import { referencesTo } from '../content/references.js';
import { Validator } from '../content/validate.js';
import { field } from '../engine/ecs/field.js';
import { hashWorld } from '../engine/ecs/hash.js';
import type { World } from '../engine/ecs/world.js';
import { textsOf } from '../game/define-game.js';
import type { GameDefinition } from '../game/definition.js';
import type { EventOf, Game, Setup, Sink, Status, StepResult } from '../game/game.js';
import { sceneOf } from '../game/scene/render.js';
import type { Scene } from '../game/scene/scene.js';
import { optionsFrom } from '../game/start.js';
import { searchFrom } from '../search/position.js';
import type { SearchLimits, Solution } from '../search/search.js';
import { adviceOf, legalActions } from './commands.js';
import { type FileText, type ModOptions, rulesFor, seedFrom, toSourceFile } from './library.js';
import { readSave, writeSave } from './save.js';
import { Session } from './session.js';

/** The options of `startGame`. */
export interface StartOptions<Context> extends ModOptions<Context> {
  /** 0 unless given. */
  readonly seed?: number;
  /** Level files, in place of the game's own. */
  readonly level?: readonly FileText[];
  /** Values for the game's options. An option that is left out takes its default. */
  readonly options?: Setup['options'];
}

/** A game with no screen, for tests and bots. It shares no state with any other game. */
export interface HeadlessGame<G extends Game = Game> {
  readonly status: Status;
  /** Undo and a step that throws may replace the world, so read this again after each. */
  readonly world: World;
  /** Carries out a command. A command that is refused or throws changes nothing. */
  step(command: string): StepResult<EventOf<G>>;
  /** What `play --json` prints. */
  state(): ReturnType<G['state']>;
  /** Takes back the last action. False if there is none. */
  undo(): boolean;
  /** The text of a save, as `undercroft play --load` reads it. */
  save(): string;
  /** A short string that is equal for equal states. */
  hash(): string;
  /** Every action that would be accepted now. */
  actions(): string[];
  /** The command that the game's bot would give, if it has one. */
  advice(): string | undefined;
  /** What a player would see. */
  scene(): Scene;
  /** Searches for a shortest win from the present position, and leaves the game as it is. */
  solve(limits?: Partial<SearchLimits>): Solution;
  /** Lets `work` take steps on `trial`, and then takes them all back. Undo knows nothing of those steps. */
  tryOut<T>(work: (trial: G) => T): T;
}

/** Starts a game with no screen. Throws an `InputError` if a file has errors or the options do not suit. */
export function startGame<G extends Game, Level, Context>(
  definition: GameDefinition<G, Level, Context>,
  start: StartOptions<Context> = {},
): HeadlessGame<G> {
  return headless(Session.start(definition, setupFor(definition, start)));
}

export function setupFor<G extends Game, Level, Context>(
  definition: GameDefinition<G, Level, Context>,
  start: StartOptions<Context>,
): Setup {
  const rules = rulesFor(definition, start);
  const given = start.level?.map((text, index) => toSourceFile(text, `level ${index + 1}`));
  const files = given
    ? (definition.level.select?.(given, 'named') ?? given)
    : textsOf(definition.level.files);
  const level = orThrow((problems) => definition.level.read(files, rules, problems));
  const wanted = { ...optionsFrom(definition, {}, rules, level, true), ...start.options };
  const references = referencesTo(
    new Map([...rules.prefabs.keys()].map((name) => [name, undefined])),
    rules.content.sections,
  );
  const { value, mistakes } = new Validator('state', references).check(
    field.record(definition.options),
    wanted,
    'options',
  );
  if (mistakes[0]) throw new InputError(mistakes[0].message);
  return { rules, files, level, seed: seedFrom(start), options: value as Setup['options'] };
}

/** Goes on from a save. Throws an `InputError` if the save does not open, or needs a plugin that is not given. */
export function resumeGame<G extends Game, Level, Context>(
  definition: GameDefinition<G, Level, Context>,
  save: string,
  options: Pick<ModOptions<Context>, 'plugins'> = {},
): HeadlessGame<G> {
  const loaded = readSave(save, 'the text', definition, rulesFor(definition, options));
  return headless(new Session(definition, loaded));
}

/** A session as a program holds it. Each step is rendered to `sink`. */
export function headless<G extends Game>(session: Session<G>, sink?: Sink<EventOf<G>>): HeadlessGame<G> {
  const { definition } = session;
  return {
    get status() {
      return session.game.status;
    },
    get world() {
      return session.game.world;
    },
    step: (command) => session.step(command, sink),
    state: () => session.game.state() as ReturnType<G['state']>,
    undo: () => session.undo(),
    save: () => writeSave(session),
    hash: () => hashWorld(session.game.world),
    actions: () => legalActions(definition, session),
    advice: () => adviceOf(definition, session.game)?.command,
    scene: () => sceneOf(definition, session),
    solve: (limits) => searchFrom(definition, session, limits).run()!,
    tryOut: (work) => session.game.tryOut(work),
  };
}
