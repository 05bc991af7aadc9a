import { type HeadlessGame, headless, setupFor } from '../../session/headless.js';
import { type FileText, type ModOptions, rulesFor, toSourceFile } from '../../session/library.js';
import { readSave } from '../../session/save.js';
import { Session } from '../../session/session.js';
import { classes } from './definition.js';
import { levelFiles } from './level/built-in.js';
import type { ClassesGame } from './rules/game.js';
import { partyOf } from './rules/party.js';
import type { Turn } from './rules/turn.js';
import { Transcript } from './view/text/transcript.js';

/** The options of `loadGame`. */
export interface LoadOptions extends Pick<ModOptions<Turn>, 'plugins'> {
  /** Is given what the line prompt would print. Without it nothing is rendered. */
  readonly print?: (text: string) => void;
}

/** The options of `newGame`. */
export interface GameOptions extends LoadOptions, ModOptions<Turn> {
  /** The built-in adventure unless given. */
  readonly dungeon?: FileText;
  readonly story?: FileText;
  /** The heroes' letters; the full party unless given. */
  readonly party?: readonly string[];
  /** 0 unless given. */
  readonly seed?: number;
}

/** One game of Dungeons & Classes. It shares no state with any other. */
export type Adventure = HeadlessGame<ClassesGame>;

/** Starts a game of Dungeons & Classes. Throws an `InputError` if a file has errors or the party cannot play. */
export function newGame(options: GameOptions = {}): Adventure {
  const file = (text: FileText | undefined, path: string) =>
    text === undefined ? text : toSourceFile(text, path);
  const level = levelFiles(file(options.dungeon, 'dungeon'), file(options.story, 'story'));
  const setup = setupFor(classes, { ...options, level });
  const party = partyOf(setup.rules, options.party);
  return adventureOf(Session.start(classes, { ...setup, options: { party } }), options);
}

/** Goes on from a save. Throws an `InputError` if the save does not open, or needs a plugin that is not given. */
export function loadGame(save: string, options: LoadOptions = {}): Adventure {
  const loaded = readSave(save, 'the text', classes, rulesFor(classes, options));
  return adventureOf(new Session(classes, loaded), options);
}

function adventureOf(session: Session<ClassesGame>, { print }: LoadOptions): Adventure {
  const transcript = print && new Transcript(print, session);
  transcript?.showOpening();
  return headless(session, transcript);
}
