import { InputError } from '../../../content/problems.js';
import type { Replay } from '../../../session/replay.js';
import type { Session } from '../../../session/session.js';
import { runSessionCommand } from '../../../session/session-commands.js';
import { alignColumns } from '../../../text/table.js';
import type { Dialog, Write } from '../../../ui/dialog.js';
import type { ManiaEvent } from '../events.js';
import type { ManiaGame } from '../game.js';
import { Launcher, type ManiaHost } from '../launcher.js';
import { eventsText, sceneText } from './scene.js';
import { commandRows, legendOf } from './sheets.js';

const PROMPT = '\n> ';

/** The line prompt. It outlasts the end of a game, which can be undone or followed by another. */
export function* lineDialog(host: ManiaHost, write: Write): Dialog {
  const launcher = new Launcher(host);
  let session = launcher.first();
  write(`${opening(session)}Type help for the commands.\n`);
  for (;;) {
    write(PROMPT);
    const line = (yield).trim();
    const [word = '', name, mode] = line.split(/\s+/);
    if (word.toLowerCase() === 'quit') return;
    if (word.toLowerCase() === 'new' && name) session = startAnother(launcher, name, mode, write) ?? session;
    else write(answer(line, session, launcher));
  }
}

function startAnother(launcher: Launcher, name: string, mode: string | undefined, write: Write) {
  try {
    const session = launcher.begin(name, mode);
    write(opening(session));
    return session;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    write(`!! ${error.message}\n`);
    return undefined;
  }
}

/** A recorded game as the line prompt would have shown it. */
export function printReplay(replay: Replay<ManiaGame>, write: Write): void {
  const sink = { render: (events: readonly ManiaEvent[]) => write(eventsText(events)) };
  write(opening(replay.session));
  for (let step = replay.peek(); step; step = replay.peek()) {
    write(`${PROMPT}${step.kind === 'step' ? step.command : step.kind}\n`);
    replay.advance(sink);
    write(sceneText(replay.session.game));
  }
}

function opening({ game }: Session<ManiaGame>): string {
  return sceneText(game) + eventsText(game.openingEvents);
}

function answer(line: string, session: Session<ManiaGame>, launcher: Launcher): string {
  const word = line.toLowerCase();
  if (word === '') return '';
  if (word === 'new') return `Dungeons: ${launcher.names.join(', ')}\n`;
  if (word === 'look') return sceneText(session.game);
  if (word === 'legend') {
    return alignColumns(legendOf(session.game.world).map(({ text, name }) => [text, name]));
  }
  if (word === 'help') {
    return alignColumns([
      ...commandRows(session.game),
      ['look, legend', 'show the map, or what its marks mean'],
      ['new [DUNGEON [MODE]]', 'list the dungeons, or start one'],
      ['quit', 'leave'],
    ]);
  }
  const reply = runSessionCommand(session, launcher.host.saves, line);
  if (reply?.outcome === 'failed') return `!! ${reply.message}\n`;
  if (reply) return `** ${reply.message}\n${reply.outcome === 'replaced' ? sceneText(session.game) : ''}`;
  const { events, error } = session.step(line);
  return error ? `!! ${error.message}\n` : eventsText(events) + sceneText(session.game);
}
