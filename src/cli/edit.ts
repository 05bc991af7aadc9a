import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { InputError } from '../content/problems.js';
import { openInBrowser } from '../node/page/browser.js';
import { print, printToStderr } from '../node/terminal/output.js';
import { type LocalServer, serveLocally } from '../node/workbench/server.js';
import { isFile } from '../project/folder.js';
import { UsageError } from '../project/usage.js';
import { Workbench } from '../project/workbench/workbench.js';
import { EXIT } from './failure.js';
import { FAVICON, pageOf } from './page.js';

export interface EditFlags {
  readonly port?: number;
  readonly open: boolean;
}

/** Below those that the system hands out by itself. */
const USUAL_PORTS = { first: 21_000, count: 10_000 };

/** It returns while the server runs on, until Ctrl-C. */
export async function edit(folder: string | undefined, { port, open }: EditFlags): Promise<number> {
  const { address } = await serveWorkbench(folder, port, join(__dirname, '..'));
  print(`${address}\n`);
  printToStderr(`The workbench is at that address until you press Ctrl-C.\n`);
  if (open) openInBrowser(address);
  return EXIT.success;
}

/** `root` is the installed package's folder. */
export async function serveWorkbench(
  folder: string | undefined,
  port: number | undefined,
  root: string,
): Promise<LocalServer> {
  if (folder !== undefined && isFile(folder)) throw new UsageError(`${folder} is a file; name its folder`);
  const workbench = new Workbench({
    folder,
    root,
    favicon: FAVICON,
    pageOf({ title, content, files, options, levelWasChosen }, code, folderName) {
      const proposal = { rules: { content }, files, options, given: [], levelWasChosen };
      return pageOf(
        { ...code, title, proposal, named: [folderName], seed: undefined },
        join(root, 'dist', 'web'),
      );
    },
  });
  const serve = (at: number) => serveLocally(at, (visit) => workbench.answer(visit));
  return serve(port ?? usualPortOf(folder ?? '.')).catch(({ code }: NodeJS.ErrnoException) => {
    if (port === undefined) return serve(0);
    const reason = code === 'EADDRINUSE' ? 'is in use' : 'cannot be opened';
    throw new InputError(`port ${port} ${reason}; choose another, or leave out --port`);
  });
}

/** A browser keeps unsaved text by port, so a folder gets the same one each time. */
function usualPortOf(folder: string): number {
  const hash = createHash('sha256').update(resolve(folder)).digest().readUInt32BE();
  return USUAL_PORTS.first + (hash % USUAL_PORTS.count);
}
