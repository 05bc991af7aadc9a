import { Problems } from '../../../src/content/problems.js';
import { sourceFile } from '../../../src/content/source.js';
import { textsOf } from '../../../src/game/define-game.js';
import { builtInRules } from '../../../src/game/rules.js';
import {
  CurrentLevel,
  command,
  defineComponent,
  defineGame,
  field,
  placed,
  startGame,
  terrainAt,
  tiledMap,
  WALL,
} from '../../../src/index.js';
import { TILESET } from '../../support/tiled.js';

export const Hero = defineComponent('Hero');
export const Lever = defineComponent('Lever', {
  fields: {
    opens: field.entity(),
    alerts: field.list(field.entity()),
    isOn: field.boolean({ default: false }),
    side: field.choice(['left', 'right'], { default: 'left' }),
    code: field.list(field.int()),
    reward: field.record({ gold: field.int({ default: 1 }), item: field.prefab({ default: '' }) }),
  },
});

export const CONTENT = `entities:
  ghost: { components: { Hero: {} } }
  hero: { components: { Glyph: { char: '@' }, Hero: {}, Health: { max: 10 } } }
  flag: { components: { Glyph: { char: F } } }
  lever: { components: { Glyph: { char: L }, Lever: {} } }
  mud: { components: { Glyph: { char: '~' }, Terrain: { cost: 2 } } }
`;

/** A game that reads these files, of which the `.tmx` and `.tmj` files are its levels. A map needs no hero. */
export function gameOf(given, options = {}, spec = {}) {
  const files = { 'art.tsx': TILESET, ...(typeof given === 'string' ? { 'a.tmx': given } : given) };
  const maps = Object.keys(files).filter((path) => /\.tm[xj]$/.test(path));
  return defineGame({
    name: 'test',
    components: [Hero, Lever, CurrentLevel],
    content: [{ path: 'cast.yaml', text: CONTENT }],
    level: tiledMap({ files: maps, legend: { wall: WALL, pair: ['mud', 'lever', 'flag'] }, ...options }),
    player: Hero,
    start: (world) => void world.spawnAt(world.prefab('ghost'), 0, 0),
    commands: {
      descend: command({ doc: 'go to level 2', run: (_world, step) => step.enterLevel(2, [step.actor]) }),
    },
    phases: { turn: [] },
    ...spec,
  }).withFiles((path) => (path in files ? [sourceFile(path, files[path])] : []));
}

export const play = (given, options = {}) => startGame(gameOf(given, options));

/** Each problem as `file:line severity: message`. */
export function problemsOf(given, spec = {}) {
  const game = gameOf(given, {}, spec);
  const problems = new Problems();
  game.level.read(textsOf(game.level.files), builtInRules(game), problems);
  return problems.files.flatMap((file) =>
    problems
      .report(file)
      .problems.map(({ line, severity, message }) => `${file.path}:${line} ${severity}: ${message}`),
  );
}

/** The rows of the map, with `/` between them. An entity shows as the first letter of its type. */
export function drawing({ world }) {
  const { width, height } = world.grid;
  const charAt = (x, y) => {
    const type = world
      .entitiesAt(x, y)
      .map((entity) => world.typeOf(entity))
      .find((name) => name !== 'ghost');
    return type?.[0] ?? (world.grid.isWall(x, y) ? '#' : terrainAt(world, { x, y }) ? '~' : '.');
  };
  const rowAt = (y) => Array.from({ length: width }, (_, x) => charAt(x, y)).join('');
  return Array.from({ length: height }, (_, y) => rowAt(y)).join('/');
}

export const allOf = ({ world }, type) => world.all(placed).filter((entity) => world.typeOf(entity) === type);
