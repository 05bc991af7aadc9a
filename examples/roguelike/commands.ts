import {
  command,
  dropItem,
  type Entity,
  giveItem,
  Health,
  mapNumber,
  offset,
  type Point,
  parameter,
  useItem,
  type World,
} from 'undercroft';
import { stagger, wornBy } from './combat.js';
import { Fighter, Gear, Hero, Settings, Stairs } from './components.js';
import { enterFloor } from './floors.js';

export const move = command({
  doc: 'take a step, or strike whoever is there',
  parameters: { way: parameter.heading },
  refuse(world, { way }, { actor }) {
    const { x, y } = offset(world.positionOf(actor), way);
    return world.grid.isWall(x, y) ? 'That way is blocked.' : undefined;
  },
  run: (world, step, { way }) => stagger(world, step.actor, way),
});

export const wait = command({ doc: 'let a turn pass', run() {} });

export const use = command({
  doc: 'drink, read or put on an item',
  parameters: { item: parameter.item, aim: parameter.aim },
  run(world, step, { item, aim }) {
    if (!world.has(item, Gear)) return useItem(world, step, item, aim);
    const old = wornLike(world, step.actor, item);
    if (old) giveItem(world, step.actor, old);
    world.disown(item);
    world.update(step.actor, Hero.worn, (worn) => [...worn, item]);
    step.say('wears', { item: step.who(item).name });
  },
});

export function wornLike(world: World, hero: Entity, item: Entity): Entity | undefined {
  return wornBy(world, hero).find((worn) => world.get(worn, Gear.slot) === world.get(item, Gear.slot));
}

export const drop = command({
  doc: 'put an item down',
  parameters: { item: parameter.item },
  run: (world, step, { item }) => void dropItem(world, step.actor, item),
});

export const train = command({
  doc: 'spend the point of a new level',
  free: true,
  parameters: {
    stat: parameter.oneOf('stat', { health: 'health', power: 'power', defense: 'defense' } as const),
  },
  refuse: (world, _args, { actor }) =>
    world.get(actor, Hero.points) > 0 ? undefined : 'Gain a level first.',
  run(world, step, { stat }) {
    const amount = Settings.in(step).training[stat];
    const raised = stat === 'health' ? [Health.max, Health.current] : [Fighter[stat]];
    for (const value of raised) world.increase(step.actor, value, amount);
    world.increase(step.actor, Hero.points, -1);
    step.say('trains', { stat, amount });
  },
});

/** How many floors down the stairs on a cell lead; 0 if there are none. */
export function stairsAt(world: World, { x, y }: Point): number {
  const stairs = world.entitiesAt(x, y).find((thing) => world.has(thing, Stairs));
  return stairs ? world.get(stairs, Stairs.floors) : 0;
}

export const climb = command({
  doc: 'take the stairs that are here',
  refuse: (world, _, { actor }) => (stairsAt(world, world.positionOf(actor)) ? undefined : 'No stairs here.'),
  run(world, step) {
    const depth = mapNumber(world) + stairsAt(world, world.positionOf(step.actor));
    enterFloor(world, step, step.actor, depth);
    step.say('arrives', { depth });
  },
});
