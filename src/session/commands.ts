import { InputError } from '../content/problems.js';
import { type Parameter, Refused, type Scope, type Signature } from '../game/commands/command.js';
import { CommandTable, type RefusalWording, UNNAMED } from '../game/commands/table.js';
import type { Advice, GameDefinition } from '../game/definition.js';
import type { Game } from '../game/game.js';
import { hasLevelsInRow } from '../game/levels/sequence.js';
import type { Reply } from '../game/line-play.js';
import { type GameInPlay, restingFocus } from '../game/scene/render.js';
import { Adviser } from '../search/adviser.js';
import { quote, suggestion } from '../text/words.js';
import type { Loaded } from './checkpoint.js';
import type { NextLevel } from './levels/next-level.js';
import { readSave, saveTo } from './save.js';
import type { Storage } from './storage.js';

/** What the session's commands work on. */
interface CommandTarget<G extends Game> extends Loaded<G> {
  readonly definition: GameDefinition<G>;
  readonly saves?: Storage | undefined;
  undo(): boolean;
  load(saved: Loaded<G>): void;
  readonly nextLevel: NextLevel | undefined;
  restart(): void;
  startLevel(next: NextLevel): void;
}

interface Answer extends Reply {
  /** The session goes on to play the reply's `command`. */
  readonly playsCommand?: boolean;
  /** A new game has begun, whose opening events are to be shown. */
  readonly opensLevel?: boolean;
}

interface SessionCommand extends Signature {
  readonly asksAdvice?: boolean;
  /** Throws an `InputError` if the command cannot be carried out. */
  run(args: Readonly<Record<string, unknown>>): Answer;
}

/** What a command is and does, for a help text. */
export interface CommandHelp {
  readonly name: string;
  readonly usage: string;
  readonly doc: string;
}

const NOT_OURS = new Refused('NotOurs', '');

const WORDING: RefusalWording = {
  unknownCommand: () => NOT_OURS,
  wrongCount: (usage, name) =>
    new Refused('SessionError', usage === name ? `${name} takes no parameters.` : `the form is: ${usage}`),
};

export function readStored(storage: Storage, name: string): string {
  const text = storage.read(name);
  if (text === undefined) {
    throw new InputError(`there is no save ${quote(name)}${suggestion(name, storage.list())}`);
  }
  return text;
}

export function adviceOf<G extends Game>({ bot }: GameDefinition<G>, game: G): Advice | undefined {
  const advice = game.status === 'playing' ? bot?.(game) : undefined;
  return typeof advice === 'string' ? { command: advice } : advice;
}

/** Every action that would be accepted now. */
export function legalActions<G extends Game>(
  definition: GameDefinition<G>,
  { game, setup }: GameInPlay<G>,
): string[] {
  if (game.status !== 'playing') return [];
  const { actor } = restingFocus(definition, game);
  return definition.commands.legalActions({ world: game.world, rules: setup.rules, actor });
}

/** Every command of a session: `save`, `load`, `undo`, `next`, the bot's and the game's look-ups, beside the game's. */
export class SessionCommands<G extends Game = Game> {
  private readonly table: CommandTable<SessionCommand, Scope>;
  private readonly definition: GameDefinition<G>;
  /** Present in a game that has no bot. */
  private readonly adviser: Adviser<G> | undefined;

  constructor(private readonly session: CommandTarget<G>) {
    const { definition, saves } = session;
    this.definition = definition;
    this.adviser = definition.bot ? undefined : new Adviser(definition, session);
    const all = {
      ...this.lookups(),
      ...this.botCommands(),
      ...(saves && this.fileCommands(saves)),
      undo: this.undo(),
      ...(hasLevelsInRow(definition.level) && this.levelCommands()),
    };
    // A command of the game or of a plugin wins over the session's command of the same name.
    const free = Object.entries(all).filter(([name]) => !this.gameTable.entries.has(name));
    this.table = new CommandTable(new Map(free), WORDING);
  }

  get help(): CommandHelp[] {
    return [this.gameTable, this.table].flatMap((table) =>
      [...table.entries].map(([name, { doc = '' }]) => ({ name, usage: table.usageOf(name), doc })),
    );
  }

  has(name: string): boolean {
    return name !== UNNAMED && (this.table.entries.has(name) || this.gameTable.entries.has(name));
  }

  /** Whether the session answers a command itself. A game's command of the same name takes precedence. */
  answers(name: string): boolean {
    return this.table.entries.has(name);
  }

  /** The words that could follow those typed so far. */
  completions(typed: readonly string[]): string[] {
    return [this.gameTable, this.table].flatMap((table) => table.completions(typed, this.scope));
  }

  /**
   * Works ahead on a line that needs a search, for about this long. Returns whether the line can now be
   * submitted with no wait. A display calls this again and again, and stays responsive in between.
   */
  prepare(line: string, milliseconds: number): boolean {
    const { adviser } = this;
    if (!adviser) return true;
    const call = this.table.read(line, this.scope);
    if (!(call instanceof Refused) && call.command.asksAdvice) return adviser.think(milliseconds);
    adviser.stop();
    return true;
  }

  /** For `Session.submit`: carries out one of the session's commands. Any other line gives nothing. */
  answer(line: string): Answer | undefined {
    const call = this.table.read(line, this.scope);
    if (call === NOT_OURS) return undefined;
    if (call instanceof Refused) return { outcome: 'failed', key: 'failed', message: call.message };
    try {
      return call.command.run(call.args);
    } catch (error) {
      if (error instanceof InputError) return { outcome: 'failed', key: 'failed', message: error.message };
      throw error;
    }
  }

  private get gameTable() {
    return this.definition.commands.tableFor(this.session.setup.rules);
  }

  private get scope(): Scope {
    const { game, setup } = this.session;
    return { world: game.world, rules: setup.rules, actor: restingFocus(this.definition, game).actor };
  }

  private undo(): SessionCommand {
    return {
      doc: 'take back the last action',
      run: () => {
        if (!this.session.undo()) throw new InputError('There is nothing to undo.');
        return { outcome: 'replaced', key: 'replaced', message: 'The last action is undone.' };
      },
    };
  }

  private levelCommands(): Record<string, SessionCommand> {
    const { session } = this;
    return {
      restart: {
        doc: 'start the level again',
        run() {
          session.restart();
          return { outcome: 'replaced', key: 'restarted', message: 'The level starts again.' };
        },
      },
      next: {
        doc: 'after a win, start the next level',
        run() {
          const next = session.nextLevel;
          if (!next) throw new InputError('This is the last level.');
          if (session.game.status !== 'won') throw new InputError('This level has not been won yet.');
          session.startLevel(next);
          return { outcome: 'replaced', key: 'next', message: next.level.title, opensLevel: true };
        },
      },
    };
  }

  private fileCommands(saves: Storage): Record<string, SessionCommand> {
    const { session, definition } = this;
    const name: Parameter<string> = {
      kind: 'name',
      fallback: `quicksave-${definition.name}`,
      takesRest: true,
      read: ({ text }) => text,
      choices: () => saves.list(),
    };
    return {
      save: {
        doc: 'keep the game under a name, or at a path',
        parameters: { name },
        run(args) {
          saveTo(saves, String(args.name), session);
          return { outcome: 'saved', key: 'saved', message: `Saved as ${args.name}.` };
        },
      },
      load: {
        doc: 'go back to a saved game',
        parameters: { name },
        run(args) {
          const slot = String(args.name);
          session.load(readSave(readStored(saves, slot), slot, definition, session.setup));
          return { outcome: 'replaced', key: 'replaced', message: `Loaded ${slot}.` };
        },
      },
    };
  }

  private botCommands(): Record<string, SessionCommand> {
    const { adviser } = this;
    const consult = (key: string, heading: string): Reply => {
      const advice = adviser ? adviser.advice() : adviceOf(this.definition, this.session.game);
      if (!advice) throw new InputError('There is no action left to take.');
      const { command, reason } = advice;
      return {
        outcome: 'shown',
        key,
        command,
        message: `${heading}: ${command}${reason ? ` (${reason})` : ''}`,
      };
    };
    return {
      hint: {
        doc: adviser ? 'show the first move of a shortest win' : 'show what the bot would do',
        asksAdvice: true,
        run: () => consult('hint', 'Hint'),
      },
      auto: {
        doc: adviser ? 'make the first move of a shortest win' : 'let the bot take one action',
        asksAdvice: true,
        run: () => ({ ...consult('auto', 'Auto'), playsCommand: true }),
      },
    };
  }

  private lookups(): Record<string, SessionCommand> {
    const commands = Object.entries(this.definition.commands.lookups).map(([key, lookup]) => {
      const run: SessionCommand['run'] = (args) => ({
        outcome: 'shown',
        key,
        message: lookup.answer(this.scope, args),
      });
      return [key, { ...lookup, run }];
    });
    return Object.fromEntries(commands);
  }
}
