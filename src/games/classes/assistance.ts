import { refused, type StepResult } from '../../game/game.js';
import type { Session } from '../../session/session.js';
import { type Counsel, consultBot } from './bot/consult.js';
import type { ClassesGame } from './game.js';
import { runItemCommand } from './item-facts.js';

export type Assistance = Counsel | { readonly kind: 'item'; readonly text: string };

/** The answer to `item`, `hint` or `auto`, wherever it is typed; nothing for any other line. */
export function assist(game: ClassesGame, line: string): Assistance | undefined {
  const item = runItemCommand(game.rules, line);
  return item ? { kind: item.isKnown ? 'item' : 'failed', text: item.text } : consultBot(game, line);
}

/** For `play --json`: the answer comes as the first event, the bot's with its `command`. */
export function stepWithAssistance(session: Session<ClassesGame>, line: string): StepResult {
  const answer = assist(session.game, line);
  if (!answer) return session.step(line);
  if (answer.kind === 'failed') return refused('SessionError', answer.text);
  const { kind, ...details } = answer;
  const event = { type: 'message', key: kind, ...details };
  const result = answer.kind === 'auto' ? session.step(answer.command) : { events: [], acted: false };
  return { ...result, events: [event, ...result.events] };
}
