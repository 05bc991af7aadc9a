import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, ROOT, run } from '../support/programs.js';

const PUZZLE = join(ROOT, 'examples/puzzle');
/** The moves of each level's shortest win. */
const SHORTEST = [11, 9, 12, 18, 16, 25, 26, 27, 20, 29, 41, 40, 42, 52];

const change = (type, effects) => `entities: { ${type}: { components: { On: ${effects} } } }`;

/** For each idea, a mod that takes the idea out of the game. */
const WITHOUT = {
  'pushing a crate': change('crate', '{ bump: { shove: null } }'),
  'a gate that opens': change('gate', '{ turn: { open: null } }'),
  'a raft': change('water', '{ touch: { float: null } }'),
  'Pip on a plate': change('plate', '{ touch: { press: { if: other is crate } } }'),
  'a crate in a gate': change(
    'open_gate',
    '{ turn: { crush: { end: lost, if: count(plate) > 0 and count(crate here) > 0 } } }',
  ),
  'a crate on ice': change('ice', '{ touch: { crack: { end: lost, if: other is crate } } }'),
  'slippery ice': change('ice', '{ touch: { slide: null } }'),
  'floes that crumble': change('floe', '{ leave: { crumble: null } }'),
};

/** The report of `undercroft solve` for each level that the flags choose. */
function solve(flags = [], files = {}) {
  const { stdout, stderr } = run('undercroft', ['solve', PUZZLE, '--json', ...flags], { cwd: folder(files) });
  expect(stderr).toBe('');
  return JSON.parse(stdout).levels;
}

const solveWithout = (level, idea) =>
  solve(['--level', String(level), '--mod', 'mod.yaml'], { 'mod.yaml': WITHOUT[idea] })[0];

describe('the puzzle template', () => {
  it('has levels that are all solved within the default limits, and by no short cut', () => {
    const found = solve().map(({ result, commands }) => [result, commands.length]);
    expect(found).toEqual(SHORTEST.map((moves) => ['solved', moves]));
  }, 120_000);

  it.each([
    [1, 'pushing a crate'],
    [3, 'a gate that opens'],
    [4, 'a raft'],
    [5, 'a crate on ice'],
    [7, 'Pip on a plate'],
    [8, 'a gate that opens'],
    [8, 'a raft'],
    [9, 'a crate on ice'],
    [10, 'a raft'],
    [11, 'a crate in a gate'],
    [12, 'a raft'],
    [12, 'a gate that opens'],
    [13, 'a crate on ice'],
    [14, 'a crate on ice'],
  ])('has a level %i that cannot be won without %s', (level, idea) => {
    expect(solveWithout(level, idea).result).toBe('unsolvable');
  });

  it.each([
    [5, 'slippery ice'],
    [6, 'floes that crumble'],
  ])('has a level %i that is shorter without %s', (level, idea) => {
    const { result, commands } = solveWithout(level, idea);
    expect(result).toBe('solved');
    expect(commands.length).toBeLessThan(SHORTEST[level - 1]);
  });
});
