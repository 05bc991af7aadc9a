import { describe, expect, it } from 'vitest';
import { parameter } from '../../src/game/commands/parameters.js';
import { CommandTable } from '../../src/game/commands/table.js';

const tableOf = (way) => new CommandTable(new Map([['go', { parameters: { way } }]]));

describe('a line that is read again', () => {
  it('gets arguments of its own', () => {
    const table = tableOf(parameter.direction);
    for (let time = 0; time < 3; time++) {
      const { args } = table.read('go up', {});
      expect(args).toEqual({ way: { x: 0, y: -1 } });
      args.way = 'changed';
    }
  });

  it('is read anew if its parameter looks at the game', () => {
    const table = tableOf({ ...parameter.direction, read: (_, scope) => scope.facing });
    expect(['north', 'south'].map((facing) => table.read('go up', { facing }).args.way)).toEqual([
      'north',
      'south',
    ]);
  });
});
