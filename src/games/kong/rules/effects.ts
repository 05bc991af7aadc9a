import { type AnyComponent, type EffectOptions, field, partOf, type Verb } from 'undercroft';
import { changeType, plural } from 'undercroft/kit';
import { Climber, Marker, Name, Patrol, Player, Rolling, Smashable, Thrower, Walker } from './components.js';
import type { Tick } from './tick.js';

const MOST_POINTS = 1_000_000;

const score: Verb<number, Tick> = {
  value: field.int({ min: -MOST_POINTS, max: MOST_POINTS, doc: 'Adds these points to the score.' }),
  reachesFallen: true,
  run: (_world, tick, _target, points) => tick.addScore(points),
  describe: (points) => `scores ${plural(points, 'point')}`,
};

const damage: Verb<string, Tick> = {
  value: field.formula({ variables: ['AMOUNT'], dice: true, doc: 'Anything above 0 costs Mario a life.' }),
  affects: (world, target) => world.has(target, Player),
  run(_world, tick, target, amount, { roll, cause, self }) {
    if (target === tick.player && roll(amount) > 0) tick.kill(cause.source.type, self);
  },
  describe: () => 'costs Mario a life',
};

/** What effects mean in Donkey Kong, where nothing has health or an inventory. */
export const effects: EffectOptions<Tick> = {
  behaviours: [Climber, Patrol, Rolling, Thrower, Walker],
  triggers: ['death', 'turn', 'touch', 'bump', 'leave', 'expire'],
  roles: [Player],
  verbs: { damage, score, heal: null, drop: null, reduce: null, give: null, take: null },
  canFall: (prefab) => [Player, Smashable, Rolling].some((part: AnyComponent) => partOf(prefab, part)),

  become(world, tick, entity, prefab) {
    if (!world.has(entity, Player))
      return changeType(world, entity, prefab, { takes: (part) => part !== Player });
    // Mario takes the look and the effects of the new type, and goes on as he was.
    const walking = world.values(entity, Walker);
    const takes = (part: AnyComponent) => world.has(entity, part) || part === tick.rules.vocabulary?.On;
    changeType(world, entity, prefab, { keeps: [Player, Marker, Name], takes });
    world.add(entity, Walker, walking);
  },

  teleport(world, _tick, entity, { x, y }) {
    world.place(entity, x, y);
    if (world.has(entity, Walker)) world.set(entity, Walker.fallen, 0);
    if (!world.has(entity, Player)) return;
    world.set(entity, Player.onLadder, false);
    world.set(entity, Player.climb, 0);
    world.set(entity, Player.rising, 0);
  },
};
