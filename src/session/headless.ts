import { InputError, orThrow } from '../content/problems.js';
import { referencesTo } from '../content/references.js';
import { Validator } from '../content/validate.js';
import { field } from '../engine/ecs/field.js';
import { textsOf } from '../game/define-game.js';
import type { GameDefinition } from '../game/definition.js';
import type { Game, Setup } from '../game/game.js';
import { sceneOf } from '../game/scene/render.js';
import type { Scene } from '../game/scene/scene.js';
import { optionsFrom } from '../game/start.js';
import { adviceOf, legalActions } from './commands.js';
import {
  type GameHandle,
  handleOn,
  type ModOptions,
  rulesFor,
  seedFrom,
  type Text,
  toSourceFile,
} from './library.js';
import { readSave } from './save.js';
import { Session } from './session.js';

export interface StartOptions<Context> extends ModOptions<Context> {
  /** 0 unless given. */
  readonly seed?: number;
  /** Level files, in place of the game's own. */
  readonly level?: readonly Text[];
  /** Values for the game's options. Those left out are as if their flags were. */
  readonly options?: Setup['options'];
}

/** A game with no screen, for tests and bots. It shares no state with any other. */
export interface HeadlessGame<G extends Game = Game> extends GameHandle<G> {
  /** Every action that would be accepted now. */
  actions(): string[];
  /** The command that the game's bot would give, if it has one. */
  advice(): string | undefined;
  /** What a player would see. */
  scene(): Scene;
}

/** Throws an `InputError` if a file has errors or the options do not suit. */
export function startGame<G extends Game, Level, Context>(
  definition: GameDefinition<G, Level, Context>,
  start: StartOptions<Context> = {},
): HeadlessGame<G> {
  const rules = rulesFor(definition, start);
  const given = start.level?.map((text, index) => toSourceFile(text, `level ${index + 1}`));
  const files = given
    ? (definition.level.select?.(given, 'named') ?? given)
    : textsOf(definition.level.files);
  const level = orThrow((problems) => definition.readLevel(files, rules, problems));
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
  const setup = { rules, files, level, seed: seedFrom(start), options: value as Setup['options'] };
  return headless(definition, Session.start(definition, setup));
}

/** Throws an `InputError` if the text is no sound save of this game, or needs a plugin that is not given. */
export function resumeGame<G extends Game, Level, Context>(
  definition: GameDefinition<G, Level, Context>,
  save: string,
  options: Pick<ModOptions<Context>, 'plugins'> = {},
): HeadlessGame<G> {
  const loaded = readSave(save, 'the text', definition, rulesFor(definition, options));
  return headless(definition, new Session(definition, loaded));
}

function headless<G extends Game>(definition: GameDefinition<G>, session: Session<G>): HeadlessGame<G> {
  return Object.assign(handleOn(session), {
    actions: () => legalActions(definition, session),
    advice: () => adviceOf(definition, session.game)?.command,
    scene: () => sceneOf(definition, session),
  });
}
