import { describe, expect, it } from 'vitest';
import template from '../../examples/sokoban/game.js';
import { resumeGame, startGame } from '../../src/index.js';
import { withOwnFiles } from './support.js';

const sokoban = withOwnFiles(template, 'sokoban');
const WAYS = { u: 'up', d: 'down', l: 'left', r: 'right' };

const SOLUTIONS = [
  [1, 'rr'],
  [2, 'ulllrdrdll'],
  [3, 'uurrdrrddrrullulluurrrddlddrrululllulldrrrrlluurrrdddrdl'],
  [4, 'drrruulurulllllrrrrddlurulllrdrddluurul'],
  [5, 'dlulluurrurrdlddllluurrurdrrrddlludddlluurlddrruurruull'],
];

function play(game, solution) {
  for (const letter of solution) expect(game.step(`move ${WAYS[letter]}`).error).toBeUndefined();
  return game;
}

describe('the Sokoban template', () => {
  it.each(SOLUTIONS)('has a level %i that can be solved', (level, solution) => {
    const game = play(startGame(sokoban, { options: { level } }), solution.slice(0, -1));
    expect(game.status).toBe('playing');
    expect(play(game, solution.at(-1)).status).toBe('won');
  });

  it('pushes no crate into a wall or another crate', () => {
    const game = startGame(sokoban, { level: ['#######\n#@$$..#\n#$#####\n#######\n#.#####'] });
    const before = game.hash();
    expect(game.step('move right').error).toEqual({ kind: 'Declined', message: 'That way is blocked.' });
    expect(game.actions()).toEqual([]);
    expect(game.hash()).toBe(before);
  });

  it('shows its progress, and a crate that is home', () => {
    const { board, panels } = play(startGame(sokoban), 'rr').scene();
    expect(board.title).toBe('Level 1: First push');
    expect(board.figures.find(({ name }) => name === 'Crate')).toMatchObject({ char: '*', color: 'green' });
    expect(panels[0].rows).toMatchObject([{ bar: { current: 1, max: 1 } }, { value: 2 }, { value: 2 }]);
  });

  it('saves, resumes and undoes', () => {
    const game = startGame(sokoban, { options: { level: 2 } });
    const start = game.hash();
    const copy = resumeGame(sokoban, play(game, 'u').save());
    expect(copy.hash()).toBe(game.hash());
    expect([game.undo(), game.hash(), game.undo()]).toEqual([true, start, false]);
  });
});
