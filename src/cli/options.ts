import { InvalidArgumentError, Option } from 'commander';
import { LARGEST_SEED, parseSeed } from '../node/seed.js';
import { printToStderr } from '../node/terminal/output.js';

// Flags that several subcommands share.

export function modOption(
  flags = '--mod <file>',
  description = 'a YAML mod, a JavaScript or TypeScript plugin, or a folder of them; repeat it for more',
): Option {
  return new Option(flags, description).argParser((path, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    path,
  ]);
}

export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser((text) => {
    const seed = /\d/.test(text) ? parseSeed(text) : undefined;
    if (seed === undefined) throw new InvalidArgumentError('A seed is a whole number.');
    if (BigInt(text) !== BigInt(seed)) {
      printToStderr(`warning: a seed is from 0 to ${LARGEST_SEED}, so ${text.trim()} is taken as ${seed}\n`);
    }
    return seed;
  });
}

/** A flag that takes a whole number from 1 up. */
export function countOption(flags: string, description: string, most = Infinity): Option {
  return new Option(flags, description).argParser((text) => {
    if (!/^0*[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
    if (Number(text) > most) throw new InvalidArgumentError(`The limit is ${most}.`);
    return Number(text);
  });
}

/** One week, since a timer cannot wait much longer. */
const MOST_SECONDS = 604_800;

/** A flag that takes a time above 0, such as `0.5`. */
export function secondsOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text) => {
    const seconds = /^[\d.]+$/.test(text) ? Number(text) : 0;
    if (!(seconds > 0)) throw new InvalidArgumentError('Give a number of seconds above 0.');
    if (seconds > MOST_SECONDS) throw new InvalidArgumentError(`The limit is ${MOST_SECONDS}.`);
    return seconds;
  });
}
