// The search of `undercroft solve`, against a search written for Sokoban alone and against one through saves.
import { strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import template from '../../../examples/sokoban/game.js';
import { figure, whole } from '../../../src/bench/figures.js';
import { summarise } from '../../../src/bench/race.js';
import { resumeGame, startGame } from '../../../src/index.js';
import { createMeter } from '../../../src/node/meter.js';
import { searchSokoban } from '../../support/sokoban-search.js';
import { cpuSecondsOf } from './clock.js';

const LEVEL = `
##########
#    #   #
# $  $   #
## ## $# #
#  ..$ @ #
#  ..  # #
##########
`.slice(1);
const ROUNDS = 3;
/** The way through saves is too slow to search the whole level. */
const STATES_THROUGH_SAVES = 300;

const sokoban = template.withFiles((path) => [
  { path, text: readFileSync(`examples/sokoban/${path}`, 'utf8') },
]);
const start = (definition) => startGame(definition, { level: [LEVEL] });

/** A search with nothing but `save` and `resumeGame`. It skips the same states, by the same test. */
function searchThroughSaves(definition) {
  const keyOf = (game) =>
    game
      .state()
      .entities.map(({ type, position: { x, y } }) => `${type} ${x} ${y}`)
      .sort()
      .join();
  const first = start(definition);
  const seen = new Set([keyOf(first)]);
  const waiting = [first.save()];
  for (const save of waiting) {
    for (const action of resumeGame(definition, save).actions()) {
      const game = resumeGame(definition, save);
      game.step(action);
      if (seen.has(keyOf(game)) || definition.search.isLost?.(game)) continue;
      seen.add(keyOf(game));
      waiting.push(game.save());
    }
    if (seen.size >= STATES_THROUGH_SAVES) break;
  }
  return { states: seen.size };
}

/** The growth of the heap and of all array buffers, from the first new state to the last. */
function bytesPerState(definition, states: number): number {
  const meter = createMeter();
  const readings = [];
  let count = 0;
  const isLost = (game) => {
    const isDead = definition.search.isLost?.(game);
    if (!isDead && (++count === 1 || count === states - 1)) readings.push(meter.bytesInUse());
    return isDead;
  };
  start({ ...definition, search: { ...definition.search, isLost } }).solve();
  return (readings[1] - readings[0]) / states;
}

function measure(skipsDeadCells: boolean): string[] {
  const definition = skipsDeadCells
    ? sokoban
    : { ...sokoban, search: { ...sokoban.search, isLost: undefined } };
  const searches = [
    () => start(definition).solve(),
    () => searchSokoban(LEVEL, { skipsDeadCells }),
    () => searchThroughSaves(definition),
  ];
  const warmUps = searches.map((search) => search());
  const counts = warmUps.map(({ states }) => states);
  const [{ states, commands }, expected] = warmUps;
  strictEqual(
    `${states} states, ${commands.length} moves`,
    `${expected.states} states, ${expected.length} moves`,
  );
  const rates = searches.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, search] of searches.entries()) {
      rates[index].push(counts[index] / cpuSecondsOf(search));
    }
  }
  const [ours, dedicated, throughSaves] = rates.map((each) => summarise(each).time);
  return [
    skipsDeadCells ? 'With `isLost`' : 'Without',
    whole(states),
    whole(ours),
    `${whole(dedicated)} (${figure(dedicated / ours)}x)`,
    `${whole(throughSaves)} (1/${whole(ours / throughSaves)})`,
    figure(bytesPerState(definition, states)),
  ];
}

export function searchRows(): string[][] {
  const heading = [
    'Search',
    'States',
    '`solve`, states/s',
    'For Sokoban alone',
    'Through saves',
    'Bytes a state',
  ];
  return [heading, measure(true), measure(false)];
}
