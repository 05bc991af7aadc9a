import { Side } from '../../src/components/contest.js';
import { Hazard, Position } from '../../src/components/index.js';
import { ringDistance } from '../../src/engine/grid/geometry.js';
import {
  arrows,
  characterMap,
  command,
  defineComponent,
  defineGame,
  defineQuery,
  parameter,
  render,
  WALL,
} from '../../src/index.js';

const Hero = defineComponent('Hero', { doc: 'The player.', fields: {} });
const Stairs = defineComponent('Stairs', { doc: 'The way out.', fields: {} });

const CONTENT = `
entities:
  hero:
    components: { Name: { text: Hero }, Glyph: { char: "@" }, Hero: {}, Solid: {}, Health: { max: 20 }, Side: { name: us } }
  rat:
    components: { Name: { text: Rat }, Glyph: { char: r }, Solid: {}, Health: { max: 4 }, Side: { name: them } }
  fire:
    components: { Name: { text: Fire }, Glyph: { char: "^" }, Hazard: { damage: "3", reach: 0 } }
  stairs:
    components: { Name: { text: Stairs }, Glyph: { char: ">" }, Stairs: {} }
`;

const move = command({
  doc: 'take a step',
  parameters: { way: parameter.direction },
  refuse(world, { way }, { actor }) {
    const { x, y } = world.positionOf(actor);
    return world.grid.isWall(x + way.x, y + way.y) ? 'A wall is in the way.' : undefined;
  },
  run(world, step, { way }) {
    const { x, y } = world.positionOf(step.actor);
    const blocker = world.solidAt(x + way.x, y + way.y);
    if (world.has(blocker, Side)) step.hurt(blocker, 2, step.actor);
    else world.place(step.actor, x + way.x, y + way.y);
  },
});

const underfoot = {
  name: 'Underfoot',
  run(world, step) {
    const at = world.positionOf(step.actor);
    const isAt = (entity) => ringDistance(world.positionOf(entity), at) === 0;
    if (world.all(defineQuery(Stairs, Position)).some(isAt)) step.end('won');
    if (world.all(defineQuery(Hazard, Position)).some(isAt)) step.hurt(step.actor, 3);
  },
};

/** A small game on one map. `extra` adds to its definition. */
export function crypt(rows, extra = {}) {
  return defineGame({
    name: 'crypt',
    title: 'Crypt',
    components: [Hero, Stairs],
    content: [{ path: 'crypt.yaml', text: CONTENT }],
    level: characterMap({
      legend: { '#': WALL, '.': [], '@': 'hero', r: 'rat', '^': 'fire', '>': 'stairs' },
      files: [{ path: 'crypt.txt', text: rows.join('\n') }],
    }),
    player: Hero,
    commands: { move, wait: command({ doc: 'let time pass', run() {} }) },
    keys: arrows('move'),
    phases: { turn: [underfoot, render] },
    ...extra,
  });
}

/** Rows with a wall around them. */
export function walled(...rows) {
  const wall = '#'.repeat(rows[0].length + 2);
  return [wall, ...rows.map((row) => `#${row}#`), wall];
}

export function placeOf({ host }) {
  const { world, player } = host.session.game;
  return world.positionOf(player);
}
