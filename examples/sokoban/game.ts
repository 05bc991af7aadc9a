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

const Keeper = defineComponent('Keeper', {
  doc: 'Walks as the player says.',
  requires: [Motion],
  fields: { moves: field.int({ runtime: true }), pushes: field.int({ runtime: true }) },
});
const Crate = defineComponent('Crate', { doc: 'Can be pushed.', requires: [Solid] });
const Goal = defineComponent('Goal', { doc: 'Wants a crate on it.' });

const crates = defineQuery(Crate, Position);

function isHome(world: World, crate: Entity): boolean {
  const { x, y } = world.positionOf(crate);
  return world.entitiesAt(x, y).some((entity) => world.has(entity, Goal));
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
    world.set(actor, Keeper.moves, world.get(actor, Keeper.moves) + 1);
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
    world.set(actor, Keeper.pushes, world.get(actor, Keeper.pushes) + 1);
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
