import {
  arrows,
  characterMap,
  collision,
  command,
  defineComponent,
  defineGame,
  defineQuery,
  type Entity,
  field,
  intend,
  Motion,
  movement,
  Position,
  parameter,
  render,
  Solid,
  type Step,
  type System,
  WALL,
  type World,
} from 'undercroft';
import { findDeadCells } from './dead-cells.js';

const Keeper = defineComponent('Keeper', {
  doc: 'Is steered by the player.',
  requires: [Motion],
  // A tally is only shown. A search need not tell states apart by how many moves led to them.
  fields: {
    moves: field.int({ runtime: true, tally: true }),
    pushes: field.int({ runtime: true, tally: true }),
  },
});
const Crate = defineComponent('Crate', { doc: 'Can be pushed.', requires: [Solid] });
const Goal = defineComponent('Goal', { doc: 'The level is won when a crate stands on every goal.' });

const crates = defineQuery(Crate, Position);
const goals = defineQuery(Goal, Position);

function isHome(world: World, crate: Entity): boolean {
  const { x, y } = world.positionOf(crate);
  return world.entitiesAt(x, y).some((entity) => world.has(entity, Goal));
}

/** Walls and goals never move, so the dead cells are worked out once for each world. */
const deadCellsByWorld = new WeakMap<World, boolean[][]>();

/** Whether a crate stands where it can reach no goal. If you add a way to pull crates, change this too. */
function hasDeadCrate(world: World): boolean {
  let dead = deadCellsByWorld.get(world);
  if (!dead) {
    const goalCells = world.all(goals).map((goal) => world.positionOf(goal));
    dead = findDeadCells(world.grid, goalCells);
    deadCellsByWorld.set(world, dead);
  }
  for (const crate of world.all(crates)) {
    const { x, y } = world.positionOf(crate);
    if (dead[y]?.[x]) return true;
  }
  return false;
}

const move = command({
  doc: 'take a step, and push the crate that is there',
  parameters: { way: parameter.direction },
  refuse(world, { way }, { actor }) {
    const { x, y } = world.positionOf(actor);
    const reach = world.has(world.solidAt(x + way.x, y + way.y), Crate) ? 2 : 1;
    return world.grid.isFree(x + reach * way.x, y + reach * way.y) ? undefined : 'That way is blocked.';
  },
  run(world, { actor }, { way }) {
    intend(world, actor, way);
    world.increase(actor, Keeper.moves);
  },
});

/** Clears the cell that Movement has proposed, before Collision looks at it. */
const push: System<Step> = {
  name: 'Push',
  run(world, { actor }) {
    const from = world.positionOf(actor);
    const [x, y] = [world.get(actor, Motion.toX), world.get(actor, Motion.toY)];
    const crate = world.solidAt(x, y);
    if (!world.get(actor, Motion.proposed) || !world.has(crate, Crate)) return;
    world.place(crate, 2 * x - from.x, 2 * y - from.y);
    world.increase(actor, Keeper.pushes);
  },
};

const victory: System<Step> = {
  name: 'Victory',
  run(world, step) {
    if (world.all(crates).every((crate) => isHome(world, crate))) step.end('won');
  },
};

export default defineGame({
  name: 'sokoban',
  title: 'Sokoban',
  components: [Keeper, Crate, Goal],
  content: ['./pieces.yaml'],
  level: characterMap({
    legend: {
      ...{ '#': WALL, '-': [], _: [], '.': 'goal' },
      ...{ '@': 'keeper', '+': ['goal', 'keeper'], $: 'crate', '*': ['goal', 'crate'] },
    },
    files: ['./levels.xsb'],
    endings: ['.xsb', '.sok', '.txt'],
    check(count) {
      if (count('keeper') !== 1) return `a level needs one keeper (@ or +), not ${count('keeper')}`;
      return count('crate') > count('goal') ? 'this level has more crates than goals' : undefined;
    },
  }),
  player: Keeper,
  commands: { move },
  keys: arrows('move'),
  phases: { turn: [movement, push, collision, victory, render] },
  search: { interchangeable: [Crate], isLost: ({ world }) => hasDeadCrate(world) },
  view: {
    figure: ({ world }, usual) =>
      world.has(usual.entity, Crate) && isHome(world, usual.entity) ? { char: '*', color: 'green' } : {},
    panels({ world, player }) {
      const home = world.all(crates).filter((crate) => isHome(world, crate));
      const rows = [
        { text: 'Crates home', bar: { current: home.length, max: world.count(crates) } },
        { text: 'Moves', value: world.get(player, Keeper.moves) },
        { text: 'Pushes', value: world.get(player, Keeper.pushes) },
      ];
      return [{ title: 'Progress', rows }];
    },
  },
});
