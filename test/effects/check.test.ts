import { describe, expect, test } from 'vitest';
import { Problems } from '../../src/content/problems.js';
import { moddedRules } from '../../src/game/mods.js';
import { defineComponent, defineGame, field } from '../../src/index.js';
import { on, yamlOf } from './support.js';

const Hero = defineComponent('Hero', { fields: { steps: field.int({ default: 0, tally: true }) } });
const TYPES = {
  components: { Mana: { fields: { points: {} } }, Charges: { fields: { left: {} } } },
  curse: { Status: { turns: 2 } },
  hero: { Glyph: { char: '@' }, Hero: {}, Health: { max: 5 }, Inventory: {}, Mana: {} },
  rock: { Glyph: { char: '#' }, Terrain: { blocksSteps: true } },
  coin: { Item: {} },
};
const game = defineGame({
  name: 'cave',
  components: [Hero],
  effects: {},
  content: [{ path: 'cave.yaml', text: yamlOf(TYPES) }],
  player: Hero,
  commands: {},
  phases: {},
});

/** All that `check` would say of a type with these components. */
function findings(components) {
  const problems = new Problems();
  const text = yamlOf({ rune: { Glyph: { char: 'o' }, ...components } });
  moddedRules(game, { yaml: [{ path: 'rune.yaml', text }], plugins: [] }, problems);
  return problems.format();
}

describe('terrain is no entity', () => {
  test.each([
    on('touch', { become: 'rock' }),
    on('touch', { spawn: 'rock' }),
    on('touch', { teleport: 'rock', to: 'other' }),
    { Spawner: { entity: 'rock' } },
    { Health: { max: 1 }, SpawnOnDeath: { entity: 'rock' } },
    { Table: { oneOf: [{ entity: 'rock' }] } },
  ])('so %j is refused', (components) => {
    expect(findings(components)).toMatch(/rune.yaml:\d+:\d+: error: .*names "rock", which is terrain/);
  });
});

describe('check warns of', () => {
  test.each([
    [on('touch', { damage: 1 }), 'rune has no Health; add "to: other"'],
    [on('leave', { heal: 1 }), 'rune has no Health; add "to: other"'],
    [on('touch', { give: 'coin' }), 'rune has no Inventory; add "to: other"'],
    [on('touch', { set: 'Mana.points', value: 1 }), 'rune has no Mana; add "to: other"'],
    [on('turn', { vanish: true, if: 'other has Hero' }), 'reads "other", but "turn" has no other'],
    [on('touch', { vanish: true, if: 'count(curse) > 1' }), 'looks for the status curse on the map'],
    [
      { Item: {}, Charges: {}, ...on('use', { heal: 'self.Charges.left' }) },
      'which is the bearer and not the rune',
    ],
    [on('touch', { end: 'lost', if: 'other.Hero.steps > 9' }), 'reads a tally'],
    [on('touch', { damage: 'other.Hero.steps', to: 'other' }), 'reads a tally'],
  ])('%j', (components, warning) => {
    expect(findings(components)).toContain(warning);
  });
});

describe('check has nothing to say of', () => {
  test.each([
    on('touch', { damage: 1, to: 'other' }),
    on('touch', { vanish: true, if: 'other has curse' }),
    { Item: {}, Charges: {}, ...on('touch', { heal: 'self.Charges.left', to: 'other' }) },
    { Item: {}, Mana: {}, ...on('use', { heal: 'self.Mana.points' }) },
    { Health: { max: 3 }, ...on('touch', { damage: 1 }) },
    on('touch', { add: 'Mana' }, { set: 'Mana.points', value: 1 }),
    on('touch', { set: 'Hero.steps', value: 'other.Hero.steps + 1', to: 'other' }),
    on('touch', { say: 'Slow!', if: 'other.Hero.steps > 9' }),
  ])('%j', (components) => {
    expect(findings(components)).toBe('');
  });
});
