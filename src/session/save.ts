import { formatBytes, LIMITS } from '../content/limits.js';
import { InputError, messageOf } from '../content/problems.js';
import type { GameCore } from '../game/core.js';
import type { Game, Setup } from '../game/game.js';
import type { Mechanics } from '../game/rules.js';
import { quote } from '../text/words.js';
import { type Checkpoint, checkpointOf } from './checkpoint.js';
import type { Loaded, Session } from './session.js';
import type { Storage } from './storage.js';
import { envelope, openEnvelope } from './stored-file.js';
import { restoreGame, storeGame } from './stored-game.js';

/** A save is a snapshot with its level and content, so it opens anywhere, whatever is retuned later. */
export function writeSave({ setup, game }: Loaded<Game>): string {
  return saveText(setup, checkpointOf(game));
}

function saveText(setup: Setup, checkpoint: Checkpoint): string {
  return `${JSON.stringify({ ...envelope('save'), ...storeGame(setup, checkpoint) })}\n`;
}

/** Throws an `InputError` that calls the save `name`. */
export function readSave<G extends Game>(
  text: string,
  name: string,
  definition: GameCore<G>,
  mechanics: Mechanics,
): Loaded<G> {
  const data = openEnvelope('save', text, name);
  if (!data.state) throw new InputError(`${name} is damaged: state: missing`);
  return restoreGame(data, name, definition, mechanics);
}

/** Saves under a name, unless that would destroy anything but a save of this game that this release can read. */
export function saveTo(storage: Storage, name: string, session: Session): void {
  const existing = storage.read(name);
  if (existing) requireReplaceable(existing, name, session);
  storage.write(name, writeLoadableSave(session.definition, session.setup, checkpointOf(session.game)));
}

function requireReplaceable(existing: string, name: string, { definition }: Session): void {
  try {
    const { game } = openEnvelope('save', existing, name);
    if (game !== definition.schema.game) throw new InputError(`${name} is a game of ${quote(String(game))}`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}, so it is left as it is; choose another name`);
  }
}

/** Throws an `InputError` if the save would not open: a plugin can store, say, the name of no entity type. */
export function writeLoadableSave(definition: GameCore, setup: Setup, checkpoint: Checkpoint): string {
  try {
    const text = saveText(setup, checkpoint);
    if (new Blob([text]).size > LIMITS.saveBytes) {
      throw new Error(`it would be larger than the limit of ${formatBytes(LIMITS.saveBytes)}`);
    }
    readSave(text, 'its state', definition, setup.rules);
    return text;
  } catch (error) {
    throw new InputError(`the game was not saved, since ${messageOf(error)}`, { cause: error });
  }
}
