import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hashText } from '../engine/ecs/hash.js';
import { openInBrowser, pathForBrowser } from '../node/page/browser.js';
import { requireReplaceablePage, writePage } from '../node/page/write.js';
import { savesFolder } from '../node/saves/user-saves.js';
import { seedFromEnvironment } from '../node/seed.js';
import { print, printToStderr } from '../node/terminal/output.js';
import { pageOf } from '../project/page.js';
import { type Prepared, prepare, type SetupFlags } from '../project/setup.js';
import { UsageError } from '../project/usage.js';
import { EXIT } from './failure.js';

export interface ExportFlags extends SetupFlags {
  readonly out?: string;
}

export async function exportGame(words: readonly string[], flags: ExportFlags): Promise<number> {
  const { out } = flags;
  if (!out) throw new UsageError('name the file to write, as in: --out game.html');
  requireReplaceablePage(out);
  const prepared = await prepare(words, flags);
  const page = await pageFor(prepared, flags);
  const size = writePage(out, page);
  print(`${out}: ${prepared.project.definition.title}, ${Math.ceil(size / 1000)} KB\n`);
  return EXIT.success;
}

/** The same command always writes to the same file, since a browser may keep autosaves by a page's path. */
export async function playInBrowser(words: readonly string[], flags: SetupFlags): Promise<number> {
  const prepared = await prepare(words, flags);
  const { project, named } = prepared;
  const choice = named.length > 0 ? `-${hashText(named.map((path) => resolve(path)).join('\n'))}` : '';
  const path = pathForBrowser(join(savesFolder(), '..', 'pages', `${project.definition.name}${choice}.html`));
  writePage(path, await pageFor(prepared, flags));
  const { href } = pathToFileURL(path);
  print(`${href}\n`);
  printToStderr('If no browser opens, open that address in one.\n');
  openInBrowser(href);
  return EXIT.success;
}

function pageFor(prepared: Prepared, { seed = seedFromEnvironment() }: SetupFlags): Promise<string> {
  return pageOf(prepared, seed, join(__dirname, 'web'));
}
