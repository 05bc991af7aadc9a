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
