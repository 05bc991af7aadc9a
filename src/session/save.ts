import { InputError } from '../content/problems.js';
import type { Game, GameDefinition } from './game.js';
import { momentOf } from './moment.js';
import type { Mechanics } from './rules.js';
import type { Loaded } from './session.js';
import type { Storage } from './storage.js';
import { envelope, openEnvelope } from './stored-file.js';
import { restoreGame, storeGame } from './stored-game.js';

/** A save is a snapshot with its level and content, so it opens anywhere, whatever is retuned later. */
export function writeSave({ setup, game }: Loaded<Game>): string {
  return `${JSON.stringify({ ...envelope('save'), ...storeGame(setup, momentOf(game)) })}\n`;
}

/** Throws an `InputError` that calls the save `name`. */
export function readSave<G extends Game>(
  text: string,
  name: string,
  definition: GameDefinition<G>,
  mechanics: Mechanics,
): Loaded<G> {
  const data = openEnvelope('save', text, name);
  if (!data.state) throw new InputError(`${name} is damaged: state: missing`);
  return restoreGame(data, name, definition, mechanics);
}

/** Saves under a name, unless that would destroy anything but a save that this release can read. */
export function saveTo(storage: Storage, name: string, current: Loaded<Game>): void {
  const existing = storage.read(name);
  try {
    if (existing) openEnvelope('save', existing, name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}, so it is left as it is; choose another name`);
  }
  storage.write(name, writeSave(current));
}
