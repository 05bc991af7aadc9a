import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/programs.js';

/** A template's game, with its files read from its folder. */
export function withOwnFiles(game, template) {
  return game.withFiles((path) => [
    { path, text: readFileSync(join(ROOT, 'examples', template, path), 'utf8') },
  ]);
}
