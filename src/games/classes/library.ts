import { type HeadlessGame, headless, setupFor } from '../../session/headless.js';
import { type ModOptions, rulesFor, type Text, toSourceFile } from '../../session/library.js';
import { readSave } from '../../session/save.js';
import { Session } from '../../session/session.js';
import { classes } from './definition.js';
import { levelFiles } from './level/built-in.js';
import type { ClassesGame } from './rules/game.js';
import { partyOf } from './rules/party.js';
import type { Turn } from './rules/turn.js';
import { Transcript } from './view/text/transcript.js';

export interface LoadOptions extends Pick<ModOptions<Turn>, 'plugins'> {
  /** Is given what the line prompt would print. Without it nothing is rendered. */
  readonly print?: (text: string) => void;
}

export interface GameOptions extends LoadOptions, ModOptions<Turn> {
  /** The built-in adventure unless given. */
  readonly dungeon?: Text;
  readonly story?: Text;
  /** The heroes' letters; the full party unless given. */
  readonly party?: readonly string[];
  /** 0 unless given. */
  readonly seed?: number;
}

/** One game of Dungeons & Classes. It shares no state with any other. */
export type Adventure = HeadlessGame<ClassesGame>;

/** Throws an `InputError` if a file has errors or the party cannot play. */
export function newGame(options: GameOptions = {}): Adventure {
  const file = (text: Text | undefined, path: string) =>
    text === undefined ? text : toSourceFile(text, path);
  const level = levelFiles(file(options.dungeon, 'dungeon'), file(options.story, 'story'));
  const setup = setupFor(classes, { ...options, level });
  const party = partyOf(setup.rules, options.party);
  return adventureOf(Session.start(classes, { ...setup, options: { party } }), options);
}

/** Throws an `InputError` if the text is no sound save, or needs a plugin that is not given. */
export function loadGame(save: string, options: LoadOptions = {}): Adventure {
  const loaded = readSave(save, 'the text', classes, rulesFor(classes, options));
  return adventureOf(new Session(classes, loaded), options);
}

function adventureOf(session: Session<ClassesGame>, { print }: LoadOptions): Adventure {
  const transcript = print && new Transcript(print, session);
  transcript?.showOpening();
  return headless(session, transcript);
}
