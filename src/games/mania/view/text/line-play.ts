import { InputError } from '../../../../content/index.js';
import type { Dialog, LineHost, LinePlay, Playthrough, Write } from '../../../../game/index.js';
import { alignColumns } from '../../../../text/table.js';
import type { Dungeon } from '../../level/dungeon.js';
import { commands } from '../../rules/commands/commands.js';
import type { ManiaGame } from '../../rules/game.js';
import { legendOf, markText } from '../marks.js';
import { dungeonNames, startOf } from '../start-menu.js';
import { eventsText, sceneText } from './transcript.js';

type Host = LineHost<ManiaGame, Dungeon>;

const PROMPT = '\n> ';

const PROMPT_HELP = [
  ['save [NAME], load [NAME]', 'keep the game, or go on from a save'],
  ['undo', 'take back the last command'],
  ['look, legend', 'show the map, or what its marks mean'],
  ['new [DUNGEON [MODE]]', 'list the dungeons, or start one'],
  ['quit', 'leave'],
];

export const linePlay: LinePlay<ManiaGame, Dungeon> = {
  dialog,
  printReplay(recording, write) {
    write(opening(recording.session));
    for (let step = recording.peek(); step; step = recording.peek()) {
      write(`${PROMPT}${step.kind === 'step' ? step.command : step.kind}\n`);
      recording.advance({ render: (events) => write(eventsText(events)) });
      write(sceneText(recording.session.game));
    }
  },
};

/** It outlasts the end of a game, which can be undone or followed by another. */
function* dialog(host: Host, write: Write): Dialog {
  const { proposal } = host;
  let session = host.resumed ?? host.begin(proposal.options);
  write(`${opening(session)}Type help for the commands.\n`);
  for (;;) {
    write(PROMPT);
    const line = (yield).trim();
    const [word = '', name, mode] = line.split(/\s+/);
    if (word.toLowerCase() === 'quit') return;
    if (word.toLowerCase() !== 'new' || !name) {
      write(answer(line, session, host));
      continue;
    }
    try {
      const { options, files } = startOf(proposal, name, mode);
      session = host.begin(options, files);
      write(opening(session));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      write(`!! ${error.message}\n`);
    }
  }
}

function opening({ game }: Playthrough<ManiaGame>): string {
  return sceneText(game) + eventsText(game.openingEvents);
}

function answer(line: string, session: Playthrough<ManiaGame>, host: Host): string {
  const word = line.toLowerCase();
  if (word === '') return '';
  if (word === 'new') return `Dungeons: ${dungeonNames(host.proposal).join(', ')}\n`;
  if (word === 'look') return sceneText(session.game);
  if (word === 'legend') {
    return alignColumns(legendOf(session.game.world).map(({ look, name }) => [markText(look), name]));
  }
  if (word === 'help') {
    const table = commands.tableFor(session.setup.rules);
    const rows = [...table.entries].map(([name, { doc = '' }]) => [table.usageOf(name), doc]);
    return alignColumns([...rows, ...PROMPT_HELP]);
  }
  const reply = host.answer(line);
  if (reply?.outcome === 'failed') return `!! ${reply.message}\n`;
  if (reply) return `** ${reply.message}\n${reply.outcome === 'replaced' ? sceneText(session.game) : ''}`;
  const { events, error } = session.step(line);
  return error ? `!! ${error.message}\n` : eventsText(events) + sceneText(session.game);
}
