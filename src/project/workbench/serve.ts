import { InputError } from '../../content/problems.js';
import { errorCode } from '../../node/terminal/blocking-io.js';
import { type LocalServer, serveLocally } from '../../node/workbench/server.js';
import { isFile } from '../folder.js';
import { UsageError } from '../usage.js';
import { WorkbenchApi } from './api.js';

/** A browser keeps unsaved text by port, so the same ports are tried each time. 0 is any free port. */
const USUAL_PORTS = [21_320, 21_321, 21_322, 21_323, 0];

/** `root` is the installed package's folder. */
export async function serveWorkbench(
  folder: string | undefined,
  port: number | undefined,
  root: string,
): Promise<LocalServer> {
  if (folder !== undefined && isFile(folder)) throw new UsageError(`${folder} is a file; name its folder`);
  const workbench = new WorkbenchApi(folder, root);
  const ports = port === undefined ? USUAL_PORTS : [port];
  let isTaken = false;
  for (const each of ports) {
    try {
      return await serveLocally(each, (checked) => workbench.answer(checked));
    } catch (error) {
      isTaken = errorCode(error) === 'EADDRINUSE';
    }
  }
  throw new InputError(
    `port ${ports[0]} ${isTaken ? 'is in use' : 'cannot be opened'}; choose another with --port`,
  );
}
