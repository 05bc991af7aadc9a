import type {
  Dialog,
  LinePlay,
  Playthrough,
  Rules,
  Sink,
  StepResult,
  Write,
} from '../../../../game/index.js';
import type { Level } from '../../level/level.js';
import type { RefusalKey } from '../../level/story-keys.js';
import type { ClassesEvent } from '../../rules/events.js';
import type { ClassesGame } from '../../rules/game.js';
import type { PartyMember } from '../../rules/party.js';
import { askForParty, onlyWord, PROMPT } from './setup-dialog.js';
import { partySheet, scoreSheet } from './sheets.js';
import { Transcript } from './transcript.js';

/** A game to play: bare for `a2`, or a session with its undo and autosave. */
interface Playable {
  readonly game: ClassesGame;
  step(command: string, sink: Sink<ClassesEvent>): StepResult<ClassesEvent>;
}

interface PromptHost<P extends Playable> {
  readonly rules: Rules;
  readonly level: Level;
  readonly write: Write;
  /** Given either of these, party set-up is skipped. */
  readonly party?: readonly PartyMember[];
  readonly resumed?: P;
  begin(party: readonly PartyMember[]): P;
  writeFile(path: string, text: string): boolean;
  /** Is offered each line first, for commands beyond the game's own. Says whether it took the line. */
  intercept?(line: string, playable: P, transcript: Transcript): boolean;
}

type Outcome = 'done' | 'refused' | 'quit';

/** A whole game at the line prompt, from the introduction to the score file. */
export function* playByLines<P extends Playable>(host: PromptHost<P>): Dialog {
  const playable = host.resumed ?? (yield* setUp(host));
  if (!playable) return;
  const transcript = new Transcript(host.write, playable);
  transcript.showOpening();
  let outcome: Outcome = 'done';
  while (outcome !== 'quit') {
    // An undo or a load at the score prompt takes the game up again.
    const isPlaying = playable.game.status === 'playing';
    const question = playable.game.level.story.print(isPlaying ? 'N_PROMPT_MESSAGE' : 'N_SCORING_FILE');
    host.write(outcome === 'refused' ? PROMPT : question + PROMPT);
    const line = yield;
    if (host.intercept?.(line, playable, transcript)) outcome = 'done';
    else if (isPlaying) outcome = takeCommand(line, host.write, playable, transcript);
    else outcome = takeScorePath(line, host, playable.game);
  }
}

function* setUp<P extends Playable>(host: PromptHost<P>): Dialog<P | undefined> {
  const { rules, level, write } = host;
  write(level.story.print('N_INTRO'));
  const party = host.party ?? (yield* askForParty(rules, level.dungeon, write));
  const playable = party && host.begin(party);
  if (playable) write(partySheet(playable.game.world));
  return playable;
}

function takeCommand(line: string, write: Write, playable: Playable, transcript: Transcript): Outcome {
  const { events, error } = playable.step(line, transcript);
  if (!error) return events[0]?.type === 'display' && events[0].what === 'quit' ? 'quit' : 'done';
  const { kind, message } = error;
  write(kind.startsWith('E_') ? playable.game.level.story.print(kind as RefusalKey) : `!! ${message}\n`);
  return 'refused';
}

function takeScorePath(line: string, host: PromptHost<Playable>, { level, world }: ClassesGame): Outcome {
  if (onlyWord(line) === 'QUIT' || host.writeFile(line.trim(), scoreSheet(world))) return 'quit';
  host.write(level.story.print('E_SCORING_FILE_NOT_WRITABLE'));
  return 'refused';
}

export const linePlay: LinePlay<ClassesGame, Level> = {
  /** The prompt of `a2`, with the session's commands. */
  dialog(host, write) {
    const { rules, level, options, given } = host.proposal;
    return playByLines<Playthrough<ClassesGame>>({
      rules,
      level,
      write,
      party: given.includes('party') ? (options.party as readonly PartyMember[]) : undefined,
      resumed: host.resumed,
      begin: (party) => host.begin({ party }),
      writeFile: (path, text) => host.writeFile(path, text),
      intercept(line, session, transcript) {
        const reply = host.answer(line);
        if (!reply) return false;
        write(`${reply.outcome === 'failed' ? '!!' : '**'} ${reply.message}\n`);
        if (reply.isOrder && reply.command) session.step(reply.command, transcript);
        if (reply.outcome === 'replaced') transcript.showScene();
        return true;
      },
    });
  },

  /** As the line prompt would have shown it, each command after its prompt. */
  printReplay(recording, write) {
    const transcript = new Transcript(write, recording.session);
    write(partySheet(recording.session.game.world));
    transcript.showOpening();
    for (let step = recording.peek(); step; step = recording.peek()) {
      write(`\n${PROMPT}${step.kind === 'step' ? step.command : step.kind}\n`);
      recording.advance(transcript);
      if (step.kind !== 'step') transcript.showScene();
    }
  },
};
