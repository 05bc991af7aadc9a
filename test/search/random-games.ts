import fc from 'fast-check';
import { hashText } from '../../src/engine/ecs/hash.js';
import {
  collision,
  command,
  defineComponent,
  defineGame,
  definePrefab,
  defineQuery,
  field,
  intend,
  Motion,
  movement,
  NO_ENTITY,
  Position,
  parameter,
  Solid,
  withValues,
} from '../../src/index.js';

// Small games that are put together at random, from commands that each lay a trap for a search.

const Hero = defineComponent('Hero', {
  fields: {
    steps: field.int({ runtime: true, tally: true }),
    mood: field.text({ runtime: true }),
    pet: field.entity(),
    pack: field.list(field.entity({ owned: true })),
  },
});
const Imp = defineComponent('Imp', { fields: { size: field.number({ default: 0 }) } });
const Clock = defineComponent('Clock', { fields: { rolls: field.int(), last: field.int() } });

const hero = definePrefab('hero', [Hero, Solid, withValues(Motion, { whenBlocked: 'stay' })]);
const imp = definePrefab('imp', [Imp, Solid, Motion]);
const imps = defineQuery(Imp);
const placedImps = defineQuery(Imp, Position);
const MOST_IMPS = 3;

const plain = (run) => command({ run: (world, step) => void run(world, step.actor) });
const withImp = (pickOne, run) =>
  plain(
    (world, actor) => pickOne(world.all(placedImps)) && run(world, pickOne(world.all(placedImps)), actor),
  );
const oldest = (list) => list[0];
const youngest = (list) => list.at(-1);

const COMMANDS = {
  move: command({
    parameters: { way: parameter.direction },
    run(world, { actor }, { way }) {
      intend(world, actor, way);
      world.set(actor, Hero.steps, world.get(actor, Hero.steps) + 1);
    },
  }),
  // All head the same way, so that age decides who gets a cell.
  whistle: plain((world) => world.all(placedImps).map((each) => intend(world, each, { x: 1, y: 0 }))),
  summon: command({
    refuse: (world) => (world.count(imps) >= MOST_IMPS ? 'There are enough.' : undefined),
    run: (world) => void world.spawnAt(imp, 0, 1),
  }),
  banish: withImp(oldest, (world, each) => world.despawn(each)),
  dismiss: withImp(youngest, (world, each) => world.despawn(each)),
  feed: withImp(youngest, (world, each) => world.set(each, Imp.size, 0.5 - world.get(each, Imp.size))),
  tame: withImp(youngest, (world, each, actor) => world.set(actor, Hero.pet, each)),
  pocket: withImp(oldest, (world, each, actor) => {
    world.remove(each, Position);
    world.set(actor, Hero.pack, [...world.get(actor, Hero.pack), each]);
  }),
  drop: plain((world, actor) =>
    world
      .get(actor, Hero.pack)
      .slice(-1)
      .map((each) => world.place(each, 1, 0)),
  ),
  sulk: plain((world, actor) => world.set(actor, Hero.mood, world.get(actor, Hero.mood) ? '' : 'sulky')),
  wall: plain((world) => world.grid.addWall(1, 1)),
  roll: command({
    refuse: (world) => (world.get(world.root, Clock.rolls) > 0 ? undefined : 'The dice are gone.'),
    run(world) {
      const [die, keepsDice] = [world.random.draw(2), world.random.draw(2) === 1];
      world.set(world.root, Clock.last, die);
      if (!keepsDice) world.set(world.root, Clock.rolls, 0);
    },
  }),
  travel: plain((world, actor) =>
    world.replaceGrid({ width: 5 - world.grid.width, height: 2 }, () => world.place(actor, 0, 0)),
  ),
};

/** All that a rule may depend on: the order of serial numbers counts, and their values do not. */
export function observationOf(world): string {
  const all = world.all(imps);
  const cellOf = (entity) => (world.has(entity, Position) ? world.positionOf(entity) : null);
  const player = world.first(defineQuery(Hero));
  const { mood, pet, pack } = world.values(player, Hero);
  return JSON.stringify([
    [cellOf(player), mood, pet === NO_ENTITY || all.indexOf(pet), pack.map((each) => all.indexOf(each))],
    all.map((each) => [cellOf(each), world.get(each, Imp.size)]),
    [world.grid.width, world.grid.isWall(1, 1), world.values(world.root, Clock)],
  ]);
}

/** The game is won in about one state of `rarity`, picked by a hash of all that there is to see. */
export function randomGame({ names, impCount, rarity, salt }) {
  const victory = {
    name: 'Victory',
    run: (world, step) =>
      Number.parseInt(hashText(salt + observationOf(world)), 16) % rarity === 0 && step.end('won'),
  };
  return defineGame({
    name: 'random',
    components: [Hero, Imp, Clock],
    player: Hero,
    commands: Object.fromEntries(names.map((name) => [name, COMMANDS[name]])),
    phases: { turn: [movement, collision, victory] },
    start(world) {
      world.replaceGrid({ width: 3, height: 2 });
      world.add(world.root, Clock, { rolls: 1 });
      world.spawnAt(hero, 0, 0);
      for (let count = 0; count < impCount; count++) world.spawnAt(imp, count, 1);
    },
  });
}

export const anyGame = fc.record({
  names: fc.shuffledSubarray(Object.keys(COMMANDS), { minLength: 2, maxLength: 5 }),
  impCount: fc.nat(2),
  rarity: fc.constantFrom(23, 101, 307),
  salt: fc.noBias(fc.nat(1000)),
});
