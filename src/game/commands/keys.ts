import type { Point } from '../../engine/grid/geometry.js';
import type { Action } from '../scene/scene.js';
import { ALL_DIRECTIONS } from './parameters.js';

/** The command that each key gives. A key is a character, or a name such as `up`, `enter` or `shift-left`. */
export type KeyBindings = Readonly<Record<string, string>>;

/** The digits lie as on a number pad. */
const STRAIGHT_KEYS = { up: ['up', '8'], down: ['down', '2'], left: ['left', '4'], right: ['right', '6'] };
const DIAGONAL_KEYS = {
  'up-left': ['7', 'y'],
  'up-right': ['9', 'u'],
  'down-left': ['1', 'b'],
  'down-right': ['3', 'n'],
};
const VI_KEYS = { up: ['k'], down: ['j'], left: ['h'], right: ['l'] };

/**
 * Binds the arrows and the number pad to a command that takes a direction. `diagonals` adds the diagonals and
 * vi's keys.
 */
export function arrows(command: string, { diagonals = false } = {}): KeyBindings {
  const layouts = diagonals ? [STRAIGHT_KEYS, DIAGONAL_KEYS, VI_KEYS] : [STRAIGHT_KEYS];
  const bindings: Record<string, string> = {};
  for (const [direction, keys] of layouts.flatMap((layout) => Object.entries(layout))) {
    for (const key of keys) bindings[key] = `${command} ${direction}`;
  }
  return bindings;
}

const WAYS: ReadonlyMap<string, Point> = new Map(Object.entries(ALL_DIRECTIONS));

/** An action for each command that has a key. Commands that end in a direction form a group. */
export function actionsOf(bindings: KeyBindings): Action[] {
  return [...new Set(Object.values(bindings))].map((command) => {
    const words = command.split(' ');
    const way = words.length > 1 ? WAYS.get(words.at(-1)!) : undefined;
    // An object lists its digits first, but the key with a name is the one to show.
    const keys = Object.keys(bindings).filter((key) => bindings[key] === command);
    return {
      label: command,
      intent: { kind: 'command', command },
      keys: keys.sort((a, b) => Number(/^\d$/.test(a)) - Number(/^\d$/.test(b))),
      isProminent: true,
      ...(way && { way, group: words.slice(0, -1).join(' ') }),
    };
  });
}
