import { describe, expect, it } from 'vitest';
import thorns from '../../../../configs/mods/thorns.js';
import { hashWorld } from '../../../../src/engine/ecs/hash.js';
import { defineQuery } from '../../../../src/engine/ecs/query.js';
import { EIGHT_WAYS, offset } from '../../../../src/engine/grid/geometry.js';
import { mersenneTwister, pick } from '../../../../src/engine/random.js';
import { classes } from '../../../../src/games/classes/definition.js';
import { enemies, livingHeroes, party } from '../../../../src/games/classes/rules/characters.js';
import * as C from '../../../../src/games/classes/rules/components/index.js';
import { equippedBy } from '../../../../src/games/classes/rules/gear.js';
import { readSave, writeSave } from '../../../../src/session/save.js';
import { playOut } from '../../../../src/session/simulation/play-out.js';
import { soak } from '../../../support/soak.js';
import { hintFor, PARTIES, rulesWith, setupOf } from '../bot/support.js';
import { exampleMod } from '../scenario.js';
import { generateDungeon } from './generate-dungeon.js';
import { generateEffects } from './generate-effects.js';

const GAMES = soak(12);
const ACTIONS_BETWEEN_SAVES = 61;

const mods = ['beasts.yaml', 'necromancer.yaml', 'fittings.yaml', 'bramble.yaml'].map(exampleMod);
const MODDED = { enemies: [...'HCNM'], fixtures: [...'IF'], doors: ['E'], items: ['IKEY'] };
const KINDS = [
  { name: 'roomy', rules: rulesWith(), shape: {} },
  { name: 'cramped', rules: rulesWith(), shape: { cramped: true } },
  { name: 'modded', rules: rulesWith(mods.slice(0, 3)), shape: { ...MODDED, enemies: [...'HCN'] } },
  { name: 'cramped and plugged-in', rules: rulesWith(mods, [thorns]), shape: { ...MODDED, cramped: true } },
];

const placed = defineQuery(C.Position);
const holders = defineQuery(C.Inventory);
const items = defineQuery(C.Item);
const rooms = defineQuery(C.Room);
const spawners = defineQuery(C.Spawner, C.Position);

/** What must hold between any two steps. Gives what does not. */
function brokenInvariants({ world, status }) {
  const broken = [];
  const check = (holds, what) => holds || broken.push(what);
  const { grid } = world;

  const fields = Array.from({ length: grid.size }, (_, cell) => grid.pointOf(cell));
  const indexed = fields.flatMap(({ x, y }) => {
    const here = world.entitiesAt(x, y);
    const solids = here.filter((entity) => world.has(entity, C.Solid));
    check(solids.length === (grid.isFree(x, y) ? 0 : 1), `${solids.length} solids on ${x},${y}`);
    for (const entity of here) {
      check(grid.cellAt(x, y) === grid.cellAt(...Object.values(world.positionOf(entity))), 'position');
    }
    return here;
  });
  check(
    String(indexed.sort((a, b) => a - b)) === String(world.all(placed)),
    'the grid holds just what has Position',
  );

  for (const entity of indexed.filter((each) => world.has(each, C.Health))) {
    const { current, max } = world.values(entity, C.Health);
    check(current > 0 && current <= max, `health ${current}/${max}`);
  }

  const owned = world
    .all(holders)
    .flatMap((holder) => [...world.get(holder, C.Inventory.items), ...equippedBy(world, holder)]);
  check(String(owned.sort((a, b) => a - b)) === String(world.all(items)), 'each item has just one owner');
  for (const item of owned) {
    check(!world.has(item, C.Stack) || world.get(item, C.Stack.count) > 0, 'empty pile');
  }

  const progress = world.values(world.root, C.Progress);
  const completed = world.all(rooms).filter((room) => world.get(room, C.Room.completed));
  check(progress.completedRooms === completed.length, 'completed rooms');
  check(world.count(enemies) > 0 || completed.includes(progress.room), 'a room with no enemy is completed');
  check(
    status !== 'playing' || progress.phaseActions < world.count(party),
    'the enemies have had their turn',
  );
  check(
    (status === 'lost') === (world.count(livingHeroes) === 0) || status === 'won',
    'lost means all have fallen',
  );
  return broken;
}

/** A step that checks the invariants, and now and then that a saved copy and its bot do the same. */
function checkedStepper(setup, game) {
  let count = 0;
  return (command) => {
    const isChecked = ++count % ACTIONS_BETWEEN_SAVES === 0 && count < 200;
    const copy =
      isChecked &&
      readSave(writeSave({ setup, game, definition: classes }), 'save', classes, setup.rules).game;
    if (copy) expect(hintFor(copy)).toBe(hintFor(game));
    const result = game.step(command);
    if (copy) expect([copy.step(command), hashWorld(copy.world)]).toEqual([result, hashWorld(game.world)]);
    const broken = result.acted ? brokenInvariants(game) : ['refused'];
    if (broken.length > 0) {
      expect.fail(`seed ${setup.seed}, action ${count} (${command}): ${broken.join('; ')}`);
    }
    return result;
  };
}

/** Whether the party can walk up to no enemy and no way out, however it loots and shuffles. */
function isWalledIn({ world }) {
  const seen = new Set();
  const queue = world.all(livingHeroes).map((hero) => world.positionOf(hero));
  for (const from of queue) {
    for (const { x, y } of EIGHT_WAYS.map((way) => offset(from, way))) {
      if (!world.grid.contains(x, y) || seen.has(world.grid.cellAt(x, y))) continue;
      seen.add(world.grid.cellAt(x, y));
      const solid = world.solidAt(x, y);
      const isOpen = !world.has(solid, C.Lock);
      const isEasy = !isOpen && world.get(solid, C.Lock.difficulty) <= 21;
      if (world.has(solid, C.Enemy)) return false;
      if (world.has(solid, C.Door) && isOpen && world.get(solid, C.Door.to) === 0) return false;
      if (!solid || (world.has(solid, C.Container) && (isOpen || isEasy))) queue.push({ x, y });
    }
  }
  return true;
}

function* setupsOf({ rules, shape }, count) {
  for (let seed = 1; seed <= count; seed++) {
    yield setupOf(generateDungeon(seed, shape), { rules, seed, party: PARTIES[seed % PARTIES.length] });
  }
}

describe.each(KINDS)('in $name generated dungeons', (kind) => {
  it('bot games keep the invariants, and end unless the party is walled in or outpaced', () => {
    const endings = [];
    const stalls = [];
    for (const setup of setupsOf(kind, GAMES)) {
      const game = classes.start(setup);
      endings.push(playOut(classes, { game, setup }, checkedStepper(setup, game)));
      // A known limit: a spawner can refill each field as fast as a lone hero clears it.
      const isOutpaced = game.world.count(party) === 1 && game.world.count(spawners) > 0;
      if (endings.at(-1) === 'stalled' && !isWalledIn(game) && !isOutpaced) stalls.push(setup.seed);
    }
    expect(stalls).toEqual([]);
    expect(endings).toEqual(expect.arrayContaining(['won', 'lost']));
  });

  it('games of random and bot actions keep the invariants, and the bot can take over anywhere', () => {
    const seen = new Set();
    for (const setup of setupsOf(kind, GAMES / 2)) {
      const game = classes.start(setup);
      const step = checkedStepper(setup, game);
      const random = mersenneTwister.seeded(setup.seed);
      // In every second game, chance alone plays.
      const isBotsTurn = () => setup.seed % 2 === 1 && random.draw(3) > 1;
      for (let count = 0; count < 150 && game.status === 'playing'; count++) {
        const command = isBotsTurn() ? hintFor(game) : pick(random, game.state().actions);
        for (const { type } of step(command).events) seen.add(type);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['roomEntered', 'defeated', 'looted', 'unequipped']));
  });
});

describe('with random effects', () => {
  const MOST_ACTIONS = 150;
  // Spawn that spawns doubles in every round.
  const MOST_THINGS = 60;

  it('the bot gives no command that is refused, changes nothing, and says the same after a load', () => {
    const endings = [];
    for (let seed = 1; seed <= GAMES; seed++) {
      const dungeon = generateDungeon(seed, { fixtures: ['O'], cramped: seed % 4 === 0 });
      const mods = [generateEffects(seed)];
      const setup = setupOf(dungeon, { mods, seed, party: PARTIES[seed % PARTIES.length] });
      const game = classes.start(setup);
      for (let count = 1; count <= MOST_ACTIONS && game.status === 'playing'; count++) {
        const before = count % ACTIONS_BETWEEN_SAVES === 10 && hashWorld(game.world);
        const command = hintFor(game);
        if (command === undefined || game.world.count(placed) > MOST_THINGS) break;
        if (before) {
          const copy = readSave(
            writeSave({ setup, game, definition: classes }),
            'save',
            classes,
            setup.rules,
          );
          expect([hintFor(copy.game), hashWorld(game.world)]).toEqual([command, before]);
        }
        expect(game.step(command).error, `seed ${seed}, action ${count}: ${command}`).toBeUndefined();
      }
      endings.push(game.status);
    }
    expect(endings).toEqual(expect.arrayContaining(['won', 'lost']));
  });
});
