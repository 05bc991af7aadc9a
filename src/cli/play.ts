import { isatty } from 'node:tty';
import { refused } from '../game/game.js';
import { Autosave } from '../node/saves/autosave.js';
import { recordingTo } from '../node/saves/record-file.js';
import { STDIN, STDOUT } from '../node/terminal/blocking-io.js';
import { LINE_TOO_LONG, runDialog } from '../node/terminal/line-driver.js';
import { escapeInJson, Output, print, printToStderr } from '../node/terminal/output.js';
import { endBySignal, hasTerminal, processTerminal, runScreen } from '../node/terminal/screen-driver.js';
import { jsonDialog, jsonLine } from '../session/json-dialog.js';
import type { Dialog } from '../ui/dialog.js';
import { ResumeOffer } from '../ui/resume-offer.js';
import type { Screen } from '../ui/screen.js';
import { EXIT } from './failure.js';
import { type PlayFlags, type Prepared, prepare } from './play-setup.js';
import { askToResume, type Unfinished, unfinishedGame } from './resume.js';

export async function play(
  game: string | undefined,
  paths: readonly string[],
  flags: PlayFlags,
): Promise<number> {
  const prepared = await prepare(game, paths, flags);
  const { frontEnd, host, loaded } = prepared;
  const isFullScreen = !flags.json && !flags.plain && hasTerminal();
  if (flags.record !== undefined) host.appendToRecording = recordingTo(flags.record);
  if (!flags.json && isatty(STDIN) && isatty(STDOUT)) {
    host.autosave = new Autosave(frontEnd.definition, host.rules, {
      paths: [...paths, ...(flags.mod ?? [])],
      canDefer: isFullScreen,
      notify: host.notify,
    });
  }
  if (loaded) host.resume(loaded, 'save');

  const unfinished = unfinishedGame(prepared, flags);
  if (flags.json) playJson(prepared);
  else if (isFullScreen) await playFullScreen(prepared, unfinished);
  else playPlain(prepared, unfinished);
  return EXIT.success;
}

function playJson({ frontEnd, host }: Prepared): void {
  const session = host.resumed ?? host.begin(host.options);
  printToStderr(`seed ${session.setup.seed}\n`);
  const output = new Output(escapeInJson);
  const refuseLine = () => output.write(jsonLine(session, refused('LineTooLong', LINE_TOO_LONG)));
  const step = frontEnd.stepInJson?.bind(frontEnd, session);
  runDialog(jsonDialog(session, host.saves, output.write, step), output, refuseLine);
}

function playPlain({ frontEnd, host }: Prepared, unfinished: Unfinished | undefined): void {
  const output = new Output();
  function* dialog(): Dialog {
    if (unfinished && (yield* askToResume(unfinished))) host.resume(unfinished.saved, 'autosave');
    printToStderr(`seed ${host.resumed?.setup.seed ?? host.seed}\n`);
    const game = frontEnd.dialog(host, output.write);
    for (let state = game.next(); !state.done; state = game.next(yield)) {
      for (const notice of host.takeNotices()) printToStderr(`warning: ${notice}\n`);
    }
  }
  runDialog(dialog(), output);
}

function firstScreen({ frontEnd, host }: Prepared, unfinished: Unfinished | undefined): Screen {
  if (!unfinished) return frontEnd.screen(host);
  return new ResumeOffer({
    ...unfinished,
    open(resumes) {
      if (resumes) host.resume(unfinished.saved, 'autosave');
      return frontEnd.screen(host);
    },
  });
}

async function playFullScreen(prepared: Prepared, unfinished: Unfinished | undefined): Promise<void> {
  const { host } = prepared;
  const screen = firstScreen(prepared, unfinished);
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
  else print(screen.farewell?.() ?? '');
}
