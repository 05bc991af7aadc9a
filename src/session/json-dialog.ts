import { GAME_OVER, refused, type StepResult } from '../game/game.js';
import type { Session } from './session.js';
import { runSessionCommand } from './session-commands.js';
import type { Storage } from './storage.js';

/** One line of `play --json`: the result of a command, and the state after it. */
export function jsonLine({ game }: Session, { events, error }: StepResult): string {
  return `${JSON.stringify({ status: game.status, ...game.state(), events, error })}\n`;
}

/** Answers every line of input with one line of JSON, for any game. `step` is given all but session commands. */
export function* jsonDialog(
  session: Session,
  saves: Storage,
  write: (text: string) => void,
  step = (line: string): StepResult => session.step(line),
): Generator<void, void, string> {
  write(jsonLine(session, { events: session.game.openingEvents, acted: false }));
  for (;;) {
    const line = yield;
    const result = answer(session, saves, line) ?? step(line);
    write(jsonLine(session, result));
  }
}

function answer(session: Session, saves: Storage, line: string): StepResult | undefined {
  if (session.game.status !== 'playing') return GAME_OVER;
  const reply = runSessionCommand(session, saves, line);
  if (!reply) return undefined;
  if (reply.outcome === 'failed') return refused('SessionError', reply.message);
  const event = { type: 'message', key: reply.outcome, text: reply.message };
  return { events: [event], acted: false };
}
