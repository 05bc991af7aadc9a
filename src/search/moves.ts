import { parseWords } from '../content/command.js';
import { type Parameter, Refused, type Scope } from '../game/commands/command.js';
import type { GameDefinition } from '../game/definition.js';
import type { Game, Setup } from '../game/game.js';
import { restingFocus } from '../game/scene/render.js';

/** A command that changes the game, with its parameters in order. */
interface Form {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly kinds: readonly string[];
}

/** Lists the command lines to try from a state. The game refuses those that do not apply there. */
export class Moves<G extends Game> {
  /** The commands that have, in some state, taken a word that could not be listed. */
  readonly unlisted = new Set<string>();
  private readonly forms: readonly Form[];
  /** The lines of a game whose parameters all take fixed words. */
  private readonly fixedLines: readonly string[] | undefined;

  constructor(
    private readonly definition: GameDefinition<G>,
    private readonly setup: Setup,
  ) {
    const commands = [...definition.commands.tableFor(setup.rules).entries];
    this.forms = commands
      .filter(([, { onlyShows }]) => !onlyShows)
      .map(([name, command]) => {
        const parameters = Object.values(command.parameters ?? {});
        return { name, parameters, kinds: parameters.map(({ kind }) => kind) };
      });
    const isFixed = this.forms.every(({ parameters }) => parameters.every(({ words }) => words));
    this.fixedLines = isFixed ? this.forms.flatMap(fixedLinesOf) : undefined;
  }

  from(game: G): readonly string[] {
    if (this.fixedLines) return this.fixedLines;
    const { actor } = restingFocus(this.definition, game);
    const scope = { world: game.world, rules: this.setup.rules, actor };
    return this.forms.flatMap((form) => this.linesAfter(form.name, [], form, scope));
  }

  /** Every line that begins with `line`, whose parameters so far have these values. */
  private linesAfter(line: string, values: readonly unknown[], form: Form, scope: Scope): string[] {
    const parameter = form.parameters[values.length];
    if (!parameter) return [line.trim()];
    const listed = parameter.everyWord
      ? parameter.everyWord(scope, values, form.kinds)
      : (parameter.words ?? parameter.choices?.(scope, values, form.kinds));
    if (!listed) this.unlisted.add(form.name);
    const texts = withFallback(listed ?? parameter.choices?.(scope, values, form.kinds) ?? [], parameter);
    if (values.length === form.parameters.length - 1) return texts.map((text) => `${line} ${text}`.trim());

    return texts.flatMap((text) => {
      const [word = { text: '', upper: '' }] = parseWords(text);
      const value = parameter.checkForm?.(word, scope) ?? parameter.read(word, scope, values, form.kinds);
      return value instanceof Refused
        ? []
        : this.linesAfter(`${line} ${text}`, [...values, value], form, scope);
    });
  }
}

function withFallback(words: readonly string[], { fallback }: Parameter): readonly string[] {
  return fallback === undefined || words.includes(fallback) ? words : [fallback, ...words];
}

function fixedLinesOf({ name, parameters }: Form): string[] {
  let lines = [name];
  for (const parameter of parameters) {
    const words = withFallback(parameter.words!, parameter);
    lines = lines.flatMap((line) => words.map((word) => `${line} ${word}`.trim()));
  }
  return lines;
}
