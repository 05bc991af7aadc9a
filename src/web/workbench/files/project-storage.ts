/** One project's part of the browser's storage: JSON values by name. If storage is refused, nothing is kept. */
export class ProjectStorage {
  private readonly prefix: string;

  constructor(
    folder: string,
    private readonly open: () => Storage = () => localStorage,
  ) {
    this.prefix = `undercroft-workbench|${folder}|`;
  }

  names(): string[] {
    const keys = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index)!),
    );
    return (keys ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
  }

  get<T>(name: string): T | undefined {
    return this.attempt((storage) => JSON.parse(storage.getItem(this.prefix + name) ?? 'null')) ?? undefined;
  }

  /** Returns false if the value could not be kept. `undefined` removes the value. */
  set(name: string, value: unknown): boolean {
    const key = this.prefix + name;
    const write = (storage: Storage) => {
      if (value === undefined) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(value));
      return true;
    };
    return this.attempt(write) ?? false;
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}
