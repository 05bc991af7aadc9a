import type { GameDefinition } from '../game/definition.js';
import { GAME_OVER, refused, type StepResult } from '../game/game.js';
import type { Dialog, Write } from '../game/line-play.js';
import { legalActions, SessionCommands } from './commands.js';
import type { Session } from './session.js';
import type { Storage } from './storage.js';

/** One line of `play --json`: the result of a command, and the state after it. */
export function jsonLine(
  definition: GameDefinition,
  session: Session,
  { events, error }: StepResult,
): string {
  const { game } = session;
  const state = game.state();
  const actions = 'actions' in state ? state.actions : legalActions(definition, session);
  return `${JSON.stringify({ status: game.status, ...state, actions, events, error })}\n`;
}

/** Answers every line of input with one line of JSON, for any game. */
export function* jsonDialog(
  definition: GameDefinition,
  session: Session,
  saves: Storage,
  write: Write,
): Dialog {
  const commands = new SessionCommands(definition, session, saves);
  write(jsonLine(definition, session, { events: session.game.openingEvents, acted: false }));
  for (;;) write(jsonLine(definition, session, resultOf(yield, session, commands)));
}

/** The answer to a session's command comes as the first event, the bot's with its `command`. */
function resultOf(line: string, session: Session, commands: SessionCommands): StepResult {
  if (session.game.status !== 'playing') return GAME_OVER;
  const reply = commands.answer(line);
  if (!reply) return session.step(line);
  const { outcome, key, message, command, isOrder } = reply;
  if (outcome === 'failed') return refused('SessionError', message);
  const event = { type: 'message', key, command, text: message };
  const result = isOrder && command ? session.step(command) : { events: [], acted: false };
  return { ...result, events: [event, ...result.events] };
}
