import { InputError } from 'undercroft';
import {
  alignColumns,
  type LineHost,
  type LinePlay,
  type LineSession,
  type Prompt,
  promptLoop,
  type Submitted,
  type Write,
} from 'undercroft/kit';
import type { Dungeon } from '../../level/dungeon.js';
import { commands } from '../../rules/commands/commands.js';
import type { ManiaGame } from '../../rules/game.js';
import { legendOf, markText } from '../marks.js';
import { dungeonNames, startOf } from '../start-menu.js';
import { eventsText, sceneText } from './transcript.js';

const PROMPT = '\n> ';

const PROMPT_HELP = [
  ['save [NAME], load [NAME]', 'keep the game, or go on from a save'],
  ['undo', 'take back the last command'],
  ['restart, next', 'start the dungeon again, or after a win the next one'],
  ['look, legend', 'show the map, or what its marks mean'],
  ['new [DUNGEON [MODE]]', 'list the dungeons, or start one'],
  ['quit', 'leave'],
];

export const linePlay: LinePlay<ManiaGame, Dungeon> = {
  *dialog(host, write) {
    yield* promptLoop(new ManiaPrompt(host, write));
  },
  openReplay(session, write) {
    write(opening(session.game));
    return {
      sink: { render: (events) => write(eventsText(events)) },
      before: (line) => write(`${PROMPT}${line}\n`),
      after: () => write(sceneText(session.game)),
    };
  },
};

function opening(game: ManiaGame): string {
  return sceneText(game) + eventsText(game.openingEvents);
}

/** The prompt outlasts the end of a game, which can be undone or followed by another game. */
class ManiaPrompt implements Prompt<ManiaGame> {
  session: LineSession<ManiaGame>;
  isDone = false;

  constructor(
    private readonly host: LineHost<ManiaGame, Dungeon>,
    private readonly write: Write,
  ) {
    this.session = host.resumed ?? host.begin(host.proposal.options);
    write(`${opening(this.session.game)}Type help for the commands.\n`);
  }

  ask(): void {
    this.write(PROMPT);
  }

  read(typed: string): string | undefined {
    const line = typed.trim();
    const [word = '', name, mode] = line.split(/\s+/);
    this.isDone = word.toLowerCase() === 'quit';
    if (this.isDone) return undefined;
    const answer =
      word.toLowerCase() === 'new' && name ? this.start(name, mode) : this.lookUp(line.toLowerCase());
    if (answer === undefined) return line;
    this.write(answer);
    return undefined;
  }

  show({ events, error, reply }: Submitted<ManiaGame>): void {
    const { write, session } = this;
    const refusal = reply?.outcome === 'failed' ? reply : error;
    if (refusal) write(`!! ${refusal.message}\n`);
    else if (reply)
      write(
        `** ${reply.message}\n${reply.outcome === 'replaced' ? sceneText(session.game) + eventsText(events) : ''}`,
      );
    else write(eventsText(events) + sceneText(session.game));
  }

  private start(dungeon: string, mode: string | undefined): string {
    try {
      const { options, files } = startOf(this.host.proposal, dungeon, mode);
      this.session = this.host.begin(options, files);
      return opening(this.session.game);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return `!! ${error.message}\n`;
    }
  }

  private lookUp(word: string): string | undefined {
    const { game } = this.session;
    const { proposal } = this.host;
    if (word === '') return '';
    if (word === 'new') return `Dungeons: ${dungeonNames(proposal).join(', ')}\n`;
    if (word === 'look') return sceneText(game);
    if (word === 'legend')
      return alignColumns(legendOf(game.world).map(({ look, name }) => [markText(look), name]));
    if (word !== 'help') return undefined;
    const table = commands.tableFor(proposal.rules);
    const rows = [...table.entries].map(([name, { doc = '' }]) => [table.usageOf(name), doc]);
    return alignColumns([...rows, ...PROMPT_HELP]);
  }
}
