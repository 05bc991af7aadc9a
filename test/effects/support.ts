import { stringify } from 'yaml';
import { scenario } from '../games/classes/scenario.js';
import { play as playKong } from '../games/kong/support.js';
import { play as playMania } from '../games/mania/support.js';

/** `{ ogre: { extends: 'zombie', Health: ... } }` as a mod. The key `components` declares components. */
export function modOf({ components: declared = undefined, ...types }) {
  const entities = Object.entries(types).map(([name, { extends: parent, ...components }]) => {
    return [name, { ...(parent && { extends: parent }), components }];
  });
  return { ...(declared && { components: declared }), entities: Object.fromEntries(entities) };
}

export const yamlOf = (types) => stringify(modOf(types));

export const STATUSES = {
  poison: {
    Name: { text: 'Poison' },
    Status: { turns: 2, verb: 'poisons' },
    On: { turn: { burn: { damage: 1 } } },
  },
  stunned: { Name: { text: 'Stunned' }, Status: { turns: 1, skipsTurn: true } },
};

const carrying = (...items) => ({ Inventory: { startsWith: items.map((item) => ({ item })) } });
const weapon = (code, damage) => ({
  extends: 'weapon',
  Name: { text: code },
  Item: { code },
  Weapon: { pattern: 'hit', damage },
});
const hero = {
  Health: { max: 50 },
  Stats: { armor: 0, strength: 0, vitality: 0 },
  Equipment: { startsWith: ['cudgel'] },
};

/** No dice: heroes have 50 health and deal 5; `A` has 20 and deals 3; `C` has 20 and no weapon. None of them walks. */
const CAST = {
  cudgel: weapon('CUDG', '5 + STR'),
  claw: weapon('CLAW', '3 + STR'),
  barbarian: hero,
  wizard: hero,
  cultist: {
    extends: 'enemy',
    Name: { text: 'Cultist' },
    Glyph: { char: 'C' },
    Health: { max: 20 },
    Motion: null,
  },
  ape: { extends: 'cultist', Name: { text: 'Ape' }, Glyph: { char: 'A' }, ...carrying('claw') },
  idol: { Name: { text: 'Idol' }, Glyph: { char: 'I' }, Solid: {}, Health: { max: 20 } },
  rune: { Name: { text: 'Rune' }, Glyph: { char: 'O' } },
  brew: { extends: 'potion', Name: { text: 'Brew' }, Item: { code: 'BREW' } },
};

export { carrying };

/** A drawn room of Dungeons & Classes, whose rows are parted by `|`. */
export function room(picture, types = {}, options = {}) {
  const mods = [yamlOf({ ...CAST, ...STATUSES }), yamlOf(types)];
  // A dungeon needs a free field for each hero.
  const spacious = /[.O]/.test(picture) ? picture : `${picture} .`;
  const game = scenario(spacious.replaceAll('|', '\n'), { mods, ...options });
  const health = (label) => game.find(label)?.health.current;
  return Object.assign(game, {
    health,
    /** Spends an action of the barbarian's on nothing, by swapping his spare axe in or out. */
    pass: (times = 1) => game.play(...Array(times).fill('use B HAXE')),
    /** The health of each of these after each command. */
    trace: (labels, ...commands) =>
      commands.map((command) => {
        game.play(command);
        return labels.split(' ').map(health).join(' ');
      }),
    carried: (type) => game.find('B').inventory.find((item) => item.type === type)?.count ?? 0,
  });
}

export const PASS = 'use B HAXE';

const STILL = { Wanderer: null };

/** A map of Dungeonmania on which zombies stand still, and `o` is a rune. */
export function maze(drawing, types = {}, options = {}) {
  const base = { ...STATUSES, zombie_toast: STILL, rune: CAST.rune };
  return playMania(drawing, { legend: { o: 'rune' }, mods: [modOf(base), modOf(types)], ...options });
}

/** A floor of Donkey Kong with this row on it, where `o` is a rune. */
export function girder(row, types = {}, options = {}) {
  const base = {
    ...STATUSES,
    ghost: { Patrol: { turnPercent: 0 } },
    rune: { ...CAST.rune, Marker: { char: 'o' } },
  };
  return playKong(['', row, '='.repeat(20)], { mods: [yamlOf(base), yamlOf(types)], ...options });
}

export const on = (trigger, ...effects) => ({
  On: { [trigger]: Object.fromEntries(effects.map((effect, index) => [`e${index}`, effect])) },
});
