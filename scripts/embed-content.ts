// Checks each game's YAML as a mod would be checked, and embeds the result with the game's levels in
// src/generated/, so that the programs parse no YAML at start-up and run from any folder.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { compileContent } from '../src/content/mods/compile.js';
import { orThrow } from '../src/content/problems.js';
import { withMessages } from '../src/game/rules.js';
import { readSource } from '../src/node/files.js';
import { schemas } from './schemas.js';

const CLASSES_LEVEL = ['configs/dungeon_config.txt', 'configs/story_config.txt'];

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => `${folder}/${name}`);
}

/** JSON.parse reads data faster than the JavaScript parser does. */
function literal(value: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

export default function embedContent(): void {
  for (const schema of schemas) {
    const { game } = schema;
    const sources = filesIn(`configs/${game}`)
      .filter((path) => path.endsWith('.yaml'))
      .map((path) => readSource(path));
    const levelPaths = game === 'classes' ? CLASSES_LEVEL : filesIn(`configs/${game}/levels`);
    const levels = levelPaths.map((path) => readSource(path));
    const { content } = orThrow((problems) =>
      compileContent(withMessages(schema), { base: sources, mods: [] }, problems),
    );
    const lines = [
      `// Generated from configs/ by build.mjs.`,
      `import type { BuiltInContent } from '../content/schema.js';`,
      `import type { SourceFile } from '../content/source.js';`,
      `export const builtIn: BuiltInContent = ${literal({ content, sources })};`,
      `export const levels: readonly SourceFile[] = ${literal(levels)};`,
    ];
    writeFileSync(`src/generated/${game}.ts`, `${lines.join('\n')}\n`);
  }
}
