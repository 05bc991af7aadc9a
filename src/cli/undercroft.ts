import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { print, printToStderr } from '../node/terminal/output.js';
import { hasTerminal } from '../node/terminal/screen-driver.js';
import { isSupervised, supervise } from '../node/terminal/supervisor.js';
import { isFolder } from '../project/folder.js';
import { gameUsage, takeGameName } from '../project/game-flags.js';
import { BUILT_IN_GAMES, findGame } from '../project/games.js';
import { projectNamed } from '../project/project.js';
import { EXIT, reportFailure } from './failure.js';
import { logToStderr } from './game-console.js';
import { countOption, modOption, secondsOption, seedOption } from './options.js';

declare const UNDERCROFT_VERSION: string;

const MOST_WORKERS = 256;
const MOST_STATES = 200_000_000;
const GAME = 'classes, mania, kong, or the folder of a project';

const EXAMPLES = `
Examples:
  undercroft                                  play the built-in adventure
  undercroft play classes my-dungeon.txt --party W,B --mod troll.yaml
  undercroft check my-dungeon.txt troll.yaml --draw
  undercroft simulate my-dungeon.txt --mod troll.yaml --against-base
  undercroft solve ./mine --against solutions.json
  undercroft explain zombie
  undercroft export mania --out mania.html
  undercroft new mine --template roguelike && undercroft play ./mine`;

/** For a subcommand that takes a game with its files and its own options, which only the game can read. */
function takingGame(command: Command): Command {
  let games = BUILT_IN_GAMES;
  return command
    .usage('[game] [files...] [options]')
    .argument('[game...]', `${GAME}, and then its level files`)
    .allowUnknownOption()
    .helpOption(false)
    .option('-h, --help', 'display help for command')
    .addHelpText('after', () => gameUsage(games))
    .hook('preAction', async () => {
      if (!command.opts().help) return;
      const [name] = takeGameName(command.args);
      const project = name === undefined ? undefined : await projectNamed(name);
      if (project) games = [project.definition];
      command.help();
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

/** An author's code on a full screen runs under a supervisor, so that Ctrl-C can end an endless loop. */
function canSupervise(): boolean {
  return hasTerminal() && !isSupervised();
}

function finish(exitCode: number): void {
  process.exitCode = exitCode;
}

/** Each subcommand's code is loaded only when that subcommand runs. */
function defineProgram(): Command {
  const program = new Command('undercroft')
    .description('A data-driven ECS engine for grid games. With no command it plays Dungeons & Classes.')
    .version(UNDERCROFT_VERSION)
    .configureOutput({ writeOut: print, writeErr: printToStderr })
    .showHelpAfterError('(add --help for the usage)')
    .addHelpText('after', EXAMPLES)
    .hook('preAction', (_program, subcommand) => {
      const { json, schema, tiled } = subcommand.opts();
      if (json || schema || tiled) logToStderr();
    })
    .exitOverride();

  takingGame(program.command('play'))
    .description('play a game: full-screen on a terminal, else line by line')
    .addOption(modOption())
    .addOption(seedOption('fixes all chance; overrides RAND_SEED'))
    .addOption(new Option('--plain', 'use the line prompt, even on a terminal').conflicts('json'))
    .option('--json', 'answer each line of input with a line of JSON')
    .addOption(new Option('--web', 'play in the browser').conflicts(['json', 'plain', 'record']))
    .addOption(new Option('--load <save>', 'go on from a slot or a save file').conflicts('seed'))
    .option('--record <file>', 'write a recording for replay')
    .action(async (words, flags) => {
      const isFullScreen = !flags.json && !flags.plain && !flags.web;
      const hasOwnCode = flags.mod?.length > 0 || words.some(isFolder);
      if (isFullScreen && hasOwnCode && canSupervise()) finish(await supervise());
      else finish(await (await import('./play.js')).play(words, flags));
    });

  takingGame(program.command('export'))
    .description('write a game as one HTML file that plays in any browser')
    .addOption(modOption())
    .addOption(seedOption('fixes all chance; without it each game in the page gets its own'))
    .option('--out <file>', 'the file to write, such as game.html, or game.zip for itch.io')
    .action(async (words, flags) => finish(await (await import('./export.js')).exportGame(words, flags)));

  program
    .command('new')
    .description('start a project of your own in a folder')
    .argument('<folder>', 'nothing in it is overwritten')
    .option('--template <name>', 'campaign, puzzle, sokoban, roguelike or tactics', 'campaign')
    .action(async (folder, flags) => finish(await (await import('./new.js')).newProject(folder, flags)));

  program
    .command('edit')
    .description('edit, paint, play, inspect and balance a project in the browser')
    .argument('[folder]', 'without one, it offers to make a project from a template')
    .option('--port <n>', 'the port to listen on, on this machine only; 0 is any free one', parsePort)
    .option('--no-open', 'only print the address')
    .action(async (folder, flags) => finish(await (await import('./edit.js')).edit(folder, flags)));

  program
    .command('check')
    .description('report every problem in projects, levels, stories, mods, saves and recordings')
    .argument('[files...]', 'files and folders; the mods among them apply together, and to the levels')
    .addOption(modOption())
    .option('--game <game>', 'the game of the levels, and of a plugin or mod that does not say')
    .addOption(new Option('--draw', 'draw each valid level').conflicts('json'))
    .option('--json', 'print one JSON array, an element a file')
    .option('--watch', 'check again whenever a file changes')
    .action(async (files, flags) => finish(await (await import('./check.js')).check(files, flags)));

  program
    .command('test')
    .description("run a project's tests: the files in its folder that are named like game.test.mjs")
    .argument('[folder]', "the project's folder", '.')
    .action(async (folder) => finish(await (await import('./test.js')).test(folder)));

  program
    .command('explain')
    .description('show what an entity ends up as, and where each value came from')
    .argument('[name]', 'an entity or a component; without one, all that there is')
    .option('--game <game>', GAME)
    .option('--schema', "print the JSON Schema of the game's YAML, for an editor")
    .option('--tiled', "print the game's types and fields as custom types, for the map editor Tiled")
    .addOption(modOption())
    .action(async (name, flags) => finish(await (await import('./explain.js')).explain(name, flags)));

  program
    .command('replay')
    .description('show a recorded game')
    .argument('<file>', 'written by play --record')
    .option('--game <game>', 'the folder of the project that it is a game of')
    .option('--verify', 'show nothing, and name the first step that differs')
    .addOption(modOption())
    .action(async (path, flags) => {
      const hasOwnCode = flags.mod?.length > 0 || flags.game !== undefined;
      if (!flags.verify && hasOwnCode && canSupervise()) finish(await supervise());
      else finish(await (await import('./replay.js')).replay(path, flags));
    });

  const runFlags = ['game', 'games', 'seed', 'workers', 'mod', 'against', 'againstBase', 'record'];
  program
    .command('simulate')
    .description('let a bot play a level many times, and report how fair it is')
    .argument(
      '[files...]',
      "a level or a project's folder (default: the game's own level); with --merge, reports",
    )
    .option('--game <game>', `${GAME} (default: classes)`)
    .allowUnknownOption()
    .addHelpText('after', () => gameUsage())
    .addOption(countOption('--games <n>', 'how many games (default: 1000)'))
    .addOption(seedOption("the first game's seed; the others count up from it (default: 1)"))
    .addOption(countOption('--workers <n>', 'how many threads (default: up to one a core)', MOST_WORKERS))
    .addOption(modOption())
    .option('--against-base', 'play the same seeds without the mods too, and report the difference')
    .addOption(
      modOption('--against <file>', 'play the same seeds with this mod in place of --mod too').conflicts(
        'againstBase',
      ),
    )
    .option('--record <folder>', 'write the sample lost games as recordings for replay')
    .addOption(new Option('--merge', 'add up reports that --json has written').conflicts(runFlags))
    .option('--json', 'print the report as JSON, with its raw counts')
    .action(async (files, flags) => finish(await (await import('./simulate.js')).simulate(files, flags)));

  takingGame(program.command('solve'))
    .description('find the shortest win of every level, or prove that there is none')
    .addOption(countOption('--level <n>', 'only this level, counted from 1'))
    .addOption(modOption())
    .addOption(seedOption('the seed of every level (default: that of --against, or else 1)'))
    .addOption(
      countOption('--max-states <n>', 'give a level up after so many (default: 10000000)', MOST_STATES),
    )
    .addOption(secondsOption('--seconds <s>', 'give a level up after so long (default: 60)'))
    .addOption(countOption('--workers <n>', 'how many levels at once (default: one a core)', MOST_WORKERS))
    .option('--record <folder>', 'write each win as a recording for replay')
    .option('--against <report>', 'list the levels that differ from a report that --json has written')
    .option('--json', 'print the report as JSON, with the commands of each win')
    .action(async (words, flags) => finish(await (await import('./solve.js')).solve(words, flags)));

  program
    .command('bench')
    .description('time collision, turns, spawning and chasing against the same work on bare typed arrays')
    .argument(
      '[workloads...]',
      'collide, collide-dense, collide-walls, turns, spawn, churn, crowd or chase; without any, all',
    )
    .addOption(
      countOption('--size <n>', 'how many entities (default: 100, 1000, 10000 and 100000); chase has 200'),
    )
    .option('--entity <name>', "measure one of a game's entity types, or a mod's")
    .option('--game <game>', `the game that has the entity type: ${GAME}`)
    .addOption(modOption())
    .option('--json', 'print one JSON array, an element a measurement')
    .action(async (names, flags) => finish(await (await import('./bench.js')).bench(names, flags)));

  return program;
}

/** `undercroft` and `undercroft --seed 7` are short for `undercroft play ...`, as is `undercroft kong`. */
function withDefaultCommand(args: readonly string[]): string[] {
  const [first = '--'] = args;
  const isForPlay =
    findGame(first) !== undefined || (first.startsWith('--') && !['--help', '--version'].includes(first));
  return isForPlay ? ['play', ...args] : [...args];
}

async function main(): Promise<void> {
  try {
    await defineProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usage;
    else process.exit(reportFailure(error));
  }
}

// A plugin's timer or promise can throw outside of any step.
process.on('uncaughtException', (error) => process.exit(reportFailure(error)));

void main();
