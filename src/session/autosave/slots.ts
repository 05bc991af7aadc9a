import * as v from 'valibot';
import { InputError } from '../../content/problems.js';
import { hashText } from '../../engine/ecs/hash.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Setup } from '../../game/game.js';
import { checkpointOf, type Loaded } from '../checkpoint.js';
import { readSave } from '../save.js';
import type { SaveStorage } from '../storage.js';
import { openEnvelope } from '../stored/envelope.js';
import { restoreGame } from '../stored/game.js';
import { entryShape, type Past } from './journal.js';

const detailsShape = v.object({
  savedAt: v.number(),
  /** The game in a line, such as its party and room. */
  summary: v.optional(v.string(), ''),
  /** For a new game, the `levelKey` of its level. For a loaded game, a hash of the state that was loaded. */
  startKey: v.optional(v.string(), ''),
  isPlayed: v.optional(v.boolean(), true),
  journal: v.optional(v.object({ start: v.optional(v.unknown()), entries: v.array(entryShape) })),
  /** What the display keeps beside the game, such as its log. */
  display: v.optional(v.unknown()),
});

/** An autosave is a save with these in one more field, `autosave`. */
export type AutosaveDetails = v.InferOutput<typeof detailsShape>;

/** An autosave at the time of reading. */
export interface Slot extends AutosaveDetails {
  readonly name: string;
  readonly text: string;
}

/** An autosaved game that is ready to go on. */
export interface Resumable extends Loaded {
  readonly slot: Slot;
  readonly past: Past | undefined;
}

/**
 * Equal for two tries at one level. Where the player does not choose among levels, as in an adventure or a
 * generated dungeon, a game with another seed is another game.
 */
export function levelKey({ level: format }: GameDefinition, { level, files, options, seed }: Setup): string {
  const texts = (format.excerpt?.(level, options) ?? files).map(({ text }) => text);
  const key = JSON.stringify([options, format.excerpt || format.named ? undefined : seed]);
  return hashText(key) + hashText(texts.join('\0'));
}

/** The autosaves of one choice of game, level files and mods: `NAME`, `NAME-2` and so on, one for each game. */
export class AutosaveSlots {
  constructor(
    readonly storage: SaveStorage,
    private readonly firstName: string,
  ) {}

  holds(name: string): boolean {
    return name.startsWith(this.firstName) && /^(-\d{1,7})?$/.test(name.slice(this.firstName.length));
  }

  /** The latest first. A slot that cannot be read, such as a newer release's, is reported and left alone. */
  list(report: (error: InputError) => void = () => {}): Slot[] {
    const names = this.storage.list().filter((name) => this.holds(name));
    const slots = names.flatMap((name) => {
      try {
        return this.read(name) ?? [];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        report(error);
        return [];
      }
    });
    return slots.sort((a, b) => b.savedAt - a.savedAt);
  }

  freeName(): string {
    const taken = new Set(this.storage.list());
    let name = this.firstName;
    for (let number = 2; taken.has(name); number++) name = `${this.firstName}-${number}`;
    return name;
  }

  /** Takes in a plain save, which is what an autosave of format version 1 is. */
  adopt(save: string, details: Partial<AutosaveDetails> & Pick<AutosaveDetails, 'savedAt'>): void {
    const data = openEnvelope('save', save, 'the autosave');
    this.storage.write(this.freeName(), `${JSON.stringify({ ...data, autosave: details })}\n`);
  }

  private read(name: string): Slot | undefined {
    const text = this.storage.read(name);
    if (text === undefined) return undefined;
    const details = v.safeParse(detailsShape, openEnvelope('save', text, name).autosave);
    return details.success ? { ...details.output, name, text } : undefined;
  }
}

/** Throws an `InputError` if the autosave does not open. `today` is the set-up that a new game would have. */
export function openSlot(slot: Slot, definition: GameDefinition, today: Setup): Resumable {
  const loaded = readSave(slot.text, slot.name, definition, today);
  return { ...loaded, slot, past: pastOf(slot, definition, loaded.setup) };
}

function pastOf({ journal, text, name }: Slot, definition: GameDefinition, setup: Setup): Past | undefined {
  if (!journal?.start) return journal && { start: undefined, entries: journal.entries };
  try {
    // The first state needs the same checks and migration as the last.
    const data = { ...openEnvelope('save', text, name), state: journal.start };
    const { game, attempt } = restoreGame(data, name, definition, setup);
    return { start: checkpointOf(game, attempt), entries: journal.entries };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
