import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import * as builtIn from '../../src/project/workbench/games.js';
import { serveWorkbench } from '../../src/project/workbench/serve.js';
import { Builder } from '../../src/web/workbench/build/builder.js';
import { Client } from '../../src/web/workbench/client.js';
import { ROOT, read } from '../support/programs.js';

export const DUNGEON = 'DUNGEON\n1:5,4;D:4,1:0;Z:2,4:1;L:1,5:1;\n';

export function templateFiles(name) {
  const source = join(ROOT, 'examples', name);
  return Object.fromEntries(readdirSync(source).map((file) => [file, read(source, file)]));
}

/** A server in this process, and a client with its token. */
export async function serve(path) {
  const server = await serveWorkbench(path, 0, ROOT);
  let closing: Promise<void> | undefined;
  const stop = () => (closing ??= server.close());
  onTestFinished(stop);
  const address = new URL(server.address);
  return { address, stop, client: new Client(`${address.origin}/${address.searchParams.get('token')}/`) };
}

export const sourcesOf = (texts) => Object.entries<string>(texts).map(([path, text]) => ({ path, text }));

/** What the page makes of these texts. */
export function build(texts, code = {}, builder = new Builder(builtIn)) {
  return builder.build(sourcesOf(texts), { plugins: [], scripts: [], findings: [], ...code });
}

export function edited(text, edits) {
  return edits
    .toSorted((a, b) => a.from - b.from)
    .reduceRight((result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to), text);
}
