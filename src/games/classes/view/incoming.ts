import { type Hit, type MomentName, type Moments, mersenneTwister, type Random } from 'undercroft';
import { reactsTo } from 'undercroft/kit';
import { merged } from '../rules/dice/outcomes.js';
import type { Spread } from '../rules/dice/spread.js';
import type { ClassesGame } from '../rules/game.js';
import { Turn } from '../rules/turn.js';

/** How often, in all, a hit is tried if chance has a part in what the victim's effects make of it. */
const TRIALS = 400;

/** A step in which harm sets off nothing once it has landed. */
class Rehearsal extends Turn {
  override report<Name extends MomentName>(name: Name, moment: Moments[Name]): void {
    if (name === 'incoming') super.report(name, moment);
  }
}

/**
 * What the victim's `incoming` effects leave of a hit's harm. The effects themselves are run, and then taken back.
 * They roll dice of their own meanwhile, so that a preview gives nothing away.
 */
export function afterIncoming(game: ClassesGame, hit: Hit, proposed: Spread): Spread {
  if (!reactsTo(game.world, game.rules, hit.target, 'incoming')) return proposed;
  const dice = mersenneTwister.seeded(0);
  const unrolled = dice.state().join();
  const landedOf = (amount: number) => game.tryOut(() => rehearse(game, hit, amount, dice));
  const extremes = [proposed.least, proposed.most].map(landedOf);
  const amounts = merged(proposed.outcomes);
  const tryEach = (repeats: number) =>
    amounts.flatMap(({ value, chance }) =>
      Array.from({ length: repeats }, () => ({ value: landedOf(value), chance: chance / repeats })),
    );
  const once = tryEach(1);
  const isRandom = dice.state().join() !== unrolled;
  const outcomes = merged(isRandom ? tryEach(Math.ceil(TRIALS / amounts.length)) : once);
  const values = [...extremes, ...outcomes.map(({ value }) => value)];
  return {
    least: Math.min(...values),
    most: Math.max(...values),
    outcomes,
    isExact: proposed.isExact && !isRandom,
  };
}

function rehearse({ world, setup }: ClassesGame, hit: Hit, amount: number, dice: Random): number {
  const { random } = world;
  world.random = dice;
  let landed = 0;
  try {
    new Rehearsal(world, setup).land(hit, amount, (rest) => {
      landed = rest;
    });
    return landed;
  } catch {
    // A plugin may count on the hit phase. If the plugin is at fault, the real attack will say so.
    return amount;
  } finally {
    world.random = random;
  }
}
