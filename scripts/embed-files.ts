// Embeds each built-in game's YAML and levels in the game's generated/ folder, so that the programs run from any folder.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { readSource } from '../src/node/files.js';

const CLASSES_LEVEL = ['configs/dungeon_config.txt', 'configs/story_config.txt'];

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => `${folder}/${name}`);
}

/** JSON.parse reads data faster than the JavaScript parser does. The annotation lets a bundle drop unused data. */
function literal(value: unknown): string {
  if (value === undefined) return 'undefined';
  return `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

export function writeContentModule(game: string, compiled?: unknown): void {
  const yamlPaths = filesIn(`configs/${game}`).filter((path) => path.endsWith('.yaml'));
  const levelPaths = game === 'classes' ? CLASSES_LEVEL : filesIn(`configs/${game}/levels`);
  const read = (paths: readonly string[]) => literal(paths.map((path) => readSource(path)));
  const lines = [
    '// Generated from configs/ by build.mjs.',
    "import type { Content, SourceFile } from 'undercroft';",
    `export const sources: readonly SourceFile[] = ${read(yamlPaths)};`,
    `export const compiled: Content | undefined = ${literal(compiled)};`,
    `export const levels: readonly SourceFile[] = ${read(levelPaths)};`,
  ];
  writeFileSync(`src/games/${game}/generated/content.ts`, `${lines.join('\n')}\n`);
}

export default function embedFiles(): void {
  for (const game of readdirSync('src/games')) writeContentModule(game);
}
