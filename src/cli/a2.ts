import { Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { builtInRules, type Rules } from '../game/rules.js';
import { defineClasses } from '../games/classes/define-classes.js';
import { readDungeon } from '../games/classes/level/read-dungeon.js';
import { readStory } from '../games/classes/level/story.js';
import { playByLines } from '../games/classes/view/text/line-dialog.js';
import { AccessError, readSource, tryWriting } from '../node/files.js';
import { randomSeed, seedFromEnvironment } from '../node/seed.js';
import { runDialog } from '../node/terminal/line-driver.js';
import { Output, print, printToStderr } from '../node/terminal/output.js';
import { reportFailure } from './failure.js';

// `a2 DUNGEON STORY`: Dungeons & Classes exactly as specified, with no flags and no further commands.

const EXIT = { success: 0, outOfMemory: 1, wrongParameters: 2, invalidFile: 3 } as const;

type Reader<T> = (file: SourceFile, rules: Rules, problems: Problems) => T | undefined;

function readReporting<T>(path: string, read: Reader<T>, rules: Rules): T | undefined {
  try {
    const problems = new Problems();
    const result = read(readSource(path), rules, problems);
    printToStderr(problems.format());
    return result;
  } catch (error) {
    if (!(error instanceof AccessError)) throw error;
    printToStderr(`${error.message}\n`);
    return undefined;
  }
}

function main([dungeonPath, storyPath, ...surplus]: string[]): number {
  if (dungeonPath === undefined || storyPath === undefined || surplus.length > 0) {
    print('Error: Wrong number of parameters!\n');
    return EXIT.wrongParameters;
  }
  const classes = defineClasses({});
  const rules = builtInRules(classes);
  const dungeon = readReporting(dungeonPath, readDungeon, rules);
  const story = readReporting(storyPath, readStory, rules);
  if (!dungeon || !story) {
    print(`Error: Invalid file (${dungeon ? storyPath : dungeonPath})!\n`);
    return EXIT.invalidFile;
  }

  const level = { dungeon, story };
  const seed = seedFromEnvironment() ?? randomSeed();
  // With no mods, the only foreign text is the story's and the names, which are made printable once.
  const output = new Output((text) => text);
  const dialog = playByLines({
    rules,
    level,
    write: output.write,
    writeFile: tryWriting,
    begin(party) {
      const game = classes.start({ rules, files: [], level, seed, options: { party } });
      return { game, submit: (line, audience) => game.step(line, audience?.sink) };
    },
  });
  runDialog(dialog, output);
  return EXIT.success;
}

function isFailedAllocation(error: unknown): boolean {
  return error instanceof RangeError && /allocation failed|Invalid (string|array) length/.test(error.message);
}

try {
  process.exitCode = main(process.argv.slice(2));
} catch (error) {
  if (isFailedAllocation(error)) print('Error: Not enough memory!\n');
  process.exitCode = isFailedAllocation(error) ? EXIT.outOfMemory : reportFailure(error);
}
