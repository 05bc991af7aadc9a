import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** Hands an address to `BROWSER` or else to the desktop. It may well fail, so print the address too. */
export function openInBrowser(url: string): void {
  const program = process.env.BROWSER || (OPENERS[process.platform] ?? 'xdg-open');
  spawn(program, [url], { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}
