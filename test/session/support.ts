import { orThrow } from '../../src/content/problems.js';
import { textsOf } from '../../src/game/define-game.js';
import * as api from '../../src/index.js';
import { rulesFor } from '../../src/session/library.js';

const {
  characterMap,
  collision,
  command,
  defineComponent,
  defineGame,
  field,
  intend,
  movement,
  parameter,
  WALL,
} = api;

export const ENTITIES = `
entities:
  hero: { components: { Glyph: { char: '@' }, Solid: {}, Motion: { whenBlocked: stay }, Hero: { power: 3 } } }
  coin: { components: { Glyph: { char: $ } } }
`;

/** Halls of different lengths, each with a title. */
export const halls = (count) =>
  Array.from({ length: count }, (_, index) => {
    const floor = `${'.'.repeat(3 + (index % 9))}$`;
    const wall = '#'.repeat(floor.length + 3);
    return `Hall ${index + 1}\n${wall}\n#@${floor}#\n${wall}\n`;
  }).join('\n');

/** A small game, which each test updates in its own way. Every move counts and rolls a die. */
export function hallGame({
  fields = { power: field.int() },
  yaml = ENTITIES,
  maps = halls(3),
  legend = {},
  more = [],
  moreCommands = {},
  ...spec
} = {}) {
  const Hero = defineComponent('Hero', { fields: { ...fields, steps: field.int({ runtime: true }) } });
  const move = command({
    doc: 'take a step',
    parameters: { way: parameter.direction },
    run(world, step, { way }) {
      intend(world, step.actor, way);
      world.set(step.actor, Hero.steps, world.get(step.actor, Hero.steps) + step.roll('1d6'));
    },
  });
  return defineGame({
    name: 'hall',
    components: [Hero, ...more],
    content: [{ path: 'hall.yaml', text: yaml }],
    level: characterMap({
      legend: { '#': WALL, '.': [], '@': 'hero', $: 'coin', ...legend },
      files: [{ path: 'halls.map', text: maps }],
    }),
    player: Hero,
    commands: { move, finish: command({ doc: 'win', run: (_, step) => step.end('won') }), ...moreCommands },
    phases: { turn: [movement, collision] },
    ...spec,
  });
}

export function setupOf(definition, { mods = [], level: number = 1 } = {}) {
  const rules = rulesFor(definition, { mods });
  const files = textsOf(definition.level.files);
  const level = orThrow((problems) => definition.level.read(files, rules, problems));
  return { rules, files, level, seed: 1, options: { level: number } };
}
