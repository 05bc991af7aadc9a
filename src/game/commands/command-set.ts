import type { Refusal, Setup } from '../game.js';
import type { AddedCommand } from '../plugins/plugin-summary.js';
import type { Rules } from '../rules.js';
import { type Command, type Lookup, type Parameter, Refused, type Scope } from './command.js';
import { parameter } from './parameters.js';
import { type Call, CommandTable, type RefusalWording, USUAL_WORDING } from './table.js';

/** A game's commands, with its own ways of reading and refusing them. */
export interface CommandSetOptions<Context> {
  readonly commands: Readonly<Record<string, Command<Context>>>;
  /** The parameters that a plugin's command may take. By default they are those of `parameter`. */
  readonly kinds?: readonly Parameter[];
  /** Questions that the player can ask at the prompt, such as what an item does. */
  readonly lookups?: Readonly<Record<string, Lookup>>;
  /** Further words that no plugin's command may be named. */
  readonly reserved?: readonly string[];
  readonly wording?: RefusalWording;
  /** The kind of a refusal for which a command gives only a reason. */
  readonly declined?: string;
  /** Changes a refusal before the player sees it, such as to a text of the level's. */
  reword?(refusal: Refused, line: string, setup: Setup): Refusal;
  /** Refuses a call that is otherwise sound, whichever command it names, such as when the actor is stunned. */
  veto?(call: Call<Command<Context>>, scope: Scope): Refused | undefined;
}

const USUAL_KINDS = Object.values(parameter).filter((entry) => typeof entry === 'object');

/** A game's commands, and those that plugins add to them. */
export class CommandSet<Context = unknown> {
  /** The names that are taken. */
  readonly words: readonly string[];
  /** The game's own commands. */
  readonly own: Readonly<Record<string, Command<Context>>>;
  /** The parameters that a plugin's command may take, by their kinds. */
  readonly kinds: Readonly<Record<string, Parameter>>;
  readonly lookups: Readonly<Record<string, Lookup>>;
  private readonly tables = new WeakMap<object, CommandTable<Command<Context>, Scope>>();

  constructor(private readonly options: CommandSetOptions<Context>) {
    this.own = options.commands;
    this.kinds = Object.fromEntries((options.kinds ?? USUAL_KINDS).map((entry) => [entry.kind, entry]));
    this.lookups = options.lookups ?? {};
    this.words = [...Object.keys({ ...options.commands, ...this.lookups }), ...(options.reserved ?? [])];
  }

  tableFor(rules: Rules): CommandTable<Command<Context>, Scope> {
    let table = this.tables.get(rules.commands);
    if (!table) {
      const added = rules.commands as ReadonlyMap<string, AddedCommand & Command<Context>>;
      const entries = new Map([...Object.entries(this.own), ...added]);
      table = new CommandTable(entries, this.options.wording ?? USUAL_WORDING);
      this.tables.set(rules.commands, table);
    }
    return table;
  }

  /** What a line asks for, if it can be carried out now. */
  interpret(line: string, scope: Scope): Call<Command<Context>> | Refused {
    const call = this.tableFor(scope.rules).read(line, scope);
    if (call instanceof Refused) return call;
    const reason = call.command.refuse?.(scope.world, call.args, scope);
    if (!reason) return this.options.veto?.(call, scope) ?? call;
    if (typeof reason === 'object') return new Refused(reason.kind, reason.message);
    return new Refused(this.options.declined ?? 'Declined', String(reason));
  }

  /** A refusal as the player gets to see it. */
  reword(refusal: Refused, line: string, setup: Setup): Refusal {
    return this.options.reword?.(refusal, line, setup) ?? refusal;
  }

  /** Every action that would be accepted now, but for those that take a free word or number. */
  legalActions(scope: Scope): string[] {
    const table = this.tableFor(scope.rules);
    const lines = [...table.entries].flatMap(([name, { onlyShows }]) =>
      onlyShows ? [] : table.linesOf(name, scope),
    );
    return [...new Set(lines)].filter((line) => !(this.interpret(line, scope) instanceof Refused));
  }
}
