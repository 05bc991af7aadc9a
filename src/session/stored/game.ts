import { isDeclared, withDeclared } from '../../content/declared-components.js';
import { FileError, InputError, messageOf, orThrow } from '../../content/problems.js';
import type { Content } from '../../content/schema.js';
import { baseName, type SourceFile } from '../../content/source.js';
import { field } from '../../engine/ecs/field.js';
import { hashText } from '../../engine/ecs/hash.js';
import type { Snapshot } from '../../engine/ecs/snapshot.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Game, Setup } from '../../game/game.js';
import { relocated } from '../../game/named-files.js';
import { PluginError } from '../../game/plugins/plugin-error.js';
import { type Mechanics, type Rules, rulesOf } from '../../game/rules.js';
import type { GameInPlay } from '../../game/scene/render.js';
import { quote } from '../../text/words.js';
import { type Checkpoint, checkpointOf, type Loaded, resumeAt } from '../checkpoint.js';
import {
  fillContent,
  fillEntities,
  type Gap,
  gapsIn,
  nameOfGap,
  withoutTakenMarkers,
} from './content-gaps.js';
import { damaged, formatName, parseShape, readShape } from './envelope.js';
import { withLegendsInForce } from './legends.js';
import { migrated } from './migration.js';
import { requirePlugins } from './plugins.js';
import { type StoredGame, snapshotShape, storedShape, storeState } from './shape.js';
import { StoredValues, UnknownName } from './values.js';
import { migrateMaps } from './version-1-maps.js';

/** The games that came with format version 1. Their saves of that version do not list what mods removed, so gain nothing. */
const SHIPPED_WITH_VERSION_1 = ['classes', 'mania', 'kong'];

/** A stored game is sound, but was written by another version of its game. */
export class OtherVersionError extends InputError {}

/** The fields that a save and a recording's header share. */
export function storeGame(definition: GameDefinition, setup: Setup, state: Checkpoint | undefined): object {
  const { rules, files, seed, options } = setup;
  return {
    game: rules.schema.game,
    gameVersion: definition.version,
    schemaHash: schemaHashOf(definition, rules),
    seed,
    options,
    plugins: rules.plugins,
    level: files.map(({ path, text, encoding, projectPath }) => ({
      path: baseName(path),
      text,
      encoding,
      projectPath,
    })),
    content: { legends: definition.level.legends, ...contentToStore(definition, rules) },
    state: state && storeState(state),
  };
}

/** The rules' content without its art and sounds, and with a list of what mods have removed from the game's own content. */
export function contentToStore(definition: GameDefinition, rules: Rules): Content {
  const { schema } = rules;
  const { presentation: _, ...content } = rules.content;
  const gaps = gapsIn(content, currentContentOf(definition, rules), schema);
  const removed = new Set([...(content.removed ?? []), ...gaps.map(nameOfGap)]);
  return removed.size > 0 ? { ...content, removed: [...removed] } : content;
}

function currentContentOf(definition: GameDefinition, { currentContent }: Mechanics): Content {
  return currentContent ?? definition.builtIn.content;
}

/** Changes when a component, section or option gains, loses or retypes a field. */
function schemaHashOf({ options }: GameDefinition, { schema }: Mechanics): string {
  const coded = schema.components.filter((component) => !isDeclared(component));
  // The order of the components follows the order in which modules load, which differs in a page.
  coded.sort((a, b) => (a.schema.name < b.schema.name ? -1 : 1));
  const components = coded.map(({ schema }) => [schema.name, schema.types, schema.requires]);
  const withoutDocs = (key: string, value: unknown) => (key === 'doc' ? undefined : value);
  return hashText(JSON.stringify([components, schema.sections, options], withoutDocs));
}

/**
 * Rebuilds a stored game on its own content, whose gaps are filled from today's content. Given a whole set-up in
 * place of mechanics, the game shares that set-up's rules and level where they are the same as the stored ones.
 */
export function restoreGame<G extends Game>(
  data: object,
  name: string,
  definition: GameDefinition<G>,
  today: Mechanics | Setup,
): Loaded<G> {
  const stored = readShape(storedShape, data, name);
  const loaded = restoreState(stored, name, definition, today);
  if (!stored.state) return loaded;
  const { moves, start } = stored.state.attempt ?? {};
  // The start of the level needs the same checks and migration as the present state.
  const atStart = start && restoreGame({ ...data, state: start }, name, definition, loaded.setup);
  return { ...loaded, attempt: { moves, start: atStart && checkpointOf(atStart.game) } };
}

function restoreState<G extends Game>(
  stored: StoredGame,
  name: string,
  definition: GameDefinition<G>,
  today: Mechanics | Setup,
): GameInPlay<G> {
  const mechanics = 'rules' in today ? today.rules : today;
  if (stored.game !== definition.schema.game) {
    throw new InputError(`${name} is a game of ${quote(stored.game)}, not of ${definition.title}`);
  }
  const { title, version = 1, migrate } = definition;
  if (stored.gameVersion > version) {
    const versions = `version ${stored.gameVersion}; this is version ${version}`;
    throw new OtherVersionError(`${name} is from a later version of ${title} (${versions})`);
  }
  requirePlugins(stored.plugins, mechanics, name);
  const isOlder = stored.gameVersion < version;
  try {
    const current = isOlder && migrate ? migrated(stored, migrate) : stored;
    return rebuild(current, definition, mechanics, 'rules' in today ? today : undefined);
  } catch (error) {
    if (error instanceof PluginError) throw error;
    const hasOtherSchema = stored.schemaHash
      ? stored.schemaHash !== schemaHashOf(definition, mechanics)
      : error instanceof UnknownName;
    // An `InputError` is about the level, which a change to the game's code can make unreadable.
    if (!isOlder && !hasOtherSchema && !(error instanceof InputError)) throw damaged(name, error);
    // The lines of a `FileError` are those of the save's own copy of the level, which nobody can open or mend.
    const inLevel = error instanceof FileError && error.problems.find(({ severity }) => severity === 'error');
    const reason = inLevel ? `in its level, ${inLevel.message}` : messageOf(error);
    const message = `${name} is from an earlier version of ${title}, and does not fit this one: ${reason}`;
    throw new OtherVersionError(message, { cause: error });
  }
}

function rebuild<G extends Game>(
  stored: StoredGame,
  definition: GameDefinition<G>,
  mechanics: Mechanics,
  today: Setup | undefined,
): GameInPlay<G> {
  const gaps = withoutTakenMarkers(gapsToFill(stored, definition, mechanics), stored.content);
  const content = withLegendsInForce(fillContent(stored.content, gaps), definition.level.legends);
  const checker = new StoredValues(content, withDeclared(mechanics.schema, content.components));
  const rules =
    today && isSameContent(content, today.rules.content)
      ? today.rules
      : rulesOf(mechanics, checker.content());
  const options = checker.value(
    field.record(definition.options),
    stored.options,
    'options',
  ) as Setup['options'];
  const played = stored.version === 1 ? migrateMaps(stored.level, definition.level, rules) : stored.level;
  const files =
    today && holdsLevel(definition, today, played, options)
      ? today.files
      : relocated(played, definition.level);
  const level =
    rules === today?.rules && files === today.files
      ? today.level
      : orThrow((problems) => definition.level.read(files, rules, problems));
  const setup: Setup = { rules, files, level, seed: stored.seed, options };
  if (!stored.state) return { setup, game: definition.start(setup) };

  const checked = (snapshot: Snapshot) => checker.snapshot(fillEntities(snapshot, gaps));
  const readWorld = (snapshot: unknown) => checked(parseShape(snapshotShape, snapshot));
  const world = checked(stored.state.world);
  const memory = definition.readMemory?.(stored.state.memory, readWorld) ?? stored.state.memory;
  const game = resumeAt(definition, setup, { world, memory });
  // Reading the whole state now turns a missing part into a message here, not a failure in mid-game.
  game.state();
  return { setup, game };
}

function gapsToFill(stored: StoredGame, definition: GameDefinition, mechanics: Mechanics): Gap[] {
  const gapsAgainst = (content: Content) => gapsIn(stored.content, content, mechanics.schema);
  const listsNoRemovals = stored.version === 1 && SHIPPED_WITH_VERSION_1.includes(stored.game);
  const affectsPlay = ({ path }: Gap) => path[0] === 'entities' || path[1] !== 'messages';
  const removed = new Set(
    listsNoRemovals
      ? gapsAgainst(definition.builtIn.content).filter(affectsPlay).map(nameOfGap)
      : stored.content.removed,
  );
  // A recording's hashes cover its entities, so its types must stay as they were.
  const isRecording = stored.format === formatName('recording');
  const changesType = ({ path }: Gap) => path[0] === 'entities' && path.length > 2;
  return gapsAgainst(currentContentOf(definition, mechanics)).filter(
    (gap) => !removed.has(nameOfGap(gap)) && !(isRecording && changesType(gap)),
  );
}

function isSameContent(one: Content, other: Content): boolean {
  const textOf = ({ components, entities, sections, legends, renamed }: Content) =>
    JSON.stringify([components, entities, sections, legends, renamed]);
  return textOf(one) === textOf(other);
}

/** Whether stored files are a set-up's files, or an excerpt of them. */
function holdsLevel(
  definition: GameDefinition,
  today: Setup,
  stored: readonly SourceFile[],
  options: Setup['options'],
): boolean {
  const isStored = (files: readonly SourceFile[] | undefined) =>
    files?.length === stored.length &&
    files.every(({ path, text, encoding }, index) => {
      const file = stored[index]!;
      return baseName(path) === file.path && text === file.text && encoding === file.encoding;
    });
  return isStored(today.files) || isStored(definition.level.excerpt?.(today.level, options));
}
