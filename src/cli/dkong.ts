import { isatty } from 'node:tty';
import { InputError } from '../content/problems.js';
import { FolderHost } from '../games/kong/dkong/host.js';
import { Loader } from '../games/kong/dkong/loader.js';
import { DkongScreen } from '../games/kong/dkong/screen.js';
import { DiskFolder } from '../node/folder.js';
import { randomSeed, seedFromEnvironment } from '../node/seed.js';
import { STDIN } from '../node/terminal/blocking-io.js';
import { print, printToStderr } from '../node/terminal/output.js';
import { endBySignal, hasTerminal, processTerminal, runScreen } from '../node/terminal/screen-driver.js';
import { UsageError } from '../project/usage.js';
import { plural, quote, suggestion } from '../text/words.js';
import { EXIT, reportFailure } from './failure.js';

const FLAGS = ['-save', '-load', '-silent'];
const HELP_FLAGS = ['-h', '-help', '--help'];
const USAGE = 'usage: dkong [-save | -load [-silent]]';
const HELP = `${USAGE}

Plays Donkey Kong on the dkong_*.screen files of the working folder.

  -save           record the game in dkong_NAME.steps and .result, in place of the last one
  -load           watch the recordings
  -load -silent   check them against their results; the exit status is 1 if one fails

"undercroft play kong" plays the built-in levels, and "undercroft check" checks yours.
`;

function requireTerminal(advice: string): void {
  if (hasTerminal()) return;
  const fault = isatty(STDIN) ? 'standard output is not one that can show it' : 'standard input is not one';
  throw new InputError(`Donkey Kong needs a terminal, and ${fault}; ${advice}`);
}

async function play(records: boolean): Promise<number> {
  requireTerminal('"undercroft play kong --json" takes keys from a pipe');
  const host = new FolderHost(new DiskFolder('.'), records, () => seedFromEnvironment() ?? randomSeed());
  const signal = await runScreen(new DkongScreen(host), processTerminal(), () => host.flush()).finally(() => {
    for (const notice of host.notices) printToStderr(`${notice}\n`);
  });
  endBySignal(signal);
  return host.hasFailed ? EXIT.failure : EXIT.success;
}

async function load(isSilent: boolean): Promise<number> {
  const loader = new Loader(new DiskFolder('.'));
  if (isSilent) {
    loader.verify();
  } else {
    requireTerminal('add -silent to check the recordings without one');
    endBySignal(await runScreen(loader.screen()));
  }
  const { verdicts } = loader;
  const failures = verdicts.filter(({ passed }) => !passed).length;
  const total = plural(verdicts.length, 'recording');
  for (const { text } of verdicts) print(`${text}\n`);
  if (isSilent) print(failures > 0 ? `Test failed: ${failures} of ${total}.\n` : `Test passed: ${total}.\n`);
  return failures > 0 ? EXIT.failure : EXIT.success;
}

async function main(args: readonly string[]): Promise<number> {
  if (args.some((arg) => HELP_FLAGS.includes(arg))) {
    print(HELP);
    return EXIT.success;
  }
  const stray = args.find((arg) => !FLAGS.includes(arg));
  if (stray !== undefined) {
    throw new UsageError(`unknown argument ${quote(stray)}${suggestion(stray, FLAGS)}\n${USAGE}`);
  }
  const [saves, loads, isSilent] = [args.includes('-save'), args.includes('-load'), args.includes('-silent')];
  if (saves && loads) throw new UsageError(`-save and -load cannot be given together\n${USAGE}`);
  if (isSilent && !saves && !loads) throw new UsageError(`-silent goes with -load\n${USAGE}`);
  return loads ? load(isSilent) : play(saves);
}

void main(process.argv.slice(2))
  .catch(reportFailure)
  .then((exitCode) => {
    process.exitCode = exitCode;
  });
