import {
  arrows,
  characterMap,
  collision,
  command,
  defineComponent,
  defineGame,
  intend,
  Motion,
  movement,
  parameter,
  WALL,
} from 'undercroft';

const Player = defineComponent('Player', { doc: 'Walks as the player says.', requires: [Motion] });
const Crate = defineComponent('Crate', { doc: 'Is as good as any other crate, which spares `solve` work.' });

const move = command({
  doc: 'take a step, and push what is there',
  parameters: { way: parameter.direction },
  refuse(world, { way }, { actor }) {
    const { x, y } = world.positionOf(actor);
    return world.grid.isWall(x + way.x, y + way.y) ? 'A tree is in the way.' : undefined;
  },
  run: (world, { actor }, { way }) => intend(world, actor, way),
});

// What crates, ice, plates and gates do is all in pieces.yaml.
export default defineGame({
  name: 'puzzle',
  title: 'Penguin Post',
  components: [Player, Crate],
  content: ['./pieces.yaml', './looks.yaml'],
  effects: {},
  level: characterMap({
    // A type with a Marker is in the legend by that character.
    legend: { '#': WALL, '.': [], '&': ['ice', 'crate'], '!': ['ice', 'letter'] },
    files: ['./levels.txt'],
    check(count) {
      if (count('penguin') !== 1) return `a level needs one penguin (@), not ${count('penguin')}`;
      return count('postbox') === 0 ? 'a level needs a postbox (P)' : undefined;
    },
  }),
  player: Player,
  commands: { move },
  keys: arrows('move'),
  phases: { turn: [movement, collision] },
  search: { interchangeable: [Crate] },
  view: {
    // The board shows every push and gate, so the log keeps to what is said.
    log: (_game, _events, usual) => usual().filter(({ tone }) => tone !== 'magic'),
    ending: ({ status }, usual) => ({ ...usual, title: status === 'won' ? 'Posted!' : 'Splash!' }),
  },
});
