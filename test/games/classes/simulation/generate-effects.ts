import { mersenneTwister, pick } from '../../../../src/engine/random.js';
import { on, yamlOf } from '../../../effects/support.js';

const CREATURE = ['hit', 'hurt', 'death', 'turn'];
const THING = ['turn', 'touch', 'touch'];
const STATUSES = ['hex', 'daze', 'zeal'];
const TYPES = ['zombie', 'goblin', 'rune', 'treasure_chest', 'door', 'wizard'];

/** The types that may get effects, with the triggers that each can have. */
const BEARERS = {
  barbarian: CREATURE,
  rogue: CREATURE,
  zombie: CREATURE,
  goblin: CREATURE,
  lich: CREATURE,
  leather_armor: CREATURE,
  rune: THING,
  treasure_chest: THING,
  door: ['touch'],
  rapier: ['hit'],
  greataxe: ['hit'],
  normal_health_potion: ['use'],
  greater_health_potion: ['use'],
  potion_of_fire_resistance: ['use'],
  ...Object.fromEntries(STATUSES.map((status) => [status, CREATURE])),
};

/** A mod that gives random effects to about half of the usual types, and adds `O`, a rune on the floor. */
export function generateEffects(seed) {
  const random = mersenneTwister.seeded(seed);
  const one = (...choices) => pick(random, choices);
  const effect = () => ({
    ...one(
      { damage: one(1, '1d3', 'AMOUNT', 'STR') },
      { heal: one('1d4', 'AMOUNT') },
      { apply: one(...STATUSES) },
      { apply: one(...STATUSES) },
      { cure: one(...STATUSES) },
      one({ spawn: one(...TYPES) }, { become: one(...TYPES) }, { vanish: true }),
      one({ teleport: one(...TYPES) }, { drop: 'hoard' }),
    ),
    to: one('self', 'self', 'other', 'other', 'allies', 'foes', 'all', 'nearest'),
    within: one(0, 1, 1, 2),
    chance: one(0.3, 1),
    healthAtMost: one(0.5, 1, 1, 1),
  });
  const types = {
    rune: { Glyph: { char: 'O' } },
    hoard: { Table: { oneOf: [{}, { item: 'normal_health_potion' }] } },
    hex: { Status: { turns: one(1, 3), adds: { [one('armor', 'strength', 'vitality')]: -2 } } },
    daze: { Status: { turns: one(1, 2), skipsTurn: true } },
    zeal: { Status: { turns: one(2, 50), adds: { [one('armor', 'strength', 'vitality')]: 3 } } },
  };
  for (const [type, triggers] of Object.entries(BEARERS)) {
    if (one(true, false)) types[type] = { ...types[type], ...on(one(...triggers), effect(), effect()) };
  }
  return yamlOf(types);
}
