import { InputError } from '../content/problems.js';
import { quote, suggestion } from '../text/words.js';
import { readSave, saveTo } from './save.js';
import type { Session } from './session.js';
import type { Storage } from './storage.js';

export interface Reply {
  /** `replaced`: the session now holds another game, which should be shown afresh. */
  readonly outcome: 'saved' | 'replaced' | 'failed';
  readonly message: string;
}

/** Carries out `save [NAME]`, `load [NAME]` or `undo`, for any game. Any other line gives nothing. */
export function runSessionCommand(session: Session, storage: Storage, line: string): Reply | undefined {
  const [, word, rest = ''] = line.trim().match(/^(save|load|undo)(?:\s+(.*))?$/is) ?? [];
  if (!word) return undefined;
  const name = rest || `quicksave-${session.definition.schema.game}`;
  try {
    if (word.toLowerCase() === 'undo') return undo(session, rest);
    if (word.toLowerCase() === 'load') return load(session, storage, name);
    saveTo(storage, name, session);
    return { outcome: 'saved', message: `Saved as ${name}.` };
  } catch (error) {
    if (error instanceof InputError) return { outcome: 'failed', message: error.message };
    throw error;
  }
}

export function readStored(storage: Storage, name: string): string {
  const text = storage.read(name);
  if (text === undefined) {
    throw new InputError(`there is no save ${quote(name)}${suggestion(name, storage.list())}`);
  }
  return text;
}

function load(session: Session, storage: Storage, name: string): Reply {
  session.load(readSave(readStored(storage, name), name, session.definition, session.setup.rules));
  return { outcome: 'replaced', message: `Loaded ${name}.` };
}

function undo(session: Session, rest: string): Reply {
  if (rest !== '') return { outcome: 'failed', message: 'undo takes no parameters.' };
  if (!session.undo()) return { outcome: 'failed', message: 'There is nothing to undo.' };
  return { outcome: 'replaced', message: 'The last action is undone.' };
}
