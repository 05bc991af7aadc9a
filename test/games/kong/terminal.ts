import { onTestFinished, vi } from 'vitest';
import { FolderHost } from '../../../src/games/kong/dkong/host.js';
import { DkongScreen } from '../../../src/games/kong/dkong/screen.js';
import { DiskFolder } from '../../../src/node/folder.js';
import { FixedStep } from '../../../src/ui/play/fixed-step.js';
import { folder } from '../../support/programs.js';
import { openTerminal } from '../../support/terminal.js';

/**
 * Shows a screen on the emulator, with the driver's clock held back: `frames` moves it on by hand.
 * The emulator and the reader of keys keep their real timers.
 */
export async function openHeld(screen, size = { rows: 25 }) {
  let clock = { stepMs: undefined, tick() {} };
  const spy = vi.spyOn(FixedStep.prototype, 'setStep').mockImplementation(function (stepMs) {
    clock = { stepMs, tick: this.tick };
  });
  const terminal = await openTerminal(screen, size);
  onTestFinished(async () => {
    if (terminal.state.isRaw) await terminal.close();
    spy.mockRestore();
  });
  return {
    ...terminal,
    stepMs: () => clock.stepMs,
    /** Returns what the driver wrote meanwhile. */
    async frames(count = 1) {
      const before = terminal.state.written.length;
      for (let frame = 0; frame < count && clock.stepMs !== undefined; frame++) clock.tick();
      await terminal.settle();
      return terminal.state.written.slice(before);
    },
  };
}

/** `dkong` in a folder with these files. */
export async function openDkong(files, { records = false, size = undefined } = {}) {
  const cwd = folder(files);
  const host = new FolderHost(new DiskFolder(cwd), records, () => 7);
  return { cwd, host, ...(await openHeld(new DkongScreen(host), size)) };
}
