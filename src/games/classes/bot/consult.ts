import type { World } from '../../../engine/ecs/world.js';
import { who } from '../characters.js';
import { Door } from '../components/index.js';
import type { ClassesGame } from '../game.js';
import { fieldText } from '../parameters.js';
import type { Advice } from './advice.js';
import { advise } from './bot.js';

/** The bot's answer to `hint` or `auto`. For `auto`, whoever asked is to carry out `command`. */
export type Counsel =
  | { readonly kind: 'hint'; readonly text: string; readonly command: string }
  | { readonly kind: 'auto'; readonly text: string; readonly command: string }
  | { readonly kind: 'failed'; readonly text: string };

/** Gives nothing for any other line. */
export function consultBot(game: ClassesGame, line: string): Counsel | undefined {
  const [word = '', surplus] = line.trim().split(/\s+/);
  const kind = word.toLowerCase();
  if (kind !== 'hint' && kind !== 'auto') return undefined;
  if (surplus !== undefined) return { kind: 'failed', text: `${kind} takes no parameters.` };
  const advice = advise(game);
  if (!advice) return { kind: 'failed', text: 'There is no action left to take.' };
  const { command } = advice;
  return {
    kind,
    command,
    text: `${kind === 'hint' ? 'Hint' : 'Auto'}: ${command} (${reasonFor(game.world, advice)})`,
  };
}

function reasonFor(world: World, { purpose, subject }: Advice): string {
  switch (purpose) {
    case 'fight':
      return `to fight ${who(world, subject).name}`;
    case 'loot':
      return `to loot the ${who(world, subject).name} at ${fieldText(world.positionOf(subject))}`;
    case 'explore':
      return `to go on to room ${world.get(subject, Door.to)}`;
    case 'leave':
      return 'to leave, since nothing here can be won';
    case 'heal':
      return 'to heal';
    case 'protect':
      return 'to take less damage';
    case 'dodge':
      return 'to stand somewhere safer';
    case 'prepare':
      return 'to get ready for the next room';
    case 'wait':
      return 'for want of anything better';
  }
}
