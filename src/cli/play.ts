import { isatty } from 'node:tty';
import type { GameDefinition } from '../game/definition.js';
import { refused } from '../game/game.js';
import type { Dialog } from '../game/line-play.js';
import { PlayHost } from '../node/saves/play-host.js';
import { recordingTo } from '../node/saves/record-file.js';
import { progressStorage, projectAutosaves, projectSaves, withPaths } from '../node/saves/user-saves.js';
import { randomSeed, seedFromEnvironment } from '../node/seed.js';
import { STDIN, STDOUT } from '../node/terminal/blocking-io.js';
import { LINE_TOO_LONG, runDialog } from '../node/terminal/line-driver.js';
import { escapeInJson, Output, print, printToStderr } from '../node/terminal/output.js';
import { endBySignal, hasTerminal, processTerminal, runScreen } from '../node/terminal/screen-driver.js';
import { autosaveNames, storageNameOf } from '../project/identity.js';
import { prepare, type SetupFlags } from '../project/setup.js';
import { jsonDialog, jsonLine } from '../session/json-dialog.js';
import { Progress } from '../session/levels/progress.js';
import type { Offer } from '../ui/host.js';
import { lineDialog } from '../ui/lines/dialog.js';
import { Shell } from '../ui/shell/shell.js';
import { EXIT } from './failure.js';
import { askToResume, offerOf } from './resume.js';

export interface PlayFlags extends SetupFlags {
  readonly plain?: boolean;
  readonly web?: boolean;
  readonly record?: string;
}

export async function play(words: readonly string[], flags: PlayFlags): Promise<number> {
  if (flags.web) return (await import('./export.js')).playInBrowser(words, flags);
  const { project, proposal, named, loaded } = await prepare(words, flags);
  const { definition } = project;
  const isFullScreen = !flags.json && !flags.plain && hasTerminal();
  const saves = withPaths(projectSaves(definition.name, () => storageNameOf(project)));
  const host = new PlayHost(definition, proposal, saves, isFullScreen);
  if (isFullScreen && (flags.seed ?? seedFromEnvironment()) === undefined) host.nextSeed = randomSeed;
  if (flags.record !== undefined) host.appendToRecording = recordingTo(flags.record);
  if (!flags.json && isatty(STDIN) && isatty(STDOUT)) {
    const { name, earlierName } = autosaveNames(project, named);
    host.slots = projectAutosaves(storageNameOf(project), name, earlierName);
    host.progress = new Progress(progressStorage(storageNameOf(project)), name, host.notify);
  }
  if (loaded) host.resume(loaded, 'save');

  const offer = offerOf(definition, host, flags.seed);
  if (flags.json) playJson(host);
  else if (isFullScreen) await playFullScreen(definition, host, offer);
  else playPlain(definition, host, offer);
  return EXIT.success;
}

function playJson(host: PlayHost): void {
  const session = host.resumed ?? host.begin(host.proposal.options);
  printToStderr(`seed ${session.setup.seed}\n`);
  const output = new Output(escapeInJson);
  const refuseLine = () => output.write(jsonLine(session, refused('LineTooLong', LINE_TOO_LONG)));
  runDialog(jsonDialog(session, output.write), output, refuseLine);
}

function playPlain(definition: GameDefinition, host: PlayHost, offer: Offer | undefined): void {
  const { linePlay } = definition;
  const output = new Output();
  function* dialog(): Dialog {
    if (offer && (yield* askToResume(offer))) offer.resume();
    printToStderr(`seed ${host.resumed?.setup.seed ?? host.proposal.seed}\n${linePlay?.note ?? ''}`);
    const game = lineDialog(definition, host, output.write);
    for (let state = game.next(); !state.done; state = game.next(yield)) {
      for (const notice of host.takeNotices()) printToStderr(`warning: ${notice}\n`);
    }
  }
  runDialog(dialog(), output);
}

async function playFullScreen(
  definition: GameDefinition,
  host: PlayHost,
  offer: Offer | undefined,
): Promise<void> {
  const screen = new Shell(definition, host, offer);
  let signal: NodeJS.Signals | undefined;
  try {
    signal = await runScreen(screen, processTerminal(), () => host.autosave?.flush());
  } finally {
    for (const notice of host.takeNotices()) printToStderr(`warning: ${notice}\n`);
    if (host.current) printToStderr(`seed ${host.current.setup.seed}\n`);
    if (host.autosave?.savedAs) {
      printToStderr(`Saved as ${host.autosave.savedAs}. The next start offers to go on.\n`);
    }
  }
  if (signal) endBySignal(signal);
  else print(screen.farewell());
}
