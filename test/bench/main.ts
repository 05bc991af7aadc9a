// `npm run bench`: Undercroft against bare arrays and other libraries. See docs/performance.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { arch, cpus, type } from 'node:os';
import { Argument, Command, Option } from 'commander';
import { whole } from '../../src/bench/figures.js';
import { race } from '../../src/bench/race.js';
import type { Runner } from '../../src/bench/runner.js';
import { atSizes, DEFAULT_SIZES, WORKLOADS } from '../../src/bench/workloads.js';
import { countOption } from '../../src/cli/options.js';
import { startProgress } from '../../src/node/terminal/progress.js';
import { chart } from './chart.js';
import { BARE, CONTENDERS, contendersIn, OURS } from './contenders.js';
import { garbagePerStep } from './garbage.js';
import { withFigures } from './page.js';
import { PROFILED, profile } from './profile.js';
import type { Heat, Report } from './report.js';
import { profilesTable, targetsTable, timesTables } from './tables.js';
import { startRunner } from './threads.js';

const PAGE = 'docs/performance.md';
const CHART = 'docs/performance.svg';
const LIBRARIES = ['bitecs', 'koota', 'miniplex', '@lastolivegames/becsy', 'rot-js'];
const WARM_UPS = 2;
const MILLION = { workload: 'collide', size: 1_000_000, contenders: [BARE, OURS] };

function parse(args: string[]) {
  const names = WORKLOADS.map(({ name }) => name);
  const rivals = Object.keys(CONTENDERS).filter((name) => name !== OURS);
  const command = new Command('npm run bench --')
    .description(`Times Undercroft against other libraries. A full run rewrites its part of ${PAGE}.`)
    .addArgument(new Argument('[workloads...]', 'without any, all').choices(names))
    .addOption(countOption('--size <n>', 'how many entities (default: 10000, then 100000)'))
    .addOption(countOption('--rounds <n>', 'how many timed rounds').default(5))
    .addOption(new Option('--against <names...>', 'only these, beside bare arrays').choices(rivals))
    .addOption(
      new Option('--clock <clock>', 'cpu suits a busy machine').choices(['wall', 'cpu']).default('wall'),
    )
    .parse(args, { from: 'user' });
  const flags = command.opts();
  const workloads = WORKLOADS.filter(({ name }) => command.args.length === 0 || command.args.includes(name));
  return { ...flags, workloads, isFull: command.args.length === 0 && !flags.size && !flags.against };
}

async function measure({ workloads, size, rounds, against, clock, isFull }): Promise<Report> {
  const sizes = size ? [size] : DEFAULT_SIZES;
  const isWanted = (name: string) => !against || [BARE, OURS, ...against].includes(name);
  const entries = atSizes(workloads, sizes).map(({ workload: { name }, size }) => {
    return { workload: name, size, contenders: contendersIn(name).filter(isWanted) };
  });
  const progress = startProgress((entries.length + (isFull ? 1 : 0)) * (WARM_UPS + rounds));
  const runHeat = async ({ workload, size, contenders }): Promise<Heat> => {
    progress.advance(0, `${workload}, ${whole(size)} entities`);
    const runners = new Map<string, Runner>();
    for (const contender of contenders) {
      runners.set(contender, await startRunner({ contender, workload, size, clock }));
    }
    const results = await race(runners, { warmUps: WARM_UPS, rounds, afterRound: () => progress.advance() });
    return { workload, size, results };
  };

  const heats: Heat[] = [];
  for (const entry of entries) heats.push(await runHeat(entry));
  const million = isFull ? await runHeat(MILLION) : undefined;
  const hasCollide = heats.some(({ workload }) => workload === 'collide');
  const garbage = hasCollide ? await garbagePerStep(sizes.at(-1)) : undefined;
  const profiles = new Map();
  for (const { name } of workloads) {
    if (PROFILED.includes(name)) profiles.set(name, await profile(name, sizes.at(-1)));
  }
  progress.stop();
  return { heats, size: sizes.at(-1), profiles, million, garbagePerStep: garbage };
}

function conditions({ rounds, clock }): string {
  const versions = LIBRARIES.map((library) => {
    const { version } = JSON.parse(readFileSync(`node_modules/${library}/package.json`, 'utf8'));
    return `${library.split('/').at(-1)} ${version}`;
  });
  return [
    `Nanoseconds of ${clock === 'cpu' ? 'CPU' : 'wall-clock'} time an operation, as the median of ${rounds} rounds.`,
    `Machine: ${cpus()[0].model.trim()}, ${cpus().length} cores, ${type()} ${arch()}, Node ${process.versions.node}.`,
    `Libraries: ${versions.join(', ')}.\n`,
  ].join('\n');
}

export default async function main(args: string[]) {
  const options = parse(args);
  const report = await measure(options);
  const figures = [
    conditions(options),
    timesTables(report),
    targetsTable(report),
    profilesTable(report),
  ].join('\n');
  console.log(figures);
  if (!options.isFull) return;
  writeFileSync(PAGE, withFigures(readFileSync(PAGE, 'utf8'), figures));
  writeFileSync(CHART, chart(report));
  console.error(`Wrote ${PAGE} and ${CHART}.`);
}
