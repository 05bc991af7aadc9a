import { type Bot, defineQuery, type Entity, NO_ENTITY, Refused } from 'undercroft';
import { enemies, livingHeroes } from '../rules/characters.js';
import { commands, legalActions } from '../rules/commands/commands.js';
import { Boss, Door, Enemy, Health, Lock, Loot, Player, Position, Room } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import { currentRoom } from '../rules/rooms.js';
import { type Advice, reasonFor } from './advice.js';
import { recover } from './effects/recovery.js';
import { type Errand, runErrand, stepToSafety } from './explore/errand.js';
import { nextLoot } from './explore/looting.js';
import { prepare } from './explore/outfit.js';
import { isAnyDoorCutOff, nextDoor } from './explore/route.js';
import { bideTime, rest } from './explore/waiting.js';
import { fight } from './fight/fight.js';
import { meansAgainst } from './fight/targets.js';
import { Situation } from './situation.js';

const mortals = defineQuery(Health, Position);
const bosses = defineQuery(Boss, Position);

/**
 * The bot's next action. It depends on nothing but the world, reads only what a player can know, and
 * changes nothing. There is none once the game is over, or if the rules allow no action at all.
 */
export function advise(game: ClassesGame): Advice | undefined {
  if (game.status !== 'playing') return undefined;
  const { world, rules } = game;
  const advice = world.count(livingHeroes) > 0 ? decide(new Situation(game)) : undefined;
  // A plugin can change anything, so with a plugin the bot checks that its command is accepted.
  const isRefused = (line: string) =>
    commands.interpret(line, { world, rules, actor: NO_ENTITY }) instanceof Refused;
  if (advice && (rules.plugins.length === 0 || !isRefused(advice.command))) return advice;
  const [command] = legalActions(world, rules);
  return command === undefined ? undefined : { command, purpose: 'wait', subject: NO_ENTITY };
}

/** The bot's next action, with its reason in words. */
export const consult: Bot<ClassesGame> = (game) => {
  const advice = advise(game);
  return advice && { command: advice.command, reason: reasonFor(game.world, advice) };
};

function decide(situation: Situation): Advice | undefined {
  const { world } = situation;
  const remedy = recover(situation);
  if (remedy) return remedy;
  const quarry = quarryIn(situation);
  const hasEnemies = world.count(enemies) > 0;
  const attack = () => (hasEnemies || quarry.length > 0 ? fight(situation, quarry) : undefined);
  if (isOverrun(situation)) return explore(situation) ?? attack() ?? bideTime(situation);
  return attack() ?? explore(situation) ?? bideTime(situation);
}

/** The things that are no enemies but are worth breaking: a boss, a nest, a crate with loot, whatever bars a door. */
function quarryIn(situation: Situation): readonly Entity[] {
  const { world } = situation;
  if (world.count(mortals) === situation.heroes.length + world.count(enemies)) return [];
  const things = world
    .all(mortals)
    .filter(
      (thing) =>
        ![Player, Enemy, Door].some((role) => world.has(thing, role)) && situation.seemsMortal(thing),
    );
  if (world.count(enemies) === 0 && isAnyDoorCutOff(situation)) return things;
  const { spawners } = situation;
  return things.filter(
    (thing) => world.has(thing, Boss) || world.has(thing, Loot) || spawners.includes(thing),
  );
}

/** The doors are open and enemies will never stop coming, so there is no point in fighting them all. */
function isOverrun(situation: Situation): boolean {
  const { world } = situation;
  if (world.count(bosses) > 0 || !world.get(currentRoom(world), Room.completed)) return false;
  const canBeFelled = (spawner: Entity) =>
    world.has(spawner, Health) &&
    !world.has(spawner, Player) &&
    meansAgainst(situation, situation.sizeUp([spawner])[0]!).length > 0;
  return !situation.spawners.every(canBeFelled);
}

/** Loots the room, gets ready, and moves on. Nothing if there is no way on, or an enemy bars it. */
function explore(situation: Situation): Advice | undefined {
  const errand = nextLoot(situation) ?? nextDoor(situation);
  if (!errand || isHeldShut(situation, errand)) return undefined;
  const isAtDoor = errand.verb === 'move' && errand.way.cells.length === 0;
  const readying =
    isAtDoor && errand.purpose !== 'leave' ? (rest(situation) ?? prepare(situation)) : undefined;
  return stepToSafety(situation, errand) ?? readying ?? runErrand(situation, errand);
}

/** No key turns in a door while an enemy is in the room. */
function isHeldShut({ world }: Situation, { verb, subject }: Errand): boolean {
  return verb === 'move' && world.has(subject, Lock) && world.count(enemies) > 0;
}
