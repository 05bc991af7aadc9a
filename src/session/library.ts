import { InputError, orThrow } from '../content/problems.js';
import { type SourceFile, sourceFile } from '../content/source.js';
import { hashWorld } from '../engine/ecs/hash.js';
import type { World } from '../engine/ecs/world.js';
import type { GameCore } from '../game/core.js';
import type { EventOf, Game, Sink, Status, StepResult } from '../game/game.js';
import { moddedRules } from '../game/mods.js';
import type { Plugin } from '../game/plugins/plugin-api.js';
import type { Rules } from '../game/rules.js';
import { writeSave } from './save.js';
import type { Session } from './session.js';

/** A file's text, alone or with the path to show in messages. */
export type Text = string | SourceFile;

/** What a program passes in place of `--mod`. */
export interface ModOptions<Context> {
  /** YAML mods, applied in order. */
  readonly mods?: readonly Text[];
  /** Plugins' default exports. */
  readonly plugins?: readonly Plugin<Context>[];
}

/** @internal */
export function toSourceFile(text: Text, defaultPath: string): SourceFile {
  return typeof text === 'string' ? sourceFile(defaultPath, text) : sourceFile(text.path, text.text);
}

/** @internal As 32 bits without a sign, and 0 unless given. */
export function seedFrom({ seed = 0 }: { readonly seed?: number }): number {
  if (!Number.isInteger(seed)) throw new InputError(`the seed must be a whole number, not ${String(seed)}`);
  return seed >>> 0;
}

/** @internal Throws a `FileError` that lists every mistake. */
export function rulesFor<Context>(
  definition: GameCore<Game, unknown, Context>,
  options: ModOptions<Context>,
): Rules<Context> {
  const yaml = (options.mods ?? []).map((mod, index) => toSourceFile(mod, `mod ${index + 1}`));
  const plugins = (options.plugins ?? []).map((setUp, index) => ({
    path: setUp.name || `plugin ${index + 1}`,
    setUp,
  }));
  return orThrow((problems) => moddedRules(definition, { yaml, plugins }, problems));
}

/** A game in progress, as a program holds it. */
export interface GameHandle<G extends Game = Game> {
  readonly status: Status;
  /** Undo and a step that throws replace the world, so do not keep it between steps. */
  readonly world: World;
  /** Carries out a command. One that is refused or throws changes nothing. */
  step(command: string): StepResult<EventOf<G>>;
  /** What `play --json` prints. */
  state(): ReturnType<G['state']>;
  /** Takes back the last action. False if there is none. */
  undo(): boolean;
  /** The text of a save, as `undercroft play --load` reads it. */
  save(): string;
  hash(): string;
}

/** @internal */
export function handleOn<G extends Game>(session: Session<G>, sink?: Sink<EventOf<G>>): GameHandle<G> {
  return {
    get status() {
      return session.game.status;
    },
    get world() {
      return session.game.world;
    },
    step: (command) => session.step(command, sink),
    state: () => session.game.state() as ReturnType<G['state']>,
    undo: () => session.undo(),
    save: () => writeSave(session),
    hash: () => hashWorld(session.game.world),
  };
}
