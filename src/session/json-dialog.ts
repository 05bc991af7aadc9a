import { refused, type StepResult } from '../game/game.js';
import { type Dialog, promptLoop, type Submitted, type Write } from '../game/line-play.js';
import { legalActions } from './commands.js';
import type { Session } from './session.js';

/** One line of `play --json`: the result of a command, and the state after it. */
export function jsonLine(session: Session, { events, error }: StepResult): string {
  const { definition, game } = session;
  const state = game.state();
  const actions = 'actions' in state ? state.actions : legalActions(definition, session);
  return `${JSON.stringify({ status: game.status, ...state, actions, events, error })}\n`;
}

/** Answers every line of input with one line of JSON, for any game. */
export function jsonDialog(session: Session, write: Write): Dialog {
  write(jsonLine(session, { events: session.game.openingEvents, acted: false }));
  return promptLoop({ session, show: (result) => write(jsonLine(session, withReply(result, session))) });
}

/** The session's reply comes as the first event, and the bot's reply has its `command`. */
function withReply({ reply, ...result }: Submitted, { game }: Session): StepResult {
  if (!reply) return result;
  const { outcome, key, message, command } = reply;
  if (outcome === 'failed') {
    return refused(game.status === 'playing' ? 'SessionError' : 'GameOver', message);
  }
  const event = { type: 'message', key, command, text: message };
  return { ...result, events: [event, ...result.events] };
}
