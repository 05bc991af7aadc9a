import type { Rules } from 'undercroft';
import {
  type Dialog,
  type LinePlay,
  type LineSession,
  type Prompt,
  promptLoop,
  type Reply,
  type Submitted,
  type Write,
} from 'undercroft/kit';
import type { Level } from '../../level/level.js';
import type { RefusalKey } from '../../level/story-keys.js';
import type { ClassesGame } from '../../rules/game.js';
import type { PartyMember } from '../../rules/party.js';
import { askForParty, onlyWord, PROMPT } from './setup-dialog.js';
import { partySheet, scoreSheet } from './sheets.js';
import { Transcript } from './transcript.js';

interface PromptHost {
  readonly rules: Rules;
  readonly level: Level;
  readonly write: Write;
  /** Given either `party` or `resumed`, the party is not asked for. */
  readonly party?: readonly PartyMember[] | undefined;
  readonly resumed?: LineSession<ClassesGame> | undefined;
  begin(party: readonly PartyMember[]): LineSession<ClassesGame>;
  writeFile(path: string, text: string): boolean;
}

/** A whole game at the line prompt, from the introduction to the score file. */
export function* playByLines(host: PromptHost): Dialog {
  const session = host.resumed ?? (yield* setUp(host));
  if (session) yield* promptLoop(new ClassesPrompt(session, host));
}

function* setUp(host: PromptHost): Dialog<LineSession<ClassesGame> | undefined> {
  const { rules, level, write } = host;
  write(level.story.print('N_INTRO'));
  const party = host.party ?? (yield* askForParty(rules, level.dungeon, write));
  const session = party && host.begin(party);
  if (session) write(partySheet(session.game.world));
  return session;
}

/** Asks for commands while the game lasts, and then for the path of the score file. */
class ClassesPrompt implements Prompt<ClassesGame> {
  readonly sink: Transcript;
  isDone = false;
  private wasRefused = false;
  private asksForPath = false;

  constructor(
    readonly session: LineSession<ClassesGame>,
    private readonly host: PromptHost,
  ) {
    this.sink = new Transcript(host.write, session);
    this.sink.showOpening();
  }

  ask(): void {
    const { game } = this.session;
    // An undo or a load at the score prompt takes the game up again.
    this.asksForPath = game.status !== 'playing';
    const question = game.level.story.print(this.asksForPath ? 'N_SCORING_FILE' : 'N_PROMPT_MESSAGE');
    this.host.write(this.wasRefused ? PROMPT : question + PROMPT);
  }

  showReply({ outcome, message }: Reply): void {
    this.host.write(`${outcome === 'failed' ? '!!' : '**'} ${message}\n`);
    if (outcome === 'replaced') this.sink.showScene();
  }

  show({ events, error, reply }: Submitted<ClassesGame>, line: string): void {
    const { level, world } = this.session.game;
    this.wasRefused = !reply && error !== undefined;
    if (reply) return;
    if (this.asksForPath) {
      this.isDone = onlyWord(line) === 'QUIT' || this.host.writeFile(line.trim(), scoreSheet(world));
      if (!this.isDone) this.host.write(level.story.print('E_SCORING_FILE_NOT_WRITABLE'));
    } else if (error) {
      const { kind, message } = error;
      this.host.write(kind.startsWith('E_') ? level.story.print(kind as RefusalKey) : `!! ${message}\n`);
    } else {
      this.isDone = events[0]?.type === 'display' && events[0].what === 'quit';
    }
  }
}

export const linePlay: LinePlay<ClassesGame, Level> = {
  /** The prompt of `a2`, with the session's commands. */
  dialog(host, write) {
    const { rules, level, options, given } = host.proposal;
    return playByLines({
      rules,
      level,
      write,
      party: given.includes('party') ? (options.party as readonly PartyMember[]) : undefined,
      resumed: host.resumed,
      begin: (party) => host.begin({ party }),
      writeFile: (path, text) => host.writeFile(path, text),
    });
  },

  /** As the line prompt would have shown the game, with each command after its prompt. */
  openReplay(session, write) {
    const transcript = new Transcript(write, session);
    write(partySheet(session.game.world));
    transcript.showOpening();
    return {
      sink: transcript,
      before: (line) => write(`\n${PROMPT}${line}\n`),
      after: (isStep) => isStep || transcript.showScene(),
    };
  },
};
