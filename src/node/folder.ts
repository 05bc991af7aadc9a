import { lstatSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceFile } from '../content/source.js';
import { accessing, readSource } from './files.js';
import { writeAtomically } from './saves/atomic-write.js';

/** The files of one folder, by name. What cannot be done throws an `AccessError`. */
export class DiskFolder {
  constructor(private readonly path: string) {}

  names(): string[] {
    return this.access('', 'read', (path) => readdirSync(path));
  }

  /** Only a regular file is read: a pipe that merely lies in the folder would be waited on for ever. */
  read(name: string): SourceFile {
    this.access(name, 'read', (path) => {
      if (!statSync(path).isFile()) throw new Error('it is not a regular file');
    });
    return readSource(join(this.path, name));
  }

  isLink(name: string): boolean {
    return this.access(name, 'read', (path) => lstatSync(path).isSymbolicLink());
  }

  write(name: string, text: string): void {
    writeAtomically(join(this.path, name), text);
  }

  remove(name: string): void {
    this.access(name, 'write', (path) => rmSync(path));
  }

  rename(name: string, newName: string): void {
    this.access(name, 'write', (path) => renameSync(path, join(this.path, newName)));
  }

  private access<T>(name: string, verb: 'read' | 'write', action: (path: string) => T): T {
    const path = join(this.path, name);
    return accessing(path, verb, () => action(path));
  }
}
