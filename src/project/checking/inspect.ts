import { InputError, Problems } from '../../content/problems.js';
import type { Location, SourceFile } from '../../content/source.js';
import { textsOf } from '../../game/define-game.js';
import { type GameDefinition, tickMsOf } from '../../game/definition.js';
import type { Setup } from '../../game/game.js';
import { described, type Inspection } from '../../game/level-format.js';
import type { NamedPlugin } from '../../game/plugins/plugin-api.js';
import { PluginError } from '../../game/plugins/plugin-error.js';
import { applyPlugins } from '../../game/plugins/plugins.js';
import { presentationOf } from '../../game/presentation.js';
import type { Rules } from '../../game/rules.js';
import { sceneOf } from '../../game/scene/render.js';
import { optionsFrom } from '../../game/start.js';
import { legalActions } from '../../session/commands.js';
import { firstLineOf, Replay } from '../../session/replay.js';
import { readSave } from '../../session/save.js';
import { storedKindOf } from '../../session/stored/envelope.js';
import { plural } from '../../text/words.js';
import { boardAsText } from '../../ui/lines/scene-text.js';
import { checkAssets } from '../assets.js';
import type { DependsOn } from '../author-code.js';
import { gameOfStored } from '../games.js';
import { EndlessError, stepWithinTimeLimit, withinTimeLimit } from './time-limit.js';

// What `check` makes of one file, once the rules are known.

/** Reads the files as a level, starts it, draws it and takes a step, so that a slip in the game's own code shows too. */
export function inspectStart(
  definition: GameDefinition,
  files: readonly SourceFile[],
  rules: Rules,
  problems: Problems,
  dependsOn?: DependsOn,
): Inspection | undefined {
  const level = definition.level.read(files, rules, problems);
  if (level === undefined) return undefined;
  checkAssets(presentationOf(definition, undefined, level), problems, dependsOn);
  const usual = { rules, files, level, seed: 0, options: optionsFrom(definition, {}, rules, level) };
  const setup = firstPlayable(definition, usual, problems);
  if (!setup) return undefined;
  const game = withinTimeLimit('the start of the game', () => definition.start(setup));
  const { board } = sceneOf(definition, { game, setup });
  const entities = [...game.state().entities];
  const [first] = definition.realTime
    ? [definition.realTime.idle]
    : legalActions(definition, { game, setup });
  if (first !== undefined) {
    const { events } = stepWithinTimeLimit(game, first);
    sceneOf(definition, { game, setup }, undefined, events);
  }
  if (definition.realTime) tickMsOf(definition.realTime, game);
  return {
    summary: definition.level.summaryOf?.(level) ?? `a level of ${definition.title}`,
    entities: () => entities,
    drawing: () => boardAsText(board),
  };
}

/** Starts every level of a collection, and reports each level that cannot start. Gives the first level that can. */
function firstPlayable(definition: GameDefinition, usual: Setup, problems: Problems): Setup | undefined {
  const places = definition.level.placesOf?.(usual.level);
  if (!places) return usual;
  const failures: { at: Location; message: string }[] = [];
  let playable: Setup | undefined;
  for (const [index, at] of places.entries()) {
    if (!at) continue;
    const setup = { ...usual, options: { ...usual.options, level: index + 1 } };
    try {
      withinTimeLimit(`the start of level ${index + 1}`, () => definition.start(setup));
      playable ??= setup;
    } catch (error) {
      const isAboutCode = error instanceof PluginError || error instanceof EndlessError;
      if (!(error instanceof InputError) || isAboutCode) throw error;
      failures.push({ at, message: `level ${index + 1} cannot be played: ${error.message}` });
    }
  }
  for (const { at, message } of failures) problems[playable ? 'warning' : 'error'](at, message);
  return playable;
}

/** The set-up of the first level that the game plays by default, or nothing if it has none that can start. */
export function usualSetup(definition: GameDefinition, rules: Rules): Setup | undefined {
  const problems = new Problems();
  const files = textsOf(definition.level.files);
  const level = definition.level.read(files, rules, problems);
  if (level === undefined) return undefined;
  const options = optionsFrom(definition, {}, rules, level);
  return firstPlayable(definition, { rules, files, level, seed: 0, options }, problems);
}

/** `files` are a level's file, and then the files that it names. */
export function inspectLevel(
  definition: GameDefinition,
  files: readonly SourceFile[],
  rules: Rules | undefined,
  problems: Problems,
  dependsOn: DependsOn,
): Inspection | undefined {
  if (!rules)
    throw new InputError('this file cannot be checked until the errors in the YAML or plugins are mended');
  const { level } = definition;
  return level.inspect
    ? level.inspect(files[0]!, rules, problems, definition.start)
    : inspectStart(definition, files, rules, problems, dependsOn);
}

export function inspectStored(
  { path, text }: SourceFile,
  games: readonly GameDefinition[],
  plugins: readonly NamedPlugin[],
): Inspection {
  const isSave = storedKindOf(text) === 'save';
  const envelope = isSave ? text : firstLineOf(text);
  const definition = gameOfStored(isSave ? 'save' : 'recording', envelope, path, games);
  const mechanics = applyPlugins(definition, plugins);
  if (isSave) {
    const { game } = readSave(text, path, definition, mechanics);
    return { ...described(`a save of ${definition.title}`), entities: () => [...game.state().entities] };
  }
  const replay = new Replay(text, path, definition, mechanics);
  replay.finish();
  return described(`a recording of ${definition.title}, ${plural(replay.stepCount, 'step')}`);
}
