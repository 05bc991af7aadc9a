import * as v from 'valibot';
import { InputError, messageOf } from '../content/problems.js';
import { hashParts } from '../engine/ecs/hash.js';
import type { GameDefinition } from '../game/definition.js';
import type { EventOf, Game, Sink } from '../game/game.js';
import type { ReplayPrinter } from '../game/line-play.js';
import type { Mechanics } from '../game/rules.js';
import { listOf, quote } from '../text/words.js';
import type { Loaded } from './checkpoint.js';
import type { HashChanges } from './recorder.js';
import { Session } from './session.js';
import { openEnvelope, parseShape, requireProportion } from './stored/envelope.js';
import { restoreGame } from './stored/game.js';
import { pluginsUnknownTo } from './stored/plugins.js';
import { storedShape } from './stored/shape.js';

const entryShape = v.object({
  format: v.optional(v.string()),
  command: v.optional(v.string()),
  undo: v.optional(v.literal(true)),
  restart: v.optional(v.literal(true)),
  /** Only a header after `load` has a state. The header of a next level has none. */
  state: v.optional(v.unknown()),
  hashes: v.optional(v.record(v.string(), v.nullable(v.string()))),
});

type Entry = v.InferOutput<typeof entryShape>;

export type ReplayStep =
  | { readonly kind: 'step'; readonly command: string }
  | { readonly kind: 'undo' | 'restart' | 'load' | 'next' };

export function firstLineOf(text: string): string {
  return text.split('\n', 1)[0] ?? '';
}

/** Plays a recording step by step, and throws an `InputError` at the first step that turns out otherwise. */
export class Replay<G extends Game = Game> {
  readonly session: Session<G>;
  stepCount = 0;
  /** The present line, and the text after it. Lines are cut off one by one, to keep memory in proportion. */
  private line = '';
  private rest: string;
  private lineNumber = 0;
  private expected: HashChanges = {};
  /** The names of plugins that are given now, and were not given when the game was recorded. */
  private unrecordedPlugins: string[] = [];

  constructor(
    text: string,
    private readonly name: string,
    private readonly definition: GameDefinition<G>,
    private readonly mechanics: Mechanics,
  ) {
    this.rest = text.trimEnd();
    this.takeLine();
    this.session = new Session(definition, this.readHeader(name));
    this.verify(this.readEntry(), 'the start');
  }

  /** What `advance` will do next; nothing at the end of the recording. */
  private peek(): ReplayStep | undefined {
    if (this.rest === '') return undefined;
    const { command, undo, restart, format, state } = this.readEntry(
      firstLineOf(this.rest),
      this.lineNumber + 1,
    );
    if (command !== undefined) return { kind: 'step', command };
    if (undo || restart) return { kind: undo ? 'undo' : 'restart' };
    if (format) return { kind: state ? 'load' : 'next' };
    throw new InputError(`${this.name}:${this.lineNumber + 1}: this line is damaged: it has no command`);
  }

  /** Takes the next step, if there is one. */
  advance(sink?: Sink<EventOf<G>>): ReplayStep | undefined {
    const step = this.peek();
    if (!step) return undefined;
    this.takeLine();
    this.stepCount++;
    const what = `step ${this.stepCount} (${step.kind === 'step' ? quote(step.command) : step.kind})`;
    if (step.kind === 'step') {
      const { error } = this.session.step(step.command, sink);
      if (error) throw this.failure(`${what} is now refused: ${error.message}`);
    } else if (step.kind === 'undo') {
      if (!this.session.undoStep()) throw this.failure(`${what} has nothing to undo`);
    } else if (step.kind === 'restart') {
      this.session.restart();
    } else {
      this.expected = {};
      this.session.load(this.readHeader(`${this.name}:${this.lineNumber}`));
    }
    const { openingEvents, world } = this.session.game;
    if (step.kind === 'next') sink?.render(openingEvents as readonly EventOf<G>[], world);
    this.verify(this.readEntry(), what);
    return step;
  }

  /** Plays to the end, and tells the printer of each step. */
  finish(printer?: ReplayPrinter<G>): void {
    try {
      for (let step = this.peek(); step; step = this.peek()) {
        printer?.before?.(step.kind === 'step' ? step.command : step.kind);
        this.advance(printer?.sink);
        printer?.after?.(step.kind === 'step');
      }
    } finally {
      printer?.finish?.();
    }
  }

  private takeLine(): void {
    this.line = firstLineOf(this.rest);
    this.rest = this.rest.slice(this.line.length + 1);
    this.lineNumber++;
  }

  private readHeader(name: string): Loaded<G> {
    const header = openEnvelope('recording', this.line, name);
    const loaded = restoreGame(header, name, this.definition, this.mechanics);
    this.unrecordedPlugins = pluginsUnknownTo(
      parseShape(v.pick(storedShape, ['plugins']), header).plugins,
      this.mechanics,
    );
    return loaded;
  }

  private readEntry(line = this.line, lineNumber = this.lineNumber): Entry {
    requireProportion(line, `${this.name}:${lineNumber}: this line`);
    try {
      return parseShape(entryShape, JSON.parse(line));
    } catch (error) {
      const reason = error instanceof SyntaxError ? 'it is not complete JSON' : messageOf(error);
      throw new InputError(`${this.name}:${lineNumber}: this line is cut off or damaged: ${reason}`);
    }
  }

  private verify({ hashes }: Entry, what: string): void {
    // Only the step on which a game failed has no hashes, and nothing can follow it.
    if (!hashes && this.rest === '' && this.stepCount > 0) return;
    if (!hashes) throw this.failure('this line is damaged: it has no hashes');
    Object.assign(this.expected, hashes);
    const actual = hashParts(this.session.game.world);
    const parts = Object.keys({ ...this.expected, ...actual }).sort();
    const differing = parts.filter((part) => (this.expected[part] ?? undefined) !== actual[part]);
    if (differing.length > 0) {
      throw this.failure(
        `${what} differs from the recording in ${listOf(differing, 'and')}${this.roundingNote(differing)}`,
      );
    }
  }

  /** Browsers and Node may round some functions differently, which shows in a field that holds fractions. */
  private roundingNote(parts: readonly string[]): string {
    const fractional = this.session.setup.rules.schema.components
      .filter(({ schema }) => parts.includes(schema.name))
      .flatMap(({ schema }) => schema.fields.filter(({ type }) => type.kind === 'number'));
    if (fractional.length === 0) return '';
    const cause = 'Math.sin, Math.exp, ** and the like can differ between Node and browsers';
    return `; ${cause}, which would show in ${listOf(
      fractional.map(({ label }) => label),
      'or',
    )}`;
  }

  private failure(message: string): InputError {
    const hint =
      this.unrecordedPlugins.length > 0
        ? `; it was recorded without ${listOf(this.unrecordedPlugins, 'and')}`
        : '';
    return new InputError(`${this.name}:${this.lineNumber}: ${message}${hint}`);
  }
}
