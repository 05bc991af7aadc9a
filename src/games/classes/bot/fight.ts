import type { Entity } from '../../../engine/entity.js';
import { ringDistance } from '../../../engine/geometry.js';
import { type Advice, commandAt, commandToAdvance, commandToUse } from './advice.js';
import { aimsAt } from './aiming.js';
import { type Assault, Battle } from './battle.js';
import type { Way } from './floor.js';
import { bestPrecaution } from './precautions.js';
import type { Scene } from './scene.js';
import type { Means, Target } from './targets.js';
import { WEIGHTS } from './weights.js';

const STAY: Way = { fields: [], cost: 0 };
/** In a crowd, only the most urgent targets that can be reached are weighed. */
const MOST_TARGETS = 5;

export interface Choice extends Advice {
  readonly assault: Assault;
  readonly cost: number;
}

/** The first action of the cheapest assault, or a precaution. Nothing if no target can be hurt from here. */
export function fight(scene: Scene, others: readonly Entity[]): Advice | undefined {
  const battle = new Battle(scene, others);
  let best: Choice | undefined;
  let weighed = 0;
  for (const target of battle.targets) {
    if (weighed >= MOST_TARGETS && !target.isBoss) continue;
    const choice = bestAgainst(battle, target);
    if (choice) weighed++;
    if (choice && (!best || choice.cost < best.cost)) best = choice;
  }
  // A precaution works from the enemy phase on, so it can wait until the dice of this round are seen.
  return best && battle.actionsLeft <= WEIGHTS.careAt ? (bestPrecaution(battle, best) ?? best) : best;
}

function bestAgainst(battle: Battle, target: Target): Choice | undefined {
  const { scene } = battle;
  let best: Choice | undefined;
  for (const means of target.means.toSorted((a, b) => a.actions - b.actions)) {
    if (best && means.actions > WEIGHTS.slack * target.work + 2) break;
    for (const way of waysFor(scene, means, target)) {
      const stand = way.fields.at(-1) ?? means.hero;
      for (const aim of aimsAt(scene.floor.grid, means.arm, stand, target.foe)) {
        const assault = { target, means, way, aim };
        const cost = battle.costOf(assault, battle.actionsLeft);
        if (best && cost >= best.cost) continue;
        const command = firstCommandOf(scene, assault);
        if (command) best = { command, purpose: 'fight', subject: target.foe.entity, assault, cost };
      }
    }
  }
  return best;
}

/** Where to attack from: on the spot, from any field that is one step away, or at the end of a walk. */
function waysFor({ floor }: Scene, { hero, arm }: Means, { foe }: Target): Way[] {
  const distance = ringDistance(hero, foe);
  if (arm.isRanged || distance === 1) return [STAY];
  const stands =
    distance === 2 ? floor.freeAround(hero).filter((field) => ringDistance(field, foe) === 1) : [];
  const ways = stands.map((field): Way => ({ fields: [field], cost: 1 }));
  const walk = ways.length === 0 ? floor.way(hero, foe) : undefined;
  if (walk) ways.push(walk);
  return arm.spreads ? [STAY, ...ways] : ways;
}

function firstCommandOf(scene: Scene, { means: { hero, arm }, way, aim }: Assault): string | undefined {
  const [step] = way.fields;
  const advance = step && commandToAdvance(scene, hero, step);
  if (step && !advance) return undefined;
  if (arm.item !== hero.inHand) return commandToUse(scene, hero, arm.item);
  return advance ?? commandAt(scene, 'attack', hero, aim);
}
