import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../../content/problems.js';
import { requirePlainName, type SaveStorage } from '../../../session/storage.js';

/** Begins a compressed text. Format version 1 stored plain JSON. */
const COMPRESSED = 'deflate:';

/**
 * The part of `localStorage` whose keys have a prefix. A browser gives all pages of one site about five million
 * characters between them, so texts are compressed.
 */
export class BrowserStorage implements SaveStorage {
  constructor(private readonly prefix: string) {}

  read(name: string): string | undefined {
    const stored = using((storage) => storage.getItem(this.prefix + name));
    if (!stored?.startsWith(COMPRESSED)) return stored ?? undefined;
    try {
      return strFromU8(inflateSync(strToU8(atob(stored.slice(COMPRESSED.length)), true)));
    } catch (error) {
      throw new InputError(`${name} is damaged in this browser's storage`, { cause: error });
    }
  }

  write(name: string, text: string): void {
    requirePlainName(name);
    const packed = btoa(strFromU8(deflateSync(strToU8(text), { level: 3 }), true));
    using((storage) => storage.setItem(this.prefix + name, COMPRESSED + packed));
  }

  remove(name: string): void {
    using((storage) => storage.removeItem(this.prefix + name));
  }

  /** Storage that the browser refuses has nothing in it. */
  list(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length)).sort();
    } catch {
      return [];
    }
  }
}

/** What the player should know about where this browser keeps saves, if anything. */
export function storageNote(): string | undefined {
  if (location.protocol !== 'file:' || !navigator.userAgent.includes('Firefox/')) return undefined;
  return 'Firefox keeps saves for this file alone, so a renamed or moved page will not find them. To take a game along, use “Download save”.';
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
