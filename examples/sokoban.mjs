// Sokoban on the public exports alone. Play it with: node examples/sokoban.mjs
import { createInterface } from 'node:readline';
import {
  collision,
  defineComponent,
  defineQuery,
  field,
  Glyph,
  intend,
  loadPrefabs,
  Motion,
  movement,
  Position,
  runPhase,
  Solid,
  spawnOn,
  World,
} from 'undercroft';

const Keeper = defineComponent('Keeper', { doc: 'Walks as the player says.', requires: [Motion] });
const Crate = defineComponent('Crate', { doc: 'Can be pushed.', requires: [Solid] });
const Goal = defineComponent('Goal', { doc: 'Wants a crate on it.' });
const Score = defineComponent('Score', { fields: { pushes: field.int({ runtime: true }) } });

const CONTENT = `
entities:
  keeper:
    components: { Glyph: { char: '@' }, Keeper: {}, Solid: {}, Motion: { whenBlocked: stay } }
  crate:
    components: { Glyph: { char: $ }, Crate: {}, Solid: {} }
  goal:
    components: { Glyph: { char: . }, Goal: {} }
`;

const LEVEL = `\
########
#   #  #
#.  $  #
## $ @ #
#.     #
########`.split('\n');
const LEGEND = { '@': 'keeper', $: 'crate', '.': 'goal' };
const STEPS = { w: { x: 0, y: -1 }, d: { x: 1, y: 0 }, s: { x: 0, y: 1 }, a: { x: -1, y: 0 } };

const keepers = defineQuery(Keeper, Position);
const goals = defineQuery(Goal, Position);

const intent = {
  name: 'Intent',
  run(world, { step }) {
    for (const keeper of world.each(keepers)) intend(world, keeper, step);
  },
};

/** Clears the keeper's way before Collision looks at it. */
const push = {
  name: 'Push',
  run(world, { step }) {
    for (const keeper of world.each(keepers)) {
      const x = world.get(keeper, Motion.toX);
      const y = world.get(keeper, Motion.toY);
      const crate = world.solidAt(x, y);
      if (!world.has(crate, Crate) || !world.grid.isFree(x + step.x, y + step.y)) continue;
      world.place(crate, x + step.x, y + step.y);
      world.set(world.root, Score.pushes, world.get(world.root, Score.pushes) + 1);
    }
  },
};

const TURN = [intent, movement, push, collision];

function newWorld() {
  const components = [Glyph, Solid, Motion, Keeper, Crate, Goal];
  const prefabs = loadPrefabs({
    game: 'sokoban',
    components,
    files: [{ path: 'sokoban.yaml', text: CONTENT }],
  });
  const world = new World({ prefabs, bounds: { width: LEVEL[0].length, height: LEVEL.length } });
  world.add(world.root, Score);
  for (const [y, row] of LEVEL.entries()) {
    for (const [x, char] of [...row].entries()) {
      if (char === '#') world.grid.addWall(x, y);
      if (char in LEGEND) spawnOn(world, world.prefab(LEGEND[char]), x, y);
    }
  }
  return world;
}

function isSolved(world) {
  const places = world.all(goals).map((goal) => world.positionOf(goal));
  return places.every(({ x, y }) => world.has(world.solidAt(x, y), Crate));
}

function charAt(world, x, y) {
  if (world.grid.isWall(x, y)) return '#';
  const shown = world.solidAt(x, y) || world.entitiesAt(x, y)[0];
  return shown ? world.get(shown, Glyph.char) : ' ';
}

function draw(world) {
  return LEVEL.map((row, y) => [...row].map((_, x) => charAt(world, x, y)).join('')).join('\n');
}

const world = newWorld();
console.log(`${draw(world)}\nType any of w, a, s and d, then Enter.`);
const lines = createInterface({ input: process.stdin });
for await (const line of lines) {
  for (const key of line) if (key in STEPS) runPhase(world, TURN, { step: STEPS[key] });
  console.log(draw(world));
  if (!isSolved(world)) continue;
  console.log(`Solved in ${world.get(world.root, Score.pushes)} pushes.`);
  break;
}
lines.close();
