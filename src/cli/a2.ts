import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

// Starts a2-main.ts from the bytecode that the build has kept, since compiling it takes longer than all
// the rest of start-up. V8 passes over a cache that another version has made, and compiles as usual.

function readCache(): Buffer | undefined {
  try {
    return readFileSync(`${__dirname}/a2.cache`);
  } catch {
    return undefined;
  }
}

const filename = `${__dirname}/a2.main.js`;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readCache() });
script.runInThisContext()(require);
