import { mersenneTwister, pick } from '../../../../src/engine/random.js';

const WEAPONS = 'MACE WARH GAXE LSWD GSWD RAPI SSWD SBOW LBOW LCRS HCRS QFIR QCLD QACD'.split(' ');
const ARMORS = 'LARM BPLT BPLT CHML CHML PARM'.split(' ');
const SUPPLIES = 'NHEP NHEP NHEP GHEP GHEP SHEP FIRS FIRS CORS FORS ACRS ARRW BOLT'.split(' ');

/**
 * A dungeon of two to seven rooms, with branches and loops, that grows harder toward a Lich in the last.
 * `cramped` rooms are small and full of chests, some of which never open. `enemies`, `fixtures`,
 * `doors` and `items` add a mod's letters and codes.
 */
export function generateDungeon(
  seed,
  { cramped = false, enemies = [], fixtures = [], doors = [], items = [] } = {},
) {
  const random = mersenneTwister.seeded(seed);
  const between = (low, high) => low + random.draw(high - low + 1) - 1;
  const count = between(2, 7);
  const neighbours = Array.from({ length: count + 1 }, () => new Set());
  const connect = (a, b) => {
    neighbours[a].add(b);
    neighbours[b].add(a);
  };
  for (let id = 1; id <= count; id++) connect(id, id > 2 && random.draw(4) === 1 ? id - 2 : id - 1);
  if (count > 3 && random.draw(4) === 1) connect(1, 3);

  const loot = () => {
    const codes = Array.from({ length: between(2, 5) }, () => {
      return pick(random, pick(random, [WEAPONS, ARMORS, SUPPLIES, [...SUPPLIES, ...items, ...items]]));
    });
    return codes.map((code) => `${code},${['ARRW', 'BOLT'].includes(code) ? between(3, 12) : between(1, 2)}`);
  };

  const room = (id) => {
    const [width, height] = cramped ? [between(2, 5), between(4, 5)] : [between(4, 9), between(4, 7)];
    const free = Array.from({ length: width * height }, (_, cell) => {
      return `${Math.floor(cell / width) + 1},${(cell % width) + 1}`;
    });
    const parts = [`${id}:${width},${height}`];
    const put = (letter, detail) => {
      const [place] = free.splice(random.draw(free.length) - 1, 1);
      parts.push([letter, place, detail].filter((part) => part !== undefined).join(':'));
    };
    const putIfRoom = (letter, detail) => free.length > 3 && put(letter, detail);
    for (const to of neighbours[id]) put(to > id ? pick(random, ['D', 'D', ...doors]) : 'D', to);
    if (id === count) putIfRoom('L', 1);
    const foes = id === count ? between(0, 2) : between(1, Math.min(4, id + 1));
    for (let foe = 1; foe <= foes; foe++) {
      putIfRoom(pick(random, id === 1 ? ['Z'] : ['Z', 'Z', 'G', ...enemies]), foe);
    }
    for (let chest = cramped ? between(1, 6) : between(0, 2); chest > 0; chest--) {
      putIfRoom('T', [between(1, cramped ? 26 : 20), ...loot()].join());
    }
    if (fixtures.length > 0 && random.draw(2) === 1) putIfRoom(pick(random, fixtures));
    return `${parts.join(';')};\n`;
  };
  return `DUNGEON\n${Array.from({ length: count }, (_, index) => room(index + 1)).join('')}`;
}
