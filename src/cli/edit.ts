import { join } from 'node:path';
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

/** A browser keeps unsaved text by port, so the same ones are tried each time. Then any free one will do. */
const USUAL_PORTS = [21_320, 21_321, 21_322, 21_323, 0];

/** It returns while the server runs on, until Ctrl-C. */
export async function edit(folder: string | undefined, { port, open }: EditFlags): Promise<number> {
  const { address } = await serveWorkbench(folder, port, join(__dirname, '..'));
  print(`${address}\n`);
  printToStderr('The workbench is at that address until you press Ctrl-C.\n');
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
  const ports = port === undefined ? USUAL_PORTS : [port];
  let isTaken = false;
  for (const each of ports) {
    try {
      return await serveLocally(each, (visit) => workbench.answer(visit));
    } catch (error) {
      isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    }
  }
  throw new InputError(
    `port ${ports[0]} ${isTaken ? 'is in use' : 'cannot be opened'}; choose another with --port`,
  );
}
