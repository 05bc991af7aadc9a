// `npm run bench:mania`: what a tick of Dungeonmania costs, and what time travel keeps.
import { cpus } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { orThrow } from '../../src/content/problems.js';
import { mania } from '../../src/games/mania/definition.js';
import { rulesFor } from '../../src/session/library.js';
import { alignColumns } from '../../src/text/table.js';

const SIDE = 128;
const CHASE_TICKS = 60;
const CHASE_ROUNDS = 15;
const WINDOW = 1000;
const WINDOWS = 30;
const WARM_UP_WINDOWS = 3;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

// Nothing spawns, so that the number of creatures is the one that is asked for.
const rules = rulesFor(mania, {
  mods: [
    `game: mania
settings: { spiderChance: 0 }
waves: { mercenaries: null }
entities:
  player: { components: { Inventory: { startsWith: [{ item: time_turner }] } } }`,
  ],
});

/** A walled square with a pillar and a swamp in every 8 x 8 block, and the player in a corner. */
function startGame(creatures) {
  const entities = [{ type: 'player', x: 1, y: 1 }, ...creatures];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const isBorder = [x, y].some((at) => at === 0 || at === SIDE - 1);
      if (isBorder || (x % 8 === 4 && y % 8 === 4)) entities.push({ type: 'wall', x, y });
      else if (x % 8 === 6 && y % 8 === 2) entities.push({ type: 'swamp_tile', x, y, movement_factor: 3 });
    }
  }
  const files = [{ path: 'bench.json', text: JSON.stringify({ entities, 'goal-condition': 'exit' }) }];
  const level = orThrow((problems) => mania.level.read(files, rules, problems));
  return mania.start({ rules, files, level, seed: 1, options: { mode: 'peaceful' } });
}

/** In the far corner, so that no mercenary arrives, and stops searching, within `CHASE_TICKS`. */
function crowd(type, count) {
  return Array.from({ length: count }, (_, index) => ({
    type,
    x: 125 - 2 * (index % 20),
    y: 125 - 2 * Math.floor(index / 20),
  }));
}

/** Microseconds of CPU time for each command. */
function timePerStep(game, commands) {
  const start = process.cpuUsage();
  for (const command of commands) {
    const { error } = game.step(command);
    if (error) throw new Error(`${command}: ${error.message}`);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / commands.length;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const pacing = (length) => Array.from({ length }, (_, tick) => (tick % 20 < 10 ? 'move right' : 'move left'));

function measureChase() {
  const times = new Map([1, 200].map((count) => [count, []]));
  for (let round = 0; round < CHASE_ROUNDS; round++) {
    for (const [count, list] of times) {
      list.push(timePerStep(startGame(crowd('mercenary', count)), pacing(CHASE_TICKS)));
    }
  }
  const rows = [...times].map(([count, list]) => {
    return [String(count), median(list).toFixed(0), (median(list) / median(times.get(1))).toFixed(2)];
  });
  return alignColumns([['Mercenaries', 'us a tick', 'Ratio'], ...rows]);
}

function measureLength() {
  const game = startGame(crowd('zombie_toast', 50));
  const commands = pacing(WINDOW).flatMap((command, tick) =>
    tick % 200 === 100 ? ['rewind 5', command] : command,
  );
  const windows = Array.from({ length: WARM_UP_WINDOWS + WINDOWS }, () => {
    const time = timePerStep(game, commands);
    const kept = JSON.stringify(game.memory()).length;
    collectGarbage();
    return { time, kept, heap: process.memoryUsage().heapUsed };
  });
  const third = WINDOWS / 3;
  const rows = [0, 1, 2].map((part) => {
    const first = WARM_UP_WINDOWS + part * third;
    const own = windows.slice(first, first + third);
    return [
      `${first * WINDOW}-${(first + third) * WINDOW}`,
      median(own.map(({ time }) => time)).toFixed(0),
      (Math.max(...own.map(({ kept }) => kept)) / 1024).toFixed(0),
      (median(own.map(({ heap }) => heap)) / 2 ** 20).toFixed(1),
    ];
  });
  return alignColumns([['Ticks played', 'us a tick', 'History, KB', 'Heap, MB'], ...rows]);
}

export default function main() {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
  console.log(measureChase());
  console.log(measureLength());
}
