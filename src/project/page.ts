import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkIcons } from '../content/icons.js';
import { Problems } from '../content/problems.js';
import { baseName } from '../content/source.js';
import { hashText } from '../engine/ecs/hash.js';
import { presentationOf } from '../game/presentation.js';
import { pageHtml } from '../node/page/html.js';
import { iconsUsed } from '../node/page/icons.js';
import { bundlePage } from '../node/page/script.js';
import { printToStderr } from '../node/terminal/output.js';
import { writeSave } from '../session/save.js';
import { contentToStore } from '../session/stored/game.js';
import type { Notice, PageData } from '../web/page-data.js';
import { inlineAssets } from './assets.js';
import { pageStorageOf } from './identity.js';
import { reporting } from './mods.js';
import type { Prepared } from './setup.js';

/**
 * The HTML of a game's page, which holds no path of the author's machine. Without a seed, each game in the page gets
 * its own. `assets` is dist/web/.
 */
export async function pageOf(prepared: Prepared, seed: number | undefined, assets: string): Promise<string> {
  const { project, mods, proposal, named, loaded } = prepared;
  const { definition, own } = project;
  const { options, given, levelWasChosen } = proposal;
  const problems = new Problems();
  for (const file of [...(own ? definition.builtIn.sources : []), ...mods.yaml]) checkIcons(file, problems);
  printToStderr(problems.format());
  const written = presentationOf(definition, prepared.moddedContent(), proposal.level);
  const presentation = reporting((found) => inlineAssets(written, found));
  const storage = pageStorageOf(project, named);

  const { transform } = await import('esbuild');
  const read = (name: string) => readFileSync(join(assets, name), 'utf8');
  const game = own ? { path: own.entry.path } : { name: definition.name };
  const pluginPaths = mods.plugins.map(({ path }) => path);
  const script = await bundlePage({ game, pluginPaths }, assets);
  const style = await transform(read('style.css'), { loader: 'css', minify: true });

  const files = proposal.files.map((file) => ({ ...file, path: baseName(file.path) }));
  const content = contentToStore(definition, proposal.rules);
  const save = loaded && writeSave({ definition, ...loaded });
  const start = { content, files, options, seed, save };
  const notices = JSON.parse(read('notices.json')) as { files: string[]; notice: Notice }[];
  const data: PageData = {
    ...start,
    given,
    levelWasChosen,
    storage,
    presentation,
    edition: hashText(JSON.stringify(start)),
    icons: iconsUsed(content, script, assets),
    notices: notices
      .filter((bundled) => bundled.files.some((file) => script.assetsUsed.includes(file)))
      .map(({ notice }) => notice),
  };
  return pageHtml({ title: definition.title, style: style.code, script: script.text, data });
}
