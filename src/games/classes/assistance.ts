import { refused, type StepResult } from '../../game/game.js';
import { SessionCommands } from '../../session/commands.js';
import type { Session } from '../../session/session.js';
import { classes } from './definition.js';
import type { ClassesGame } from './game.js';

export type Assistance =
  | { readonly kind: 'hint'; readonly text: string; readonly command: string }
  | { readonly kind: 'auto'; readonly text: string; readonly command: string }
  | { readonly kind: 'item' | 'failed'; readonly text: string };

/** The answer to `item`, `hint` or `auto`, wherever it is typed; nothing for any other line. */
export function assist(session: Session<ClassesGame>, line: string): Assistance | undefined {
  if (!/^\s*(item|hint|auto)\b/i.test(line)) return undefined;
  const reply = new SessionCommands(classes, session, undefined).answer(line);
  return reply && ({ kind: reply.key, command: reply.command, text: reply.message } as Assistance);
}

/** For `play --json`: the answer comes as the first event, the bot's with its `command`. */
export function stepWithAssistance(session: Session<ClassesGame>, line: string): StepResult {
  const answer = assist(session, line);
  if (!answer) return session.step(line);
  if (answer.kind === 'failed') return refused('SessionError', answer.text);
  const { kind, ...details } = answer;
  const event = { type: 'message', key: kind, ...details };
  const result = answer.kind === 'auto' ? session.step(answer.command) : { events: [], acted: false };
  return { ...result, events: [event, ...result.events] };
}
