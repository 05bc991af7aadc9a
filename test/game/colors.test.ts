import { expect, test } from 'vitest';
import { startGame } from '../../src/index.js';
import { mine } from './standard/support.js';

test('a figure whose colour is unknown is drawn in the default colour', () => {
  const { board } = startGame(mine({ view: { figure: () => ({ color: 'orange' }) } })).scene();
  expect(board).toMatchObject({ figures: [{ char: 'M', color: 'default' }], unknownColors: ['orange'] });
});
