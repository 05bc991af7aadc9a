import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../src/games/classes/index.js';
import plugin from '../fixtures/v1/classes-plugin.js';
import { ROOT, read, run } from '../support/programs.js';

// These files are as format version 1 wrote them. Never write them again: every release must open them.
const FIXTURES = join(ROOT, 'test/fixtures/v1');

describe('what version 1 stored of Dungeons & Classes', () => {
  it('a save with mods and a plugin opens whole, and plays on', () => {
    const game = loadGame(read(FIXTURES, 'classes-save.json'), { plugins: [plugin] });
    expect(game.hash()).toBe('3c3dfd97');
    expect(game.state().entities).toContainEqual(
      expect.objectContaining({ type: 'paladin', position: { x: 0, y: 3 } }),
    );
    expect(game.step('move R 2,7').acted).toBe(true);
  });

  it('a recording with an undo and a load verifies', () => {
    const args = ['replay', 'classes-recording.jsonl', '--verify', '--mod', 'classes-plugin.js'];
    expect(run('undercroft', args, { cwd: FIXTURES }).stdout).toContain('69 steps as recorded');
  });
});

// Version 1 dropped a mistyped last row, a map of only walls, and edge rows of one character.
it.each(['mistyped-row', 'empty-map', 'plain-edges'])(
  'a version 1 recording with %s verifies on the map that was played',
  (name) => {
    const args = ['replay', `sokoban-${name}.jsonl`, '--verify', '--game', join(ROOT, 'examples/sokoban')];
    expect(run('undercroft', args, { cwd: FIXTURES }).stdout).toContain('2 steps as recorded');
  },
);
