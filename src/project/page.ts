import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baseName } from '../content/source.js';
import { hashText } from '../engine/ecs/hash.js';
import type { StartRequest } from '../game/start.js';
import { pageHtml } from '../node/page/html.js';
import { iconsUsed } from '../node/page/icons.js';
import { bundlePage, type GameCode } from '../node/page/script.js';
import type { Notice, PageData } from '../web/page-data.js';

/** A game that has been read and checked, to be made into a page. */
export interface PageSource extends GameCode {
  readonly title: string;
  readonly proposal: Pick<StartRequest, 'files' | 'options' | 'given' | 'levelWasChosen'> & {
    readonly rules: Pick<StartRequest['rules'], 'content'>;
  };
  readonly presentation: PageData['presentation'];
  readonly storage: PageData['storage'];
  /** Without one, each game gets its own. */
  readonly seed: number | undefined;
  readonly save?: string | undefined;
}

/** The HTML of a page. It holds no path of this machine. `assets` is dist/web/. */
export async function pageOf(source: PageSource, assets: string): Promise<string> {
  const { transform } = await import('esbuild');
  const { title, proposal, presentation, storage, seed, save } = source;
  const { rules, options, given, levelWasChosen } = proposal;
  const read = (name: string) => readFileSync(join(assets, name), 'utf8');
  const script = await bundlePage(source, assets);
  const style = await transform(read('style.css'), { loader: 'css', minify: true });

  const files = proposal.files.map((file) => ({ ...file, path: baseName(file.path) }));
  const start = { content: rules.content, files, options, seed, save };
  const notices = JSON.parse(read('notices.json')) as { files: string[]; notice: Notice }[];
  const data: PageData = {
    ...start,
    given,
    levelWasChosen,
    storage,
    presentation,
    edition: hashText(JSON.stringify(start)),
    icons: iconsUsed(rules.content, script, assets),
    notices: notices
      .filter((bundled) => bundled.files.some((file) => script.assetsUsed.includes(file)))
      .map(({ notice }) => notice),
  };
  return pageHtml({ title, style: style.code, script: script.text, data });
}
