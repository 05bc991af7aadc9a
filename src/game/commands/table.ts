import { parseWords, type Word } from '../../content/command.js';
import { quote, suggestion } from '../../text/words.js';
import { type Parameter, Refused, type Signature } from './command.js';

/** A game's own words for the refusals that any command can meet. */
export interface RefusalWording {
  unknownCommand(name: string, known: readonly string[]): Refused;
  wrongCount(usage: string, name: string): Refused;
}

export const USUAL_WORDING: RefusalWording = {
  unknownCommand: (name, known) =>
    new Refused('UnknownCommand', `unknown command ${quote(name)}${suggestion(name, known)}`),
  wrongCount: (usage) => new Refused('InvalidParameter', `the form is: ${usage}`),
};

/** The name of the command that takes every line which does not begin with another command's name. */
export const UNNAMED = '';

/** The `read` functions whose value depends on the word alone. */
export const CONSTANT_READERS = new WeakSet<object>();
/** Bounds the table's memory, since a line can be spelt in endless ways. */
const MOST_CALLS_KEPT = 1000;

/** A line that has been read: the command that it names, and the arguments. */
export interface Call<Entry> {
  /** The line as it was typed. */
  readonly line: string;
  readonly name: string;
  readonly command: Entry;
  readonly args: Readonly<Record<string, unknown>>;
}

/** A command with its parameters listed once, since a long scripted game reads many lines. */
interface Form<Entry, In> {
  readonly name: string;
  readonly command: Entry;
  readonly keys: readonly string[];
  readonly parameters: readonly Parameter<unknown, In>[];
  readonly kinds: readonly string[];
  /** Whether a line of this command means the same in every state of a game. */
  readonly isConstant: boolean;
}

function formOf<Entry extends Signature<In>, In>(name: string, command: Entry): Form<Entry, In> {
  const named = command.parameters ?? {};
  const parameters = Object.values(named);
  const isConstant =
    !Array.isArray(named) &&
    parameters.every(
      ({ read, checkForm, checkValue }) => CONSTANT_READERS.has(read) && !checkForm && !checkValue,
    );
  return {
    name,
    command,
    keys: Object.keys(named),
    parameters,
    kinds: parameters.map(({ kind }) => kind),
    isConstant,
  };
}

/** Commands by name. Reading, help, completion and the legal actions all come from this table. */
export class CommandTable<Entry extends Signature<In>, In> {
  private readonly forms: ReadonlyMap<string, Form<Entry, In>>;
  /** By line, for constant commands. A search reads the same few lines millions of times. */
  private readonly calls = new Map<string, Call<Entry>>();

  constructor(
    readonly entries: ReadonlyMap<string, Entry>,
    private readonly wording: RefusalWording = USUAL_WORDING,
  ) {
    this.forms = new Map([...entries].map(([name, entry]) => [name, formOf<Entry, In>(name, entry)]));
  }

  get names(): string[] {
    return [...this.entries.keys()].filter((name) => name !== UNNAMED);
  }

  /** Such as `use ITEM [DIRECTION]`. */
  usageOf(name: string): string {
    const words = this.parametersOf(name).map(({ kind, fallback }) =>
      fallback === undefined ? kind.toUpperCase() : `[${kind.toUpperCase()}]`,
    );
    return [name, ...words].join(' ').trim();
  }

  read(line: string, scope: In): Call<Entry> | Refused {
    const known = this.calls.get(line);
    // The arguments are copied, since a command may change them.
    if (known) return { line, name: known.name, command: known.command, args: { ...known.args } };
    const typed = parseWords(line);
    const first = typed[0]?.text ?? '';
    const form = this.forms.get(first) ?? this.forms.get(first.toLowerCase()) ?? this.forms.get(UNNAMED);
    if (!form) return this.wording.unknownCommand(first.toLowerCase(), this.names);

    const { name, command, keys, parameters, kinds } = form;
    const words = wordsFor(parameters, line, typed, name === UNNAMED ? 0 : 1);
    if (!words) return this.wording.wrongCount(this.usageOf(name), name);
    for (let index = 0; index < words.length; index++) {
      const mistake = parameters[index]!.checkForm?.(words[index]!, scope);
      if (mistake) return mistake;
    }
    const values: unknown[] = [];
    for (let index = 0; index < words.length; index++) {
      const value = parameters[index]!.read(words[index]!, scope, values, kinds);
      if (value instanceof Refused) return value;
      values.push(value);
    }
    // A plugin may list its parameters instead of naming them, and then gets its arguments as a list.
    const args = (Array.isArray(command.parameters) ? [] : {}) as Record<string, unknown>;
    for (let index = 0; index < values.length; index++) {
      const mistake = parameters[index]!.checkValue?.(values[index], scope);
      if (mistake) return mistake;
      args[keys[index]!] = values[index];
    }
    if (form.isConstant && this.calls.size < MOST_CALLS_KEPT)
      this.calls.set(line, { line, name, command, args: { ...args } });
    return { line, name, command, args };
  }

  /** A line for the call that leaves no doubt of what is meant, where its parameters can spell themselves. */
  spell({ line, name, command, args }: Call<Entry>, scope: In): string {
    const typed = parseWords(line).slice(1);
    const words = Object.entries(command.parameters ?? {}).map(([key, parameter], index) => {
      return parameter.spell?.(args[key], scope) ?? typed[index]?.text.toLowerCase() ?? parameter.fallback;
    });
    return [name, ...words].join(' ');
  }

  /** The words that could follow those typed so far. */
  completions([first, ...typed]: readonly string[], scope: In): readonly string[] {
    if (first === undefined) return this.names;
    const parameters = this.parametersOf(first.toLowerCase());
    const kinds = parameters.map(({ kind }) => kind);
    const values = this.valuesOf([first, ...typed], scope);
    return values instanceof Refused ? [] : (parameters[typed.length]?.choices?.(scope, values, kinds) ?? []);
  }

  /** The values of the arguments in the first words of a line. */
  valuesOf([first = '', ...typed]: readonly string[], scope: In): unknown[] | Refused {
    const name = first.toLowerCase();
    const parameters = this.parametersOf(name);
    const kinds = parameters.map(({ kind }) => kind);
    const values: unknown[] = [];
    for (const [index, text] of typed.entries()) {
      const word = wordOf(text);
      const parameter = parameters[index];
      if (!parameter) return this.wording.wrongCount(this.usageOf(name), name);
      const value = parameter.checkForm?.(word, scope) ?? parameter.read(word, scope, values, kinds);
      if (value instanceof Refused) return value;
      values.push(value);
    }
    return values;
  }

  /** Every line that a command's choices spell. What may be left out is left out. */
  linesOf(name: string, scope: In): string[] {
    const needed = this.parametersOf(name).filter(
      ({ fallback }) => name === UNNAMED || fallback === undefined,
    );
    let lines = [[name]];
    for (let count = 0; count < needed.length; count++) {
      lines = lines.flatMap((line) => this.completions(line, scope).map((word) => [...line, word]));
    }
    return lines.map((words) => words.join(' ').trim());
  }

  private parametersOf(name: string) {
    return this.forms.get(name)?.parameters ?? [];
  }
}

/** A word for each parameter, from those typed after the first `skipped`. Nothing if there are too few or too many. */
function wordsFor<In>(
  parameters: readonly Parameter<unknown, In>[],
  line: string,
  typed: readonly Word[],
  skipped: number,
): Word[] | undefined {
  if (typed.length - skipped > parameters.length && !parameters.at(-1)?.takesRest) return undefined;
  const words: Word[] = [];
  for (let index = 0; index < parameters.length; index++) {
    const { fallback, takesRest } = parameters[index]!;
    const word = takesRest ? restOf(line, skipped + index) : typed[skipped + index];
    if (word) words.push(word);
    else if (fallback !== undefined) words.push(wordOf(fallback));
    else return undefined;
  }
  return words;
}

function wordOf(text: string): Word {
  return parseWords(text)[0] ?? { text: '', upper: '' };
}

function restOf(line: string, wordsBefore: number): Word | undefined {
  let text = line.trim();
  for (let count = 0; count < wordsBefore; count++) text = text.replace(/^\S+\s*/, '');
  return text === '' ? undefined : { text, upper: text.toUpperCase() };
}
