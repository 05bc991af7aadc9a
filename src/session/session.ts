import type { GameCore } from '../game/core.js';
import type { EventOf, Game, Setup, Sink, StepResult } from '../game/game.js';
import { resumeAt } from './checkpoint.js';
import { History, type HistoryEntry } from './history.js';

export type Change =
  | { readonly kind: 'step'; readonly command: string }
  /** A step that threw. The world is half changed until the listeners have been told. */
  | { readonly kind: 'failure'; readonly command: string }
  | { readonly kind: 'undo' }
  | { readonly kind: 'load' };

export interface Loaded<G extends Game> {
  readonly setup: Setup;
  readonly game: G;
}

/** A game in progress, with undo. Autosave and recording listen to it; any driver can play it. */
export class Session<G extends Game = Game> {
  /** Undo, load and a step that throws replace these, so do not keep them between steps. */
  game: G;
  setup: Setup;
  private history = new History();
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    readonly definition: GameCore<G>,
    { setup, game }: Loaded<G>,
  ) {
    this.setup = setup;
    this.game = game;
  }

  static start<G extends Game>(definition: GameCore<G>, setup: Setup): Session<G> {
    return new Session(definition, { setup, game: definition.start(setup) });
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  step(command: string, sink?: Sink<EventOf<G>>): StepResult<EventOf<G>> {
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
    }
    return result as StepResult<EventOf<G>>;
  }

  /** Takes back the last step that changed anything. False if there is none. */
  undo(): boolean {
    const entry = this.history.dropLast();
    if (!entry) return false;
    this.returnTo(entry);
    this.announce({ kind: 'undo' });
    return true;
  }

  load({ setup, game }: Loaded<G>): void {
    this.setup = setup;
    this.game = game;
    this.history = new History();
    this.announce({ kind: 'load' });
  }

  private returnTo({ checkpoint, commands }: HistoryEntry): void {
    const game = resumeAt(this.definition, this.setup, checkpoint);
    for (const command of commands) game.step(command);
    this.game = game;
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
