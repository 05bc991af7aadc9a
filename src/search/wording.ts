import { formatCount } from '../content/limits.js';
import { plural } from '../text/words.js';
import type { Solution } from './search.js';

/** Such as `solved in 12 moves`. */
export function resultText({ result, commands }: Pick<Solution, 'result' | 'commands'>): string {
  if (result === 'solved') return `solved in ${plural(commands.length, 'move')}`;
  return commands.length > 0 ? `${result}, but won in ${plural(commands.length, 'move')}` : result;
}

/** Such as `1,250 states`. */
export function statesText(states: number): string {
  return `${formatCount(states)} ${states === 1 ? 'state' : 'states'}`;
}

/** Such as `move up (3 times), move left`. */
export function commandsText(commands: readonly string[]): string {
  const runs: { line: string; count: number }[] = [];
  for (const line of commands) {
    const last = runs.at(-1);
    if (last?.line === line) last.count++;
    else runs.push({ line, count: 1 });
  }
  return runs
    .map(({ line, count }) => (line || 'no key') + (count > 1 ? ` (${count} times)` : ''))
    .join(', ');
}
