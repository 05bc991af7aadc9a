// `npm run bench`: Undercroft against bare arrays and other libraries. See docs/performance.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { arch, cpus, loadavg, type } from 'node:os';
import { Argument, Command, Option } from 'commander';
import { whole } from '../../src/bench/figures.js';
import { race } from '../../src/bench/race.js';
import type { Runner } from '../../src/bench/runner.js';
import { atSizes, DEFAULT_SIZES, type Rounds, USUAL_ROUNDS, WORKLOADS } from '../../src/bench/workloads.js';
import { countOption } from '../../src/cli/options.js';
import { startProgress } from '../../src/node/terminal/progress.js';
import { BARE, CONTENDERS, contendersIn, OURS, runsAtEverySize } from './contenders.js';
import { CONTESTS } from './contests.js';
import { garbagePerStep } from './garbage.js';
import { playLongGame } from './long-game.js';
import { PROFILED, profile } from './profile.js';
import { chart } from './report/chart.js';
import { withFigures } from './report/page.js';
import type { Heat, Report } from './report/report.js';
import { markdown, tablesOf } from './report/tables.js';
import { SESSION_WORKLOADS, sessionRows } from './sessions/tables.js';
import { meterWith, startRunner } from './threads.js';

const PAGE = 'docs/performance.md';
const CHART = 'docs/performance.svg';
const LIBRARIES = ['bitecs', 'koota', 'miniplex', '@lastolivegames/becsy', 'piecs', 'rot-js'];
/** The size at which every library runs, and which the chart shows. */
const MAIN_SIZE = 10_000;
const LONG_GAME_SIZES = [100_000, 1_000_000];

interface Entry {
  readonly workload: string;
  readonly size: number;
  readonly table?: string;
  readonly contenders: string[];
  readonly rounds: Rounds;
}

function parse(args: string[]) {
  const names = [...WORKLOADS, ...CONTESTS, ...SESSION_WORKLOADS].map(({ name }) => name);
  const rivals = Object.keys(CONTENDERS).filter((name) => name !== OURS);
  const command = new Command('npm run bench --')
    .description(`Times Undercroft against other libraries. A full run rewrites its part of ${PAGE}.`)
    .addArgument(new Argument('[workloads...]', 'without any, all').choices(names))
    .addOption(
      countOption('--size <n>', 'how many entities on the grid (default: 100, 1000, 10000 and 100000)'),
    )
    .addOption(countOption('--rounds <n>', 'how many timed rounds (default: 8 to 21, by workload)'))
    .addOption(new Option('--against <names...>', 'only these, beside bare arrays').choices(rivals))
    .addOption(
      new Option('--clock <clock>', 'cpu suits a busy machine').choices(['wall', 'cpu']).default('wall'),
    )
    .parse(args, { from: 'user' });
  const flags = command.opts();
  const isChosen = ({ name }) => command.args.length === 0 || command.args.includes(name);
  return { ...flags, isChosen, isFull: command.args.length === 0 && !flags.size && !flags.against };
}

function entriesFor({ isChosen, size, rounds, against }): Entry[] {
  const isWanted = (name: string) => !against || [BARE, OURS, ...against].includes(name);
  const asAsked = (usual: Rounds) => ({ ...usual, rounds: rounds ?? usual.rounds });
  const onGrid = atSizes(WORKLOADS.filter(isChosen), size ? [size] : DEFAULT_SIZES).map((run) => {
    const { name, fixedSize, rounds: usual } = run.workload;
    const isForAll = run.size === (fixedSize ?? size ?? MAIN_SIZE);
    const contenders = contendersIn(name).filter((each) => isForAll || runsAtEverySize(each, name));
    return {
      workload: name,
      size: run.size,
      contenders: contenders.filter(isWanted),
      rounds: asAsked(usual),
    };
  });
  const contests = CONTESTS.filter(isChosen).map(
    ({ name, table, entrants, rounds: usual = USUAL_ROUNDS }) => {
      const contenders = Object.keys(entrants).filter(isWanted);
      return { workload: name, size: 0, table, contenders, rounds: asAsked(usual) };
    },
  );
  return [...onGrid, ...contests];
}

async function runHeats(entries: Entry[], clock): Promise<Heat[]> {
  const progress = startProgress(
    entries.reduce((sum, { rounds }) => sum + rounds.warmUps + rounds.rounds, 0),
  );
  const heats: Heat[] = [];
  for (const { workload, size, table, contenders, rounds } of entries) {
    progress.advance(0, table ? workload : `${workload}, ${whole(size)} entities`);
    const runners = new Map<string, Runner>();
    for (const contender of contenders) {
      runners.set(contender, await startRunner({ contender, workload, size, clock }));
    }
    heats.push({ workload, size, table, results: await race(runners, rounds, () => progress.advance()) });
  }
  progress.stop();
  return heats;
}

async function measure(options): Promise<Report> {
  const { isChosen, isFull, clock } = options;
  const size = options.size ?? MAIN_SIZE;
  const heats = await runHeats(entriesFor(options), clock);
  const meter = meterWith(clock);
  const profiles = new Map();
  for (const name of PROFILED) if (isChosen({ name })) profiles.set(name, await profile(name, size, meter));
  return {
    heats: heats.filter(({ table }) => !table),
    contests: heats.filter(({ table }) => table),
    size,
    profiles,
    garbagePerStep: isChosen({ name: 'collide' }) ? await garbagePerStep(size) : undefined,
    longGames: (isFull ? LONG_GAME_SIZES : isChosen({ name: 'churn' }) ? [size] : []).map((each) =>
      playLongGame(each, meter),
    ),
  };
}

function machineText(clock): string {
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${type()} ${arch()}`;
  return [
    `${clock === 'cpu' ? 'CPU' : 'Wall-clock'} time on ${machine}, Node ${process.versions.node}.`,
    `The load average was ${loadavg()[1].toFixed(1)}. If that is more than the number of cores, the ratios are rough.\n`,
  ].join('\n');
}

function conditions({ clock }): string {
  const versions = LIBRARIES.map((library) => {
    const { version } = JSON.parse(readFileSync(`node_modules/${library}/package.json`, 'utf8'));
    return `${library.split('/').at(-1)} ${version}`;
  });
  return `${machineText(clock)}Libraries: ${versions.join(', ')}.\n`;
}

/** These have a section of their own, which is rewritten whenever all of them have run. */
function measureSessions({ isChosen }): void {
  const chosen = SESSION_WORKLOADS.filter(isChosen);
  if (chosen.length === 0) return;
  const tables = chosen.map(({ name }) => markdown(sessionRows(name)));
  const figures = [machineText('cpu'), ...tables].join('\n');
  console.log(figures);
  if (chosen.length < SESSION_WORKLOADS.length) return;
  writeFileSync(PAGE, withFigures(readFileSync(PAGE, 'utf8'), figures, 'sessions'));
}

export default async function main(args: string[]) {
  const options = parse(args);
  const report = await measure(options);
  const figures = [conditions(options), ...tablesOf(report)].join('\n');
  console.log(figures);
  measureSessions(options);
  if (!options.isFull) return;
  writeFileSync(PAGE, withFigures(readFileSync(PAGE, 'utf8'), figures));
  writeFileSync(CHART, chart(report));
  console.error(`Wrote ${PAGE} and ${CHART}.`);
}
