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

export function memoryStorage(initial: Readonly<Record<string, string>> = {}): Storage {
  const texts = new Map(Object.entries(initial));
  return {
    read: (name) => texts.get(name),
    write: (name, text) => void texts.set(name, text),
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
