// The browser's part of the build: what `undercroft export` makes its pages of, in dist/web/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const ICON_SET = 'node_modules/@iconify-json/game-icons/icons.json';
const NEED_NODE = ['./node', './project', './testing'];

export const ICON_NOTICE = `## Icons (CC BY 3.0)

The icons in dist/web/icons.json are from <https://game-icons.net>, by Lorc, Delapouite and the site's other
artists, by way of the npm package \`@iconify-json/game-icons\`. The player recolours and outlines them. Their
licence is <https://creativecommons.org/licenses/by/3.0/>.
`;

/** SVG path data by name. */
function readIcons() {
  const { icons, aliases } = JSON.parse(readFileSync(ICON_SET, 'utf8'));
  const pathOf = ({ body }) => Array.from(body.matchAll(/ d="([^"]+)"/g), ([, path]) => path).join('M0 0');
  return Object.fromEntries([
    ...Object.entries(icons).map(([name, icon]) => [name, pathOf(icon)]),
    ...Object.entries(aliases).map(([name, { parent }]) => [name, pathOf(icons[parent])]),
  ]);
}

/** One string, which costs a program nothing until it is split. */
export function writeIconNames() {
  const names = JSON.stringify(Object.keys(readIcons()).join(' '));
  writeFileSync('src/generated/icons.ts', `export const ICON_NAMES: string = ${names};\n`);
}

/** The entries share their chunks, so that a component is the same object in the player, a game and a plugin. */
export async function bundleWeb(bundling, manifest) {
  const library = Object.entries(manifest.exports).filter(
    ([name, { types }]) => types && !NEED_NODE.includes(name),
  );
  const result = await build({
    ...bundling,
    entryPoints: {
      page: 'src/web/player/page/main.tsx',
      style: 'src/web/player/styles/index.css',
      workbench: 'src/web/workbench/main.tsx',
      'workbench-games': 'src/project/workbench/games.ts',
      'workbench-style': 'src/web/workbench/styles/index.css',
      // An entry's code gets a chunk of its own, which a page drops if its game reads no YAML or no maps from Tiled.
      'yaml-parser': 'src/content/trees/yaml-tree.ts',
      'map-libraries': 'src/game/levels/tiled/libraries.ts',
      ...Object.fromEntries(
        readdirSync('src/games').map((game) => [`games/${game}`, `src/games/${game}/definition.ts`]),
      ),
      ...Object.fromEntries(
        library.map(([name, { types }]) => [
          `undercroft${name.slice(1)}`,
          types.replace('./dist/types/', 'src/').replace('.d.ts', '.ts'),
        ]),
      ),
    },
    outdir: 'dist/web',
    platform: 'browser',
    target: 'es2023',
    external: [],
    format: 'esm',
    splitting: true,
  });
  writeFileSync('dist/web/icons.json', JSON.stringify(readIcons()));
  writeFileSync('dist/web/notices.json', JSON.stringify(noticesOf(result.metafile)));
  return result;
}

/** Each bundled package, with the files of dist/web/ that it is in. */
function noticesOf({ outputs }) {
  const filesByFolder = new Map([['.', new Set(['page.js'])]]);
  for (const [output, { inputs }] of Object.entries(outputs)) {
    for (const input of Object.keys(inputs)) {
      const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
      if (!folder) continue;
      filesByFolder.set(
        folder,
        (filesByFolder.get(folder) ?? new Set()).add(output.replace('dist/web/', '')),
      );
    }
  }
  return [...filesByFolder].map(([folder, files]) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
    // The MPL asks only that a reader is told where to find it.
    const text =
      license === 'MPL-2.0'
        ? 'Bundled unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/'
        : readFileSync(`${folder}/${file}`, 'utf8').trim();
    return { files: [...files], notice: { name, version, license, text } };
  });
}
