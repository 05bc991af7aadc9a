import {
  type Dialog,
  type LineHost,
  type LinePlay,
  type Phrasebook,
  type Prompt,
  phraseFor,
  plural,
  promptLoop,
  type Write,
} from 'undercroft/kit';
import type { Levels } from '../level/level.js';
import type { KongEvent } from '../rules/events.js';
import { type KongGame, standingOf, tickOf } from '../rules/game.js';
import { boardText } from './board.js';

/** Play without a clock: each line is one tick's keys, and is answered with the board. */
export const linePlay: LinePlay<KongGame, Levels> = {
  note:
    'note: real-time play needs a terminal and no --plain. ' +
    'Here each line is one tick: up to two of the keys a, d, w, x, s and p, or none.\n',
  dialog,

  openReplay(session, write) {
    write(narrate(session.game.openingEvents));
    return {
      sink: { render: (events) => write(narrate(events)) },
      finish: () => write(stateText(session.game)),
    };
  },
};

function* dialog(host: LineHost<KongGame, Levels>, write: Write): Dialog {
  const session = host.resumed ?? host.begin(host.proposal.options);
  const prompt: Prompt<KongGame> = {
    session,
    isDone: session.game.status !== 'playing',
    read(line) {
      prompt.isDone = line.trim().toLowerCase() === 'quit';
      return prompt.isDone ? undefined : line;
    },
    show({ events, error, reply }) {
      const remark = reply?.message ?? error?.message;
      if (remark !== undefined) write(`${remark}\n`);
      if (remark === undefined || reply?.outcome === 'replaced')
        write(narrate(events) + stateText(session.game));
      prompt.isDone = session.game.status !== 'playing';
    },
  };
  write(narrate(session.game.openingEvents) + stateText(session.game));
  yield* promptLoop(prompt);
}

const SENTENCES: Partial<Phrasebook<KongEvent, string | undefined>> = {
  levelStarted: ({ level }) => `${level} begins.`,
  levelSkipped: ({ level, reason }) => `${level} is skipped: ${reason}.`,
  levelWon: ({ tick, level }) => `Tick ${tick}: ${level} is complete.`,
  lifeLost: ({ tick, cause, lives }) => `Tick ${tick}: a life is lost (${cause}); ${lives} left.`,
  effect: ({ what, text }) => (what === 'fired' ? undefined : text),
  message: ({ text }) => text,
};

function narrate(events: readonly KongEvent[]): string {
  const sentences = events.flatMap((event) => phraseFor(SENTENCES, event) ?? []);
  return sentences.map((sentence) => `${sentence}\n`).join('');
}

function stateText(game: KongGame): string {
  const ending = { won: 'You win!', lost: 'Game over.' }[game.status as string] ?? `Tick ${tickOf(game)}.`;
  return `${boardText(game)}${ending} The score is ${plural(standingOf(game).score, 'point')}.\n`;
}
