import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkIcons } from '../content/icons.js';
import { InputError, Problems } from '../content/problems.js';
import { hashText } from '../engine/ecs/hash.js';
import { AccessError } from '../node/files.js';
import { openInBrowser } from '../node/page/browser.js';
import { isExportedPage } from '../node/page/html.js';
import { writeAtomically } from '../node/saves/atomic-write.js';
import { readIfPresent } from '../node/saves/file-storage.js';
import { savesFolder } from '../node/saves/user-saves.js';
import { print, printToStderr } from '../node/terminal/output.js';
import { pageOf } from '../project/page.js';
import { UsageError } from '../project/usage.js';
import { writeSave } from '../session/save.js';
import { EXIT } from './failure.js';
import { type Prepared, prepare, type SetupFlags } from './play/play-setup.js';
import { seedFromEnvironment } from './seed.js';

export interface ExportFlags extends SetupFlags {
  readonly out?: string;
}

export async function exportGame(words: readonly string[], flags: ExportFlags): Promise<number> {
  const { out } = flags;
  if (!out) throw new UsageError('name the file to write, as in: --out game.html');
  requireReplaceable(out);
  const prepared = await prepare(words, flags);
  const page = await pageFor(prepared, flags);
  writePage(out, page);
  print(`${out}: ${prepared.project.definition.title}, ${Math.ceil(Buffer.byteLength(page) / 1000)} KB\n`);
  return EXIT.success;
}

/** The same command always writes to the same file, since a browser may keep autosaves by a page's path. */
export async function playInBrowser(words: readonly string[], flags: SetupFlags): Promise<number> {
  const prepared = await prepare(words, flags);
  const { project, named } = prepared;
  const choice = named.length > 0 ? `-${hashText(named.map((path) => resolve(path)).join('\n'))}` : '';
  const path = join(savesFolder(), '..', 'pages', `${project.definition.name}${choice}.html`);
  writePage(path, await pageFor(prepared, flags));
  const { href } = pathToFileURL(path);
  print(`${href}\n`);
  printToStderr('If no browser opens, open that address in one.\n');
  openInBrowser(href);
  return EXIT.success;
}

function pageFor({ project, mods, proposal, named, loaded }: Prepared, flags: SetupFlags): Promise<string> {
  const { definition, own } = project;
  const problems = new Problems();
  for (const file of [...(own ? definition.builtIn.sources : []), ...mods.yaml]) checkIcons(file, problems);
  printToStderr(problems.format());
  const source = {
    title: definition.title,
    game: own ? { path: own.entry.path } : { name: definition.name },
    pluginPaths: mods.plugins.map(({ path }) => path),
    proposal,
    named: named.map((path) => basename(resolve(path))),
    seed: flags.seed ?? seedFromEnvironment(),
    save: loaded && writeSave(loaded),
  };
  return pageOf(source, join(__dirname, 'web'));
}

function requireReplaceable(path: string): void {
  const text = existsSync(path) && statSync(path).isFile() ? readIfPresent(path) : undefined;
  if (!text || isExportedPage(text)) return;
  throw new InputError(`${path} is not an exported game, so it is left as it is; export to another file`);
}

function writePage(path: string, page: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw new AccessError(path, 'write', error);
  }
  writeAtomically(path, page);
}
