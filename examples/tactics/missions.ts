import {
  type CardChoice,
  CurrentLevel,
  type Entity,
  Health,
  type MomentSystem,
  nameOf,
  type Step,
  type System,
  type World,
} from 'undercroft';
import { bugsPlan } from './bugs.js';
import { Dome, Mission, Mobile, Rover, rovers, Settings, Upgrade, upgrades, Weapon } from './components.js';

/** A game that begins at a later mission gets the upgrades of the missions before it. */
export function beginGame(world: World, step: Step): void {
  for (const type of Settings.in(step).upgrades) world.spawn(world.prefab(type));
  beginMission(world, step, world.get(world.root, CurrentLevel.number) - 1);
  bugsPlan.run(world, step);
}

/** Starts the next round or, after the last round, the next mission. */
export const nextRound: System<Step> = {
  name: 'NextRound',
  run(world, step) {
    for (const rover of world.all(rovers)) {
      world.set(rover, Rover.hasMoved, false);
      world.set(rover, Rover.hasFired, false);
    }
    const round = world.get(world.root, Mission.round);
    if (world.count(rovers) === 0) step.end('lost');
    else if (round < Settings.in(step).rounds) world.increase(world.root, Mission.round);
    else finishMission(world, step);
  },
};

export const domeFalls: MomentSystem<Step> = {
  name: 'DomeFalls',
  on: 'fell',
  run(world, step, { entity }) {
    if (world.has(entity, Dome)) step.end('lost');
  },
};

/** The upgrades from which the player must choose now. They are entities off the map. */
export function offeredUpgrades(world: World): readonly Entity[] {
  return world.get(world.root, Mission.upgradesDue) > 0 ? world.all(upgrades) : [];
}

export function upgradeChoices(world: World): CardChoice[] {
  return offeredUpgrades(world).map((upgrade) => ({
    label: nameOf(world, upgrade),
    note: world.get(upgrade, Upgrade.text),
    command: `fit ${world.typeOf(upgrade)}`,
  }));
}

export function fitUpgrade(world: World, step: Step, upgrade: Entity): void {
  const { rovers: types, damage, health, steps } = world.values(upgrade, Upgrade)!;
  for (const rover of world.all(rovers)) {
    if (!types.includes(world.typeOf(rover))) continue;
    world.increase(rover, Weapon.damage, damage);
    world.increase(rover, Mobile.steps, steps);
    world.increase(rover, Health.max, health);
    world.increase(rover, Health.current, health);
  }
  step.say('fitted', { upgrade: nameOf(world, upgrade) });
  world.despawn(upgrade);
  world.increase(world.root, Mission.upgradesDue, -1);
  offerUpgrade(world, step);
}

/** The rovers are repaired and go on with their upgrades. A lost rover is replaced by a plain one. */
function finishMission(world: World, step: Step): void {
  const { number, count } = world.values(world.root, CurrentLevel)!;
  if (number === count) {
    step.end('won');
    return;
  }
  const squad = world.all(rovers);
  for (const rover of squad) world.set(rover, Health.current, world.get(rover, Health.max));
  step.say('held');
  step.enterLevel(number + 1, squad);
  beginMission(world, step, 1);
}

function beginMission(world: World, step: Step, upgradesDue: number): void {
  world.add(world.root, Mission, { upgradesDue });
  offerUpgrade(world, step);
}

function offerUpgrade(world: World, step: Step): void {
  const choices = upgradeChoices(world);
  if (choices.length > 0) step.showCard({ title: 'The workshop', text: 'Choose an upgrade.', choices });
}
