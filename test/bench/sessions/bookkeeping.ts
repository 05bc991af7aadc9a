// What a session costs beside the game's own step: the hashes of a recording, and the history for undo.
import { figure, whole } from '../../../src/bench/figures.js';
import { summarise } from '../../../src/bench/race.js';
import { builtInRules } from '../../../src/game/rules.js';
import {
  collision,
  command,
  defineComponent,
  defineGame,
  defineQuery,
  EIGHT_WAYS,
  intend,
  Motion,
  movement,
  pick,
  startGame,
} from '../../../src/index.js';
import { createMeter } from '../../../src/node/meter.js';
import { record } from '../../../src/session/recorder.js';
import { Session } from '../../../src/session/session.js';
import { cpuSecondsOf } from './clock.js';

const CONTENT = `
entities:
  thing:
    components: { Name: { text: Thing }, Glyph: { char: t, color: red }, Solid: {}, Health: { max: 10 } }
  actor: { extends: thing, components: { Name: { text: Actor }, Motion: {} } }
`;
const Hero = defineComponent('Hero');
const actors = defineQuery(Motion);
const wander = {
  name: 'Wander',
  run(world) {
    for (const actor of world.all(actors)) intend(world, actor, pick(world.random, EIGHT_WAYS));
  },
};

/** A quarter of the cells are walls. Each actor takes a random step in every turn, and things stand still. */
function crowdGame({ side, actors, things }) {
  return defineGame({
    name: 'crowd',
    components: [Hero],
    content: [{ path: 'crowd.yaml', text: CONTENT }],
    player: Hero,
    commands: { wait: command({ run() {} }) },
    phases: { turn: [wander, movement, collision] },
    start(world) {
      const anyCell = () => [world.random.draw(side) - 1, world.random.draw(side) - 1];
      world.replaceGrid({ width: side, height: side });
      for (let cell = 0; cell < side * side; cell++) {
        if (world.random.draw(4) === 1) world.grid.addWall(cell % side, Math.floor(cell / side));
      }
      // The actors are spread evenly among the things, which is the worst order for the hashes.
      const stride = (actors + things) / actors;
      for (let count = 0; count < actors + things; ) {
        const cell = anyCell();
        if (world.grid.isFree(...cell))
          world.spawnAt(world.prefab(count++ % stride === 0 ? 'actor' : 'thing'), ...cell);
      }
      world.add(world.first(defineQuery(Motion)), Hero);
    },
  });
}

const RECORDED = [
  { side: 64, actors: 100, things: 0 },
  { side: 1024, actors: 100, things: 0 },
  { side: 1024, actors: 100, things: 9900 },
];
const WARM_UPS = 3;
const ROUNDS = 15;
const STEPS_A_ROUND = 100;
const crowdText = ({ side, actors, things }) =>
  `${side} x ${side} cells, ${whole(actors)} moving${things ? ` and ${whole(things)} still` : ''}`;

/** A session as `play --record` has it, with the file left out. */
function recordedSession(crowd) {
  const definition = crowdGame(crowd);
  const setup = { rules: builtInRules(definition), files: [], level: null, seed: 1, options: {} };
  const session = Session.start(definition, setup);
  record(session, true, () => {});
  return session;
}

export function recordingRows(): string[][] {
  const sessions = RECORDED.map(recordedSession);
  const times = sessions.map(() => []);
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const [index, session] of sessions.entries()) {
      const seconds = cpuSecondsOf(() => {
        for (let step = 0; step < STEPS_A_ROUND; step++) session.step('wait');
      });
      if (round >= 0) times[index].push((1e6 * seconds) / STEPS_A_ROUND);
    }
  }
  const medians = times.map((each) => summarise(each).time);
  const rows = RECORDED.map((crowd, index) => {
    return [crowdText(crowd), figure(medians[index]), `${figure(medians[index] / medians[0])}x`];
  });
  return [['A recorded step', 'µs', 'Ratio'], ...rows];
}

const UNDONE = [
  { side: 256, actors: 100, things: 9900 },
  { side: 256, actors: 10_000, things: 0 },
];
const HISTORY_STEPS = 1100;
const UNDOS = 50;

export function undoRows(): string[][] {
  const meter = createMeter();
  const rows = UNDONE.map((crowd) => {
    const game = startGame(crowdGame(crowd));
    const bytesBefore = meter.bytesInUse();
    for (let step = 0; step < HISTORY_STEPS; step++) game.step('wait');
    const megabytes = (meter.bytesInUse() - bytesBefore) / 2 ** 20;
    const seconds = cpuSecondsOf(() => {
      for (let undo = 0; undo < UNDOS; undo++) game.undo();
    });
    return [crowdText(crowd), figure(megabytes), figure((1000 * seconds) / UNDOS)];
  });
  return [[`Undo after ${whole(HISTORY_STEPS)} steps`, 'History, MB', 'One undo, ms'], ...rows];
}
