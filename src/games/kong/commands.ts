import { parseWords } from '../../content/command.js';
import type { World } from '../../engine/ecs/world.js';
import type { Refusal } from '../../game/game.js';
import type { PluginCommand } from '../../game/plugin-api.js';
import type { Rules } from '../../game/rules.js';
import { nearestName, quote } from '../../text/words.js';
import { isKeys, KEYS_PER_TICK } from './keys.js';
import type { Tick } from './tick.js';

export const PARAMETER_KINDS = ['number', 'word'] as const;

export interface PluginCall {
  readonly command: PluginCommand<Tick>;
  readonly args: readonly unknown[];
}

/** What one line asks for: a tick's keys, or a command that a plugin has added. */
export interface Order {
  readonly keys: string;
  readonly call?: PluginCall;
}

export function interpret(world: World, rules: Rules<Tick>, line: string): Order | Refusal {
  const words = parseWords(line).map((word) => word.text);
  const [name = '', ...parameters] = words;
  const command = rules.commands.get(name.toLowerCase());
  if (command) return interpretCall(world, command, parameters);

  const keys = words.join('').toLowerCase();
  if (isKeys(keys)) return { keys };
  const near = nearestName(name, rules.commands.keys());
  const advice = near
    ? `did you mean "${near}"?`
    : `give up to ${KEYS_PER_TICK} of a, d, w, x, s and p, or none`;
  return { kind: 'UnknownCommand', message: `${quote(line.trim())} is not a tick's keys; ${advice}` };
}

function interpretCall(
  world: World,
  command: PluginCommand<Tick>,
  words: readonly string[],
): Order | Refusal {
  const { name, parameters: kinds = [] } = command;
  const fits = (word: string, index: number) => kinds[index] !== 'number' || /^[+-]?\d{1,9}$/.test(word);
  if (words.length !== kinds.length || !words.every(fits)) {
    return {
      kind: 'InvalidParameter',
      message: `usage: ${[name, ...kinds.map((kind) => kind.toUpperCase())].join(' ')}`,
    };
  }
  const args = words.map((word, index) => (kinds[index] === 'number' ? Number(word) : word));
  const reason = command.refuse?.(world, args);
  return reason ? { kind: 'Declined', message: String(reason) } : { keys: '', call: { command, args } };
}
