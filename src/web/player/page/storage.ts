import { InputError } from '../../../content/problems.js';
import { requirePlainName, type Storage } from '../../../session/storage.js';

/** A part of `localStorage`. All pages that are opened from disk share that, hence the prefix. */
export class BrowserStorage implements Storage {
  constructor(private readonly prefix: string) {}

  read(name: string): string | undefined {
    return using((storage) => storage.getItem(this.prefix + name)) ?? undefined;
  }

  write(name: string, text: string): void {
    requirePlainName(name);
    using((storage) => storage.setItem(this.prefix + name, text));
  }

  remove(name: string): void {
    using((storage) => storage.removeItem(this.prefix + name));
  }

  /** Storage that is refused has nothing in it. */
  list(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length)).sort();
    } catch {
      return [];
    }
  }
}

function using<T>(use: (storage: typeof localStorage) => T): T {
  try {
    return use(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    const reason = isFull
      ? "This browser's storage is full."
      : 'This browser does not let the page store anything.';
    throw new InputError(reason, { cause: error });
  }
}
