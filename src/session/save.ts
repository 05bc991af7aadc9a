import { formatBytes, LIMITS } from '../content/limits.js';
import { InputError, messageOf } from '../content/problems.js';
import type { GameDefinition } from '../game/definition.js';
import type { Game, Setup } from '../game/game.js';
import type { Mechanics } from '../game/rules.js';
import { quote } from '../text/words.js';
import { checkpointOf, type Loaded } from './checkpoint.js';
import type { Storage } from './storage.js';
import { damaged, envelope, openEnvelope } from './stored/envelope.js';
import { OtherVersionError, restoreGame, storeGame } from './stored/game.js';

type Saveable = Loaded & { readonly definition: GameDefinition };

/** A save is a snapshot with its level and content, so it opens anywhere, whatever is retuned later. */
export function writeSave({ definition, setup, game, attempt }: Saveable): string {
  return saveText(storeGame(definition, setup, checkpointOf(game, attempt)));
}

/** `fields` are those of `storeGame`, and any more. */
export function saveText(fields: object): string {
  return `${JSON.stringify({ ...envelope('save'), ...fields })}\n`;
}

/** Throws an `InputError` that calls the save `name`. `today` is as for `restoreGame`. */
export function readSave<G extends Game>(
  text: string,
  name: string,
  definition: GameDefinition<G>,
  today: Mechanics | Setup,
): Loaded<G> {
  const data = openEnvelope('save', text, name);
  if (!data.state) throw damaged(name, 'state: missing');
  return restoreGame(data, name, definition, today);
}

/** Saves under a name. The only text that this replaces is a named save of this game that still opens. */
export function saveTo(storage: Storage, name: string, session: Saveable): void {
  const { definition, setup } = session;
  const existing = storage.read(name);
  if (existing) requireReplaceable(existing, name, session);
  storage.write(
    name,
    checkedSave(definition, setup, () => writeSave(session)),
  );
}

function requireReplaceable(existing: string, name: string, { definition, setup }: Saveable): void {
  const refusal = (reason: string) =>
    new InputError(`${reason}, so it is left as it is; choose another name`);
  let data: Record<string, unknown>;
  try {
    data = openEnvelope('save', existing, name);
  } catch (error) {
    throw error instanceof InputError ? refusal(error.message) : error;
  }
  if (data.game !== definition.schema.game) throw refusal(`${name} is a game of ${quote(String(data.game))}`);
  if (data.autosave) throw refusal(`${name} is an autosave`);
  try {
    restoreGame(data, name, definition, setup);
  } catch (error) {
    if (error instanceof OtherVersionError) throw refusal(`${name} is from another version of the game`);
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * The text that `write` gives, once it is known to open again. Throws an `InputError` if it would not: a plugin
 * can store, say, the name of no entity type.
 */
export function checkedSave(definition: GameDefinition, setup: Setup, write: () => string): string {
  try {
    const text = write();
    if (new Blob([text]).size > LIMITS.saveBytes) {
      throw new Error(`it would be larger than the limit of ${formatBytes(LIMITS.saveBytes)}`);
    }
    readSave(text, 'its state', definition, setup);
    return text;
  } catch (error) {
    throw new InputError(`the game was not saved, since ${messageOf(error)}`, { cause: error });
  }
}
