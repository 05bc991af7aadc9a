import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modJsonSchema } from '../content/json-schema.js';
import { InputError } from '../content/problems.js';
import { accessing, makeFolderFor } from '../node/files.js';
import { listOf, quote, suggestion } from '../text/words.js';
import { schemaForEditors } from './explain.js';
import { gameFileIn, isFile } from './folder.js';
import { ID_FILE, newIdText } from './identity.js';
import { compileMods, runMods } from './mods.js';
import { type Project, projectIn } from './project.js';
import { UsageError } from './usage.js';

/** The templates' YAML names it in its first line, for an editor's completion. */
const SCHEMA_PATH = '.undercroft/schema.json';

/** `root` is the installed package's folder. */
export function templateNames(root: string): string[] {
  return readdirSync(join(root, 'examples')).sort();
}

/** The JSON Schema of a project's YAML, with what its plugins add and its YAML declares. */
async function schemaText({ definition, modPaths }: Project): Promise<string> {
  const mods = await runMods(await compileMods(modPaths));
  return `${JSON.stringify(modJsonSchema([schemaForEditors(definition, mods)]), undefined, 2)}\n`;
}

/** Copies a template into a folder, unless that would replace any file. Gives the names of the new files. */
export async function createProject(folder: string, template: string, root: string): Promise<string[]> {
  const names = templateNames(root);
  if (!names.includes(template))
    throw new UsageError(`unknown template ${quote(template)}${suggestion(template, names)}`);
  if (isFile(folder)) throw new InputError(`${folder} is a file, and is left as it is`);
  const source = join(root, 'examples', template);
  const copied = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((name) =>
    isFile(join(source, name)),
  );
  const files = new Map<string, string | Buffer>(
    copied.sort().map((name) => [name, readFileSync(join(source, name))]),
  );
  if (gameFileIn(source)) files.set('tsconfig.json', typeScriptSettings(root));
  files.set(ID_FILE, newIdText());
  files.set(SCHEMA_PATH, await schemaText(await projectIn(source)));

  const isTaken = (name: string) =>
    existsSync(folder) && lstatSync(join(folder, name), { throwIfNoEntry: false });
  const clashes = [...new Set([...files.keys(), 'game.ts', 'game.js'])].filter(isTaken);
  if (clashes.length > 0) {
    throw new InputError(
      `${folder} already has ${listOf(clashes, 'and')}, so nothing was written; choose another folder`,
    );
  }
  for (const [name, contents] of files) writeNew(join(folder, name), contents);
  return [...files.keys()];
}

function writeNew(path: string, contents: string | Buffer): void {
  makeFolderFor(path);
  accessing(path, 'write', () => writeFileSync(path, contents, { flag: 'wx' }));
}

/** Shows an editor where `undercroft` is, since a project has nothing installed. */
function typeScriptSettings(root: string): string {
  const typesAt = (name: string) => [join(root, 'dist', 'types', `${name}.d.ts`)];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2023',
    module: 'preserve',
    types: [],
    paths: {
      undercroft: typesAt('index'),
      'undercroft/kit': typesAt('kit'),
      'undercroft/testing': typesAt('project/testing/index'),
    },
  };
  // Tiled's tilesets end in .tsx too.
  const exclude = ['node_modules', '**/*.tsx'];
  return `${JSON.stringify({ compilerOptions, exclude }, undefined, 2)}\n`;
}
