import type { Host } from '../../session/host.js';
import { runSessionCommand } from '../../session/session-commands.js';
import { plural } from '../../text/words.js';
import type { Dialog, Write } from '../../ui/dialog.js';
import type { KongEvent } from './events.js';
import type { KongGame } from './game.js';
import type { Levels } from './level/level.js';
import { pictureAsText, pictureOf } from './screen/picture.js';

function sentenceOf(event: KongEvent): string | undefined {
  switch (event.type) {
    case 'levelStarted':
      return `${event.level} begins.`;
    case 'levelSkipped':
      return `${event.level} is skipped: ${event.reason}.`;
    case 'levelWon':
      return `Tick ${event.tick}: ${event.level} is complete.`;
    case 'lifeLost':
      return `Tick ${event.tick}: a life is lost (${event.cause}); ${event.lives} left.`;
    case 'message':
      return event.text;
    default:
      return undefined;
  }
}

/** The events worth a line of text. */
export function narrate(events: readonly KongEvent[]): string {
  return events
    .flatMap((event) => sentenceOf(event) ?? [])
    .map((sentence) => `${sentence}\n`)
    .join('');
}

export function boardAsText(game: KongGame): string {
  const ending = { won: 'You win!', lost: 'Game over.' }[game.status as string] ?? `Tick ${game.tick}.`;
  return `${pictureAsText(pictureOf(game))}${ending} The score is ${plural(game.standing.score, 'point')}.\n`;
}

/** Play without a clock: each line is one tick's keys, and is answered with the board. */
export function* lineDialog(host: Host<KongGame, Levels>, write: Write): Dialog {
  const session = host.resumed ?? host.begin(host.options);
  write(narrate(session.game.openingEvents) + boardAsText(session.game));
  while (session.game.status === 'playing') {
    const line = yield;
    if (line.trim().toLowerCase() === 'quit') return;
    const reply = runSessionCommand(session, host.saves, line);
    const { events = [], error = undefined } = reply ? {} : session.step(line);
    const remark = reply?.message ?? error?.message;
    if (remark !== undefined) write(`${remark}\n`);
    if (remark === undefined || reply?.outcome === 'replaced') {
      write(narrate(events) + boardAsText(session.game));
    }
  }
}
