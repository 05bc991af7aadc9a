import type { ShellAction } from './shell-actions.js';

/**
 * Says which keys the shell may give to an action. A game's keys fall free when the game ends, but a player may be
 * pressing one of them at that moment, so no key takes on a new meaning then.
 */
export class KeyMeanings {
  /** The label of the action that each key had when the game was last being played. */
  private readonly labelsInPlay = new Map<string, string>();

  constructor(private readonly reserved: readonly string[]) {}

  remember(actionsInPlay: readonly ShellAction[]): void {
    for (const { label, keys = [] } of actionsInPlay) {
      for (const key of keys) this.labelsInPlay.set(key, label);
    }
  }

  allows(key: string, label: string, hasEnded: boolean): boolean {
    if (this.reserved.includes(key)) return false;
    return !hasEnded || (this.labelsInPlay.get(key) ?? label) === label;
  }
}
