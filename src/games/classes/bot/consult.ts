import type { World } from '../../../engine/ecs/world.js';
import { positionText } from '../../../game/commands/parameters.js';
import type { Bot } from '../../../game/definition.js';
import { who } from '../rules/characters.js';
import { Door } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import type { Advice } from './advice.js';
import { advise } from './bot.js';

/** The bot's next action, with its reason in words. */
export const consult: Bot<ClassesGame> = (game) => {
  const advice = advise(game);
  return advice && { command: advice.command, reason: reasonFor(game.world, advice) };
};

function reasonFor(world: World, { purpose, subject }: Advice): string {
  switch (purpose) {
    case 'fight':
      return `to fight ${who(world, subject).name}`;
    case 'loot':
      return `to loot the ${who(world, subject).name} at ${positionText(world.positionOf(subject))}`;
    case 'explore':
      return `to go on to room ${world.get(subject, Door.to)}`;
    case 'leave':
      return 'to leave, since nothing here can be won';
    case 'heal':
      return 'to heal';
    case 'protect':
      return 'to take less damage';
    case 'boost':
      return 'to turn the fight';
    case 'dodge':
      return 'to stand somewhere safer';
    case 'prepare':
      return 'to get ready for the next room';
    case 'wait':
      return 'for want of anything better';
  }
}
