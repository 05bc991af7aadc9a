import type { GameDefinition } from '../game/definition.js';
import type { EventOf, Game, Setup, Sink, StepResult } from '../game/game.js';
import { History, type HistoryEntry } from './history.js';

export type Change =
  | { readonly kind: 'step'; readonly command: string }
  /** A step that threw. The world is half changed until the listeners have been told. */
  | { readonly kind: 'failure'; readonly command: string }
  | { readonly kind: 'undo' }
  | { readonly kind: 'load'; readonly previous: Loaded<Game> };

export interface Loaded<G extends Game> {
  readonly setup: Setup;
  readonly game: G;
}

/** A game in progress, with undo. Autosave and recording listen to it; any driver can play it. */
export class Session<G extends Game = Game> {
  /** Undo, load and a step that throws replace these, so do not keep them between steps. */
  game: G;
  setup: Setup;
  /** Given this, a display gets each step at once, and the bookkeeping waits until it has been shown. */
  whenShown: ((run: () => void) => void) | undefined;
  /** For a resumed game: plays the game again from its start, so that undo can go back past the resumption. */
  replayFromStart: (() => Session) | undefined;
  private readonly chores: (() => void)[] = [];
  private history = new History();
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    readonly definition: GameDefinition<G>,
    { setup, game }: Loaded<G>,
  ) {
    this.setup = setup;
    this.game = game;
  }

  static start<G extends Game>(definition: GameDefinition<G>, setup: Setup): Session<G> {
    return new Session(definition, { setup, game: definition.start(setup) });
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Runs work that reads the game as it is now: at once, or else once it is shown or before it next changes. */
  later(chore: () => void): void {
    this.chores.push(chore);
    if (!this.whenShown) this.finishChores();
    else if (this.chores.length === 1) this.whenShown(() => this.finishChores());
  }

  finishChores(): void {
    for (const chore of this.chores.splice(0)) chore();
  }

  step(command: string, sink?: Sink<EventOf<G>>): StepResult<EventOf<G>> {
    this.finishChores();
    this.history.prepare(this.game);
    let result: StepResult;
    try {
      result = this.game.step(command, sink);
    } catch (error) {
      this.announce({ kind: 'failure', command });
      this.returnTo(this.history.present!);
      throw error;
    }
    if (result.acted) {
      this.history.add(command);
      this.announce({ kind: 'step', command });
      if (this.whenShown) this.later(() => this.prepareEarly());
    }
    return result as StepResult<EventOf<G>>;
  }

  /** Takes back the last step that changed anything. False if there is none. */
  undo(): boolean {
    this.finishChores();
    const entry = this.history.dropLast() ?? this.recoverHistory()?.dropLast();
    if (!entry) return false;
    this.returnTo(entry);
    this.announce({ kind: 'undo' });
    return true;
  }

  load({ setup, game }: Loaded<G>): void {
    this.finishChores();
    const previous = { setup: this.setup, game: this.game };
    this.setup = setup;
    this.game = game;
    this.history = new History();
    this.replayFromStart = undefined;
    this.announce({ kind: 'load', previous });
  }

  private recoverHistory(): History | undefined {
    const replayed = this.replayFromStart?.();
    this.replayFromStart = undefined;
    if (replayed) this.history = replayed.history;
    return replayed?.history;
  }

  /** Takes the checkpoint that the next step would have to wait for. */
  private prepareEarly(): void {
    try {
      this.history.prepare(this.game);
    } catch {
      // The next step tries again, and tells the player.
    }
  }

  private returnTo({ world, checkpoint, memory, commands }: HistoryEntry): void {
    checkpoint.rollback();
    const game = this.definition.resume(this.setup, world, memory);
    for (const command of commands) game.step(command);
    this.game = game;
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
