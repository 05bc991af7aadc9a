import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

// Starts a2-main.ts from the bytecode that the build has kept, since compiling it takes longer than all
// the rest of start-up. V8 would take a cache from another patch release of Node and crash on it, so the
// file is named for the exact Node that made it, and any other compiles as usual.

function readCache(): Buffer | undefined {
  try {
    return readFileSync(`${__dirname}/a2.${process.version}-${process.platform}-${process.arch}.cache`);
  } catch {
    return undefined;
  }
}

const filename = `${__dirname}/a2.main.js`;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readCache() });
script.runInThisContext()(require);
