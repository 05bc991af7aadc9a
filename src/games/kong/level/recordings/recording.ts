import type { KongEvent } from '../../rules/events.js';
import { KEYS_PER_TICK } from '../../rules/keys.js';

/** The keys of one tick. `tick` is the count before that tick is run. */
export interface KeyStep {
  readonly tick: number;
  readonly keys: string;
}

/** A `.steps` file: all that the rules cannot derive. */
export interface Steps {
  readonly seed: number;
  readonly steps: readonly KeyStep[];
}

/** In the order of their numbers in a `.result` file. */
export const OUTCOMES = ['a life lost', 'the level finished', 'the last life lost'] as const;

export interface Milestone {
  readonly tick: number;
  readonly outcome: (typeof OUTCOMES)[number];
}

/** A `.result` file: what the steps led to. */
export interface Result {
  readonly milestones: readonly Milestone[];
  /** The points gained in the level. Other programs leave it out. */
  readonly score?: number | undefined;
}

export function endsLevel({ outcome }: Milestone): boolean {
  return outcome !== 'a life lost';
}

export function milestoneOf(event: KongEvent): Milestone | undefined {
  if (event.type === 'levelWon') return { tick: event.tick, outcome: 'the level finished' };
  if (event.type !== 'lifeLost') return undefined;
  return { tick: event.tick, outcome: event.lives > 0 ? 'a life lost' : 'the last life lost' };
}

export function writeSteps({ seed, steps }: Steps): string {
  const lines = steps.map(({ tick, keys }) => `${tick} ${keys.padEnd(KEYS_PER_TICK, '\0')}`);
  return `${[seed, steps.length, ...lines].join('\n')}\n`;
}

export function writeResult({ milestones, score }: Result): string {
  const lines = milestones.map(({ tick, outcome }) => `${tick} ${OUTCOMES.indexOf(outcome)}`);
  if (score !== undefined) lines.push(`score ${score}`);
  return `${[milestones.length, ...lines].join('\n')}\n`;
}
