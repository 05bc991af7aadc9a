import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, relative, sep } from 'node:path';

const SNAP_BROWSERS = ['firefox', 'chromium', 'brave', 'opera', 'vivaldi'];

/** Hands an address to `BROWSER` or else to the desktop. That may well fail, so print the address too. */
export function openInBrowser(url: string): void {
  const ignore = () => {};
  const [program, ...args] = browserCommand(process.env.BROWSER ?? '', url);
  if (program) {
    spawn(program, args, { detached: true, stdio: 'ignore' }).on('error', ignore).unref();
    return;
  }
  import('open')
    .then(({ default: open }) => open(url))
    .then((child) => child.on('error', ignore))
    .catch(ignore);
}

/** `BROWSER` is a program with any arguments, among which `%s` may stand for the address. */
function browserCommand(setting: string, url: string): string[] {
  if (existsSync(setting)) return [setting, url];
  const words = (setting.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/(["'])(.*?)\1/g, '$2'),
  );
  if (words.length === 0) return [];
  return setting.includes('%s') ? words.map((word) => word.replaceAll('%s', () => url)) : [...words, url];
}

/**
 * Where to write a page that is meant for `path`. A browser that is installed as a snap, as Ubuntu's are, can read
 * no hidden folder in the home folder, so there the page goes to a visible one.
 */
export function pathForBrowser(path: string): string {
  const snapFolders = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder.endsWith('/snap/bin'));
  const hasSnap = snapFolders.some((folder) => SNAP_BROWSERS.some((name) => existsSync(join(folder, name))));
  const isHidden = relative(homedir(), path).split(sep)[0]!.startsWith('.');
  return hasSnap && isHidden ? join(homedir(), 'undercroft-pages', basename(path)) : path;
}
