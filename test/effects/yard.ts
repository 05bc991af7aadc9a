import { builtInRules } from '../../src/game/rules.js';
import {
  arrows,
  characterMap,
  collision,
  combat,
  command,
  defineComponent,
  defineGame,
  intend,
  Melee,
  movement,
  parameter,
  startGame,
  turnsAfter,
  WALL,
} from '../../src/index.js';
import { STATUSES, yamlOf } from './support.js';

const Hero = defineComponent('Hero');

const creature = (side) => ({
  Solid: {},
  Motion: { whenBlocked: 'stay' },
  Health: { max: 20 },
  Speed: {},
  Side: { name: side },
  Inventory: {},
});

/** A type that a map places by its character. */
export const thing = (char, components = {}) => ({ Glyph: { char }, Marker: { char }, ...components });

const CAST = {
  ...STATUSES,
  hero: { ...creature('good'), Glyph: { char: '@' }, Hero: {}, Melee: { damage: 5 } },
  orc: thing('o', creature('evil')),
  coin: { Item: {}, Stack: {} },
};

/** A game of one's own on a drawn map, whose rows are parted by `|`. The hero has 20 health and strikes for 5. */
export function defineYard(picture, types = {}, changes = {}) {
  return defineGame({
    name: 'yard',
    components: [Hero, Melee],
    content: [CAST, types].map((layer, index) => ({ path: `${index}.yaml`, text: yamlOf(layer) })),
    effects: {},
    level: characterMap({
      legend: { '#': WALL, '.': [], '@': 'hero' },
      files: [{ path: 'yard.map', text: `${picture.replaceAll('|', '\n')}\n` }],
    }),
    player: Hero,
    commands: {
      move: command({
        parameters: { way: parameter.direction },
        run: (world, step, { way }) => intend(world, step.actor, way),
      }),
      wait: command({ run() {} }),
    },
    keys: arrows('move'),
    phases: { turn: [combat, movement, collision] },
    turn(world, step) {
      step.run('turn');
      for (const monster of turnsAfter(world, step)) step.run('turn', monster);
    },
    ...changes,
  });
}

/** Starts the game that `defineYard` gives. */
export function yard(picture, types = {}, changes = {}) {
  const definition = defineYard(picture, types, changes);
  const game = startGame(definition, { seed: 1 });
  const find = (type) => game.state().entities.find((entity) => entity.type === type);
  /** Plays commands that are parted by spaces, such as `right wait`. Gives what `look` sees after each. */
  const trace = (commands, look) =>
    commands.split(' ').map((word) => look(game.step(word === 'wait' ? word : `move ${word}`).events));
  return {
    definition,
    game,
    rules: builtInRules(definition),
    find,
    trace,
    x: (type) => find(type)?.position.x,
    health: (type) => find(type)?.health.current,
  };
}
