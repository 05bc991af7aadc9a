import type { PluginCommand } from '../plugins/plugin-api.js';
import type { Rules } from '../rules.js';
import { type Command, type Lookup, type Parameter, Refused, type Scope } from './command.js';
import { parameter } from './parameters.js';
import { type Call, CommandTable, USUAL_WORDING, type Wording } from './table.js';

export interface CommandSetOptions<Context> {
  readonly commands: Readonly<Record<string, Command<Context>>>;
  /** What a plugin's command may take. */
  readonly kinds?: readonly Parameter[];
  readonly lookups?: Readonly<Record<string, Lookup>>;
  /** Further words that no plugin's command may be named. */
  readonly reserved?: readonly string[];
  readonly wording?: Wording;
  /** The kind of a refusal for which a command gives only a reason. */
  readonly declined?: string;
  /** Refuses a call that is otherwise sound, whichever command it is, such as that of one who is stunned. */
  veto?(call: Call<Command<Context>>, scope: Scope): Refused | undefined;
}

const USUAL_KINDS = Object.values(parameter).filter((entry) => typeof entry === 'object');

/** A game's commands, and those that plugins add to them. */
export class CommandSet<Context = unknown> {
  /** The names that are taken. */
  readonly words: readonly string[];
  /** The kinds of parameter that a plugin's command may take. */
  readonly parameters: readonly string[];
  readonly lookups: Readonly<Record<string, Lookup>>;
  private readonly kinds: readonly Parameter[];
  private readonly tables = new WeakMap<object, CommandTable<Command<Context>, Scope>>();

  constructor(private readonly options: CommandSetOptions<Context>) {
    this.kinds = options.kinds ?? USUAL_KINDS;
    this.lookups = options.lookups ?? {};
    this.parameters = this.kinds.map(({ kind }) => kind);
    this.words = [...Object.keys({ ...options.commands, ...this.lookups }), ...(options.reserved ?? [])];
  }

  tableFor(rules: Rules): CommandTable<Command<Context>, Scope> {
    let table = this.tables.get(rules.commands);
    if (!table) {
      const entries = new Map(Object.entries(this.options.commands));
      for (const [name, added] of rules.commands) entries.set(name, this.adopt(added));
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
    return new Refused(this.options.declined ?? 'Declined', reason);
  }

  /** Every action that would be accepted now, but for those that take a free word or number. */
  legalActions(scope: Scope): string[] {
    const table = this.tableFor(scope.rules);
    const lines = [...table.entries].flatMap(([name, { onlyShows }]) =>
      onlyShows ? [] : table.linesOf(name, scope),
    );
    return [...new Set(lines)].filter((line) => !(this.interpret(line, scope) instanceof Refused));
  }

  /** A plugin names its parameters by kind, and takes their values as a list. */
  private adopt(plugin: PluginCommand<Context>): Command<Context> {
    const parameters = (plugin.parameters ?? []).map((name) => this.kinds.find(({ kind }) => kind === name)!);
    return {
      doc: plugin.doc,
      free: plugin.free,
      plugin,
      parameters: Object.fromEntries(parameters.entries()),
      refuse(world, args) {
        const reason = plugin.refuse?.(world, Object.values(args));
        return reason ? String(reason) : undefined;
      },
      run: (world, step, args) => plugin.run(world, step, Object.values(args)),
    };
  }
}
