import { describe, expect, it } from 'vitest';
import { characterMap, field, WALL } from '../../../src/index.js';
import { hostOf } from '../../ui/support.js';
import { mine } from './support.js';

const options = {
  speed: field.int({ default: 2, min: 1, max: 3, doc: 'how fast' }),
  width: field.int({ default: 20, min: 5, max: 80 }),
  mode: field.choice(['calm', 'wild'], { default: 'wild' }),
  dark: field.boolean({ default: false }),
};

const menuOf = (definition, flags = {}) => definition.startMenu(hostOf(definition, { flags }).proposal);
const picksOf = (...values) => values.map((value) => [{ value }]);

describe('the start menu of a game with options', () => {
  it('asks for each that has few values, beginning at what the command line says', () => {
    const { questions, isSettled } = menuOf(mine({ options }), { speed: '3' });
    expect(
      questions.map(({ title, choices, initial }) => [title, choices.map(({ value }) => value), ...initial]),
    ).toEqual([
      ['How fast', ['1', '2', '3'], '3'],
      ['Mode', ['calm', 'wild'], 'wild'],
      ['Dark', ['no', 'yes'], 'no'],
    ]);
    expect(isSettled).toBe(false);
  });

  it('gives values of the kinds of the options, and keeps the others', () => {
    const menu = menuOf(mine({ options }), { width: '30', dark: '' });
    expect(menu.choose(picksOf('1', 'calm', 'no'), 0).options).toEqual({
      speed: 1,
      width: 30,
      mode: 'calm',
      dark: false,
    });
  });

  it('is passed over when the flags have said it all, and absent with nothing to ask', () => {
    expect(menuOf(mine({ options }), { speed: '1', mode: 'calm', dark: '' }).isSettled).toBe(true);
    expect(mine({ options: { width: options.width } }).startMenu).toBeUndefined();
  });

  it('asks for the level first', () => {
    const files = [{ path: 'two.map', text: '###\n#M#\n###\n\n####\n#M #\n####' }];
    const level = characterMap({ legend: { '#': WALL, M: 'miner' }, files });
    const menu = menuOf(mine({ level, options: { speed: options.speed } }));
    expect(menu.choose(picksOf('2', '3'), 0).options).toEqual({ level: 2, speed: 3 });
  });
});
