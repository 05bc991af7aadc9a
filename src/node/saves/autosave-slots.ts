import { copyFileSync, existsSync, renameSync, statSync } from 'node:fs';
import { InputError } from '../../content/problems.js';
import { removeAbandonedDrafts } from './atomic-write.js';
import { pathIn, readIfPresent, writeIn } from './file-storage.js';

const MOST_SLOTS = 99;
const EARLIER_GAMES_KEPT = 9;

/** A slot as it was when this process last looked at it. */
export interface Slot {
  readonly name: string;
  readonly path: string;
  /** Changes with every write. Nothing while the slot is empty. */
  readonly version: string | undefined;
  readonly savedAt: Date;
}

/** The slots of one choice of game, level and mods: `NAME`, and `NAME-2` and so on when that is taken. */
export class AutosaveSlots {
  constructor(
    private readonly folder: string,
    private readonly firstName: string,
  ) {
    removeAbandonedDrafts(folder);
  }

  all(): Slot[] {
    return Array.from({ length: MOST_SLOTS }, (_, index) => {
      return this.lookAt(index === 0 ? this.firstName : `${this.firstName}-${index + 1}`);
    });
  }

  read(slot: Slot): string {
    return readIfPresent(slot.path) ?? '';
  }

  /**
   * Writes to `wanted`, unless another process has written there since, and else to an empty slot. Gives
   * the slot that it used. With `keepsOld`, the game that it replaces is set aside.
   */
  write(wanted: Slot | undefined, text: string, keepsOld: boolean): Slot {
    const isOurs = wanted && this.lookAt(wanted.name).version === wanted.version;
    const slot = isOurs ? wanted : this.all().find(({ version }) => version === undefined);
    if (!slot) throw new InputError(`All ${MOST_SLOTS} of its slots in ${this.folder} are taken.`);
    writeIn(this.folder, slot.name, text, keepsOld ? () => this.setAside(slot) : undefined);
    return this.lookAt(slot.name);
  }

  private lookAt(name: string): Slot {
    const path = pathIn(this.folder, name);
    const file = existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    const version = file && `${file.ino} ${file.size} ${file.mtimeMs}`;
    return { name, path, version, savedAt: file?.mtime ?? new Date(0) };
  }

  /** Starting anew by mistake should not cost the game before, so that becomes `-previous-1`, and so on. */
  private setAside({ name, path }: Slot): void {
    const pathOf = (age: number) => pathIn(this.folder, `${name}-previous-${age}`);
    let firstFree = 1;
    while (firstFree < EARLIER_GAMES_KEPT && existsSync(pathOf(firstFree))) firstFree++;
    for (let age = firstFree; age > 1; age--) renameSync(pathOf(age - 1), pathOf(age));
    // A copy, so that the slot is never empty.
    copyFileSync(path, pathOf(1));
  }
}
