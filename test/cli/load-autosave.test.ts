import { join } from 'node:path';
import { expect, it } from 'vitest';
import template from '../../examples/sokoban/game.js';
import { excerptOf } from '../../src/game/levels/sequence.js';
import { setupFor } from '../../src/session/headless.js';
import { writeSave } from '../../src/session/save.js';
import { withOwnFiles } from '../examples/support.js';
import { folder, ROOT, run } from '../support/programs.js';

it("goes on into the project's levels from an autosave that --load names", () => {
  const definition = withOwnFiles(template, 'sokoban');
  const setup = setupFor(definition, {});
  const save = writeSave({ definition, game: definition.start(setup), setup: excerptOf(definition, setup) });
  expect(save).not.toContain('Round the back');

  const words = ['play', join(ROOT, 'examples/sokoban'), '--load', './auto.json', '--json'];
  const cwd = folder({ 'auto.json': save });
  const { stdout } = run('undercroft', words, { cwd, input: 'move right\nmove right\nnext\n' });
  expect(stdout).toContain('Level 2: Round the back');
});
