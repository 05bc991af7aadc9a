import { orThrow } from '../../content/index.js';
import type { GameHandle } from '../../session/library.js';
import {
  handleOn,
  type ModOptions,
  rulesFor,
  seedFrom,
  type Text,
  toSourceFile,
} from '../../session/library.js';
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
export interface Adventure extends GameHandle<ClassesGame> {}

/** Throws an `InputError` if a file has errors or the party cannot play. */
export function newGame(options: GameOptions = {}): Adventure {
  const rules = rulesFor(classes, options);
  const file = (text: Text | undefined, path: string) =>
    text === undefined ? text : toSourceFile(text, path);
  const files = levelFiles(file(options.dungeon, 'dungeon'), file(options.story, 'story'));
  const level = orThrow((problems) => classes.readLevel(files, rules, problems));
  const seed = seedFrom(options);
  const setup = { rules, files, level, seed, options: { party: partyOf(rules, options.party) } };
  return adventureOf(Session.start(classes, setup), options);
}

/** Throws an `InputError` if the text is no sound save, or needs a plugin that is not given. */
export function loadGame(save: string, options: LoadOptions = {}): Adventure {
  const loaded = readSave(save, 'the text', classes, rulesFor(classes, options));
  return adventureOf(new Session(classes, loaded), options);
}

function adventureOf(session: Session<ClassesGame>, { print }: LoadOptions): Adventure {
  const transcript = print && new Transcript(print, session);
  transcript?.showOpening();
  return handleOn(session, transcript);
}
