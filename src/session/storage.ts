import { InputError } from '../content/problems.js';
import { quote } from '../text/words.js';

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .()+-]{0,79}$/u;

/** Texts by name. An implementation throws an `InputError` for a name it cannot take or a failed write. */
export interface Storage {
  read(name: string): string | undefined;
  /** Replaces the whole text or, if that fails, leaves the old one. */
  write(name: string, text: string): void;
  list(): string[];
}

/** The storage of one project's saves and autosaves. */
export interface SaveStorage extends Storage {
  remove(name: string): void;
}

/** A storage that lasts as long as the program, and starts with these texts. */
export function memoryStorage(initial: Readonly<Record<string, string>> = {}): SaveStorage {
  const texts = new Map(Object.entries(initial));
  return {
    read: (name) => texts.get(name),
    write: (name, text) => void texts.set(name, text),
    remove: (name) => void texts.delete(name),
    list: () => [...texts.keys()].sort(),
  };
}

/** @internal Throws an `InputError` for a name that could be taken for a path. */
export function requirePlainName(name: string): void {
  if (NAME.test(name)) return;
  throw new InputError(
    `${quote(name)} cannot be a name here: use up to 80 letters, digits, spaces, "-", "_" and "."`,
  );
}

/**
 * Adds the saves of format version 1 to a project's own. All projects kept those in one storage, so each project
 * of that game can load them, and no project replaces them.
 */
export function withSharedSaves(own: Storage, shared: Storage, game: string): Storage {
  const readShared = (name: string) => {
    const text = shared.read(name);
    const isOtherGame = text?.match(/"game"\s*:\s*"([^"]*)"/)?.[1] !== game;
    return isOtherGame ? undefined : text;
  };
  const isListed = (name: string) => {
    try {
      return readShared(name) !== undefined;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  let sharedNames: string[] | undefined;
  return {
    read: (name) => own.read(name) ?? readShared(name),
    write: (name, text) => own.write(name, text),
    list() {
      sharedNames ??= shared.list().filter(isListed);
      return [...new Set([...own.list(), ...sharedNames])].sort();
    },
  };
}
