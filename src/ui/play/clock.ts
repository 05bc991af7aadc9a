import { type RealTime, tickMsOf } from '../../game/definition.js';
import type { Game } from '../../game/game.js';
import type { Scene } from '../../game/scene/scene.js';

/** A held key repeats faster than ticks come, and must not build up a lag. */
const MOST_WAITING = 6;

/** What a real-time game has between its ticks: the keys that wait, and a scene that is being held. */
export class Clock<G extends Game> {
  /** A game waits for its player's first key. */
  isPaused = true;
  hasStarted = false;
  /** How long the held scene has been shown. */
  heldFor = 0;
  private readonly waiting: string[] = [];
  private readonly holds: Scene[] = [];

  constructor(
    private readonly realTime: RealTime<G>,
    /** The game is read from its holder each time, since undo replaces a session's game. */
    private readonly holder: { readonly game: G },
  ) {}

  get tickMs(): number {
    return tickMsOf(this.realTime, this.holder.game);
  }

  get held(): Scene | undefined {
    return this.holds[0];
  }

  queue(command: string): void {
    this.isPaused = false;
    if (this.held || command === this.waiting.at(-1) || this.waiting.length >= MOST_WAITING) return;
    this.waiting.push(command);
  }

  /** Shows a scene for the time of its `hold`, after any that are held already. */
  hold(scene: Scene): void {
    this.holds.push(scene);
    this.waiting.length = 0;
  }

  /** Forgets the held scenes and the keys that wait. */
  clear(): void {
    this.holds.length = 0;
    this.waiting.length = 0;
    this.heldFor = 0;
  }

  /** A level that begins, or begins again, waits for the player's first key as a new game does. */
  awaitStart(): void {
    this.isPaused = true;
    this.hasStarted = false;
  }

  /** The command of this tick; none while a scene is held. */
  tick(): string | undefined {
    const { held, realTime, waiting } = this;
    this.hasStarted = true;
    if (!held) return realTime.take?.(waiting, this.holder.game) ?? waiting.shift() ?? realTime.idle;
    this.heldFor += this.tickMs;
    if (this.heldFor >= (held.hold?.milliseconds ?? 0)) {
      this.holds.shift();
      this.heldFor = 0;
    }
    return undefined;
  }
}
