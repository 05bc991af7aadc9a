import type { RealTime } from '../../game/definition.js';
import type { Game } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import type { Scene } from '../../game/scene/scene.js';

/** A held key repeats faster than ticks come, and must not build up a lag. */
const MOST_WAITING = 6;

/** What a real-time game has between its ticks: the keys that wait, and a scene that is being held. */
export class Clock<G extends Game> {
  /** A game waits for its player's first key. */
  isPaused = true;
  held: Scene | undefined;
  /** How long the held scene has been shown. */
  heldFor = 0;
  readonly tickMs: number;
  private readonly waiting: string[] = [];

  constructor(
    private readonly realTime: RealTime<G>,
    rules: Rules,
  ) {
    this.tickMs = typeof realTime.tickMs === 'number' ? realTime.tickMs : realTime.tickMs(rules);
  }

  queue(command: string): void {
    this.isPaused = false;
    if (this.held || command === this.waiting.at(-1) || this.waiting.length >= MOST_WAITING) return;
    this.waiting.push(command);
  }

  hold(scene: Scene | undefined): void {
    this.held = scene;
    this.heldFor = 0;
    this.waiting.length = 0;
  }

  /** The command of this tick; none while a scene is held. */
  tick(game: G): string | undefined {
    if (!this.held)
      return this.realTime.take?.(this.waiting, game) ?? this.waiting.shift() ?? this.realTime.idle;
    this.heldFor += this.tickMs;
    if (this.heldFor >= (this.held.hold?.milliseconds ?? 0)) this.hold(undefined);
    return undefined;
  }
}
