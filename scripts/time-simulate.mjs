// How fast `undercroft simulate` is: `node scripts/time-simulate.mjs [DUNGEON]`, after a build.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('../dist/undercroft.cjs', import.meta.url));
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;
// Extra certificates slow the start of every Node process, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function measure(args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

function simulate(games, workers) {
  const flags = ['--games', games, '--workers', workers, '--json'].map(String);
  const run = measure(['--import', REPORT_MEMORY, PROGRAM, 'simulate', ...process.argv.slice(2), ...flags]);
  const megabytes = Math.round(Number(run.stderr.trim().split('\n').at(-1)) / 1024);
  const { won } = JSON.parse(run.stdout);
  console.log(
    `${games} games on ${workers}: ${run.seconds.toFixed(2)} s, ${megabytes} MB at most, ${won} won`,
  );
  return run.seconds;
}

const median = (count, time) => Array.from({ length: count }, time).sort((a, b) => a - b)[(count - 1) / 2];

const bare = median(21, () => measure(['-e', '0']).seconds);
const thousand = simulate(1000, 1);
const speedUp = median(3, () => simulate(2000, 1) / simulate(2000, 2));
simulate(6000, 2);
console.log(
  `1,000 games take ${Math.round(thousand / bare)} times a bare node -e 0 (${Math.round(bare * 1000)} ms).`,
);
console.log(`Two workers are ${speedUp.toFixed(2)} times as fast as one.`);
