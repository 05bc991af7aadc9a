import {
  type Entity,
  Health,
  manhattanDistance,
  NO_ENTITY,
  positionText,
  type StandardGame,
  type World,
} from 'undercroft';
import { movesOf, plannedAttack, targetsOf } from './battlefield.js';
import { readyRovers } from './commands.js';
import { Bug, bugs, Dome, domes, Rover, rovers, Weapon } from './components.js';
import { upgradeChoices } from './missions.js';

/** What one point of health is worth to the squad. */
const WORTH = { dome: 10, rover: 3, bug: -2 };
const COST_OF_A_BUG = 5;
const COST_OF_DISTANCE = 0.1;

/** Tries every move and shot of every rover, and begins the one that leaves the best position. */
export function bot(game: StandardGame): string {
  const [upgrade] = upgradeChoices(game.world);
  if (upgrade) return upgrade.command;

  let best = { command: 'end', value: valueOfPosition(game.world) };
  for (const rover of readyRovers(game.world)) {
    for (const commands of plansOf(game, rover)) {
      const value = game.tryOut((trial) => {
        for (const command of commands) trial.step(command);
        return valueOfPosition(trial.world);
      });
      if (value > best.value) best = { command: commands[0], value };
    }
  }
  return best.command;
}

/** A plan is a shot, a move, or a move and then a shot. */
function plansOf(game: StandardGame, rover: Entity): string[][] {
  const { world } = game;
  const placeOf = (entity: Entity) => positionText(world.positionOf(entity));
  const shots = () => targetsOf(world, rover).map((bug) => `fire ${placeOf(rover)} ${placeOf(bug)}`);
  const plans = shots().map((shot) => [shot]);
  if (world.get(rover, Rover.hasMoved)) return plans;
  for (const cell of movesOf(world, rover)) {
    const move = `move ${placeOf(rover)} ${positionText(cell)}`;
    game.tryOut((trial) => {
      trial.step(move);
      plans.push([move], ...shots().map((shot) => [move, shot]));
    });
  }
  return plans;
}

/** Counts everyone's health as it will be after the attacks that the bugs have shown. */
function valueOfPosition(world: World): number {
  let value = 0;
  for (const entity of [...world.all(domes), ...world.all(rovers), ...world.all(bugs)]) {
    value += worthOf(world, entity) * world.get(entity, Health.current);
  }
  for (const bug of world.all(bugs)) {
    const { victim } = plannedAttack(world, bug);
    if (victim !== NO_ENTITY) value -= worthOf(world, victim) * world.get(bug, Weapon.damage);
    value -= COST_OF_A_BUG;
  }
  for (const rover of world.all(rovers)) value -= COST_OF_DISTANCE * distanceToBugs(world, rover);
  return value;
}

function worthOf(world: World, entity: Entity): number {
  if (world.has(entity, Dome)) return WORTH.dome;
  return world.has(entity, Bug) ? WORTH.bug : WORTH.rover;
}

function distanceToBugs(world: World, rover: Entity): number {
  const from = world.positionOf(rover);
  const distances = world.all(bugs).map((bug) => manhattanDistance(from, world.positionOf(bug)));
  return distances.length > 0 ? Math.min(...distances) : 0;
}
