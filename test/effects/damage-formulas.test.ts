import { expect, test } from 'vitest';
import { classes } from '../../src/games/classes/definition.js';
import { Equipment } from '../../src/games/classes/rules/components/index.js';
import { attackOdds } from '../../src/games/classes/view/odds.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave } from '../../src/session/save.js';
import { migrated } from '../../src/session/stored/migration.js';
import { PASS, room } from './support.js';

const HOLY = {
  components: { Unholy: {} },
  cultist: { Unholy: {} },
  cudgel: { Weapon: { pattern: 'slash', damage: '1d6 + 7 * (target has Unholy) + self.Health.max / 25' } },
};

test("a weapon's dice are rolled once, and its formula reads the wielder and each victim", () => {
  const game = room('B C1|. I', HOLY);
  game.play('attack B 1,2');
  const [idolLost, cultistLost] = [20 - game.health('I'), 20 - game.health('C1')];
  expect(idolLost).toBeGreaterThanOrEqual(3);
  expect(cultistLost).toBe(idolLost + 7);
});

test("an attack's preview reads the victim too", () => {
  const scene = room('B C1|. I', HOLY);
  const [hero, cultist, idol] = ['B', 'C1', 'I'].map(scene.entity);
  const { game } = readSave(scene.save(), 'save', classes, rulesFor(classes, {}));
  const oddsOn = (victim) => attackOdds(game, hero, game.world.get(hero, Equipment.weapon), victim);
  expect([oddsOn(cultist), oddsOn(idol)]).toEqual(['10 to 15', '3 to 8']);
});

test('a migration renames a component in every formula, and not in prose', () => {
  const scene = room('B C1', { ...HOLY, idol: { Name: { text: 'Unholy idol' } } });
  const { entities } = migrated(JSON.parse(scene.save()), (save) => save.rename('Unholy', 'Cursed')).content;
  expect(entities.cudgel.Weapon.damage).toContain('(target has Cursed)');
  expect(entities.idol.Name.text).toBe('Unholy idol');
});

test("a hazard's formula reads the hazard and its victim", () => {
  const Hazard = { damage: 'self.Health.max / 10 + 3 * (target is barbarian)' };
  const game = room('B I C1', { idol: { Hazard } });
  expect(game.trace('B C1', PASS)).toEqual(['45 18']);
});
