import { expect } from 'vitest';
import { Position } from '../../../src/components/index.js';
import { newGame } from '../../../src/games/classes/index.js';
import { letterOn, livingHeroes } from '../../../src/games/classes/rules/characters.js';
import { ROOT, read } from '../../support/programs.js';

export const exampleMod = (name) => ({ path: name, text: read(ROOT, 'configs/mods', name) });

const cellsOf = (picture) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));

function entityText(token, row, column, chest) {
  const [, letter, parameter] = token.match(/^(\D)(\d*)$/);
  return [letter, `${row},${column}`, letter === 'T' ? chest : parameter].filter(Boolean).join(':');
}

/**
 * A game whose first room is drawn as a picture: `.` is an empty field, `W`, `B`, `R` and `P` are heroes
 * (in reading order), `X` is a death location, and `Z1`, `D2` or `T` are as on the map. `rooms` are the
 * dungeon file's further lines, and `chest` the parameters of every `T`.
 */
export function scenario(picture, { rooms = '', chest = '1,NHEP,1', seed = 1, ...options } = {}) {
  const grid = cellsOf(picture);
  const fields = grid.flatMap((row, y) => row.map((token, x) => ({ token, x, y })));
  const heroes = fields.filter(({ token }) => /^[WBRP]$/.test(token));
  const things = fields.filter(({ token }) => !/^[WBRPX.]$/.test(token));
  // A dungeon needs an entrance. If the picture has none, one stands in until the party has arrived.
  const standIn = things.some(({ token }) => token === 'D0') ? [] : [{ ...heroes[0], token: 'D0' }];
  const entities = [...standIn, ...things].map(({ token, x, y }) => entityText(token, y + 1, x + 1, chest));
  const dungeon = `DUNGEON\n1:${grid[0].length},${grid.length};${entities.join(';')}\n${rooms}`;

  let printed = '';
  const print = (text) => {
    printed += text;
  };
  const game = newGame({ dungeon, seed, party: heroes.map(({ token }) => token), print, ...options });
  const { world } = game;
  for (const { x, y } of standIn) world.despawn(world.solidAt(x, y));
  const party = world.all(livingHeroes);
  for (const hero of party) world.remove(hero, Position);
  for (const hero of party) {
    const { x, y } = heroes.find(({ token }) => token === letterOn(world, hero));
    world.place(hero, x, y);
  }
  for (const { token, x, y } of fields) {
    if (token === 'X') world.spawnAt(world.prefab('death_location'), x, y);
  }

  const find = (label) => game.state().entities.find((entity) => entity.label === label);
  return Object.assign(game, {
    find,
    entity: (label) => Number(find(label).id),

    /** Runs commands that must be accepted, and gives what they printed. */
    play(...commands) {
      printed = '';
      for (const command of commands) expect(game.step(command).error, command).toBeUndefined();
      return printed;
    },

    /** Makes the next draws come out as given; after those, chance takes over again. */
    rig(...draws) {
      const { random } = game.world;
      const draw = Object.getPrototypeOf(random).draw.bind(random);
      random.draw = (sides) => draws.shift() ?? draw(sides);
    },

    expectRoom(expected) {
      const { room, entities } = game.state();
      const actual = Array.from({ length: room.height }, () => Array(room.width).fill('.'));
      for (const { position, label, leadsTo = '' } of entities) {
        actual[position.y][position.x] = label + leadsTo;
      }
      const draw = (cells) => cells.map((row) => row.map((cell) => cell.padEnd(3)).join('')).join('\n');
      expect(draw(actual)).toBe(draw(cellsOf(expected)));
    },
  });
}

/** A mod that changes one entity's components. */
export function tweak(name, components) {
  return JSON.stringify({ entities: { [name]: { components } } });
}

/** Zombies that neither move nor strike. */
export const IDLE_ZOMBIES = tweak('zombie', { Motion: null, Inventory: { startsWith: [] } });
