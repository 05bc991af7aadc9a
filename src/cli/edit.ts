import { join } from 'node:path';
import { openInBrowser } from '../node/page/browser.js';
import { print, printToStderr } from '../node/terminal/output.js';
import { serveWorkbench } from '../project/workbench/serve.js';
import { EXIT } from './failure.js';

export interface EditFlags {
  readonly port?: number;
  readonly open: boolean;
}

/** Returns as soon as the server listens. The server runs until Ctrl-C. */
export async function edit(folder: string | undefined, { port, open }: EditFlags): Promise<number> {
  const { address } = await serveWorkbench(folder, port, join(__dirname, '..'));
  print(`${address}\n`);
  printToStderr('The workbench is at that address until you press Ctrl-C.\n');
  if (open) openInBrowser(address);
  return EXIT.success;
}
