import type { Point } from '../../engine/grid/geometry.js';
import type { Action, Intent, Panel, Row } from '../../game/scene/scene.js';
import type { CommandHelp } from '../../session/commands.js';
import { capitalised } from '../../text/words.js';

/** What the shell itself can do, beside the intents of a Scene. */
export type ShellIntent =
  | Intent
  | { readonly kind: 'help' | 'look' | 'next' | 'pause' | 'quit' | 'nextLevel' }
  | { readonly kind: 'new'; readonly picks?: readonly string[] };

export interface ShellAction extends Omit<Action, 'intent'> {
  readonly intent?: ShellIntent | undefined;
}

export interface ShellState {
  readonly isPlaying: boolean;
  readonly isRealTime: boolean;
  /** The arrows always move a cursor, since the game has no use for them. */
  readonly alwaysPoints: boolean;
  /** The game has a bot, or is written to be searched. Any other game's hints get a key but no button. */
  readonly hasGoodHints: boolean;
  /** The level has been won, and another follows it. */
  readonly hasNextLevel: boolean;
  readonly canRestart: boolean;
  hasCommand(name: string): boolean;
  /** Whether an action may have a key that the game's present actions leave free. */
  allowsKey(key: string, label: string): boolean;
}

const run = (command: string): Intent => ({ kind: 'command', command });
const type = (text: string): Intent => ({ kind: 'type', text });

/** The actions that every game has. Each action takes the first of its keys that the game has left free. */
export function shellActions(own: readonly Action[], now: ShellState): ShellAction[] {
  const { isPlaying, isRealTime, alwaysPoints, hasGoodHints, hasNextLevel, canRestart, hasCommand } = now;
  const isPlayersTurn = isPlaying && !isRealTime;
  const offered: (ShellAction | false)[] = [
    hasNextLevel && {
      label: 'Next level',
      keys: ['enter'],
      intent: { kind: 'nextLevel' },
      isProminent: true,
    },
    isPlayersTurn &&
      alwaysPoints && { label: 'next target', keys: ['n'], intent: { kind: 'next' }, isProminent: true },
    isPlayersTurn &&
      !alwaysPoints && { label: 'look', keys: ['x', ';'], intent: { kind: 'look' }, isProminent: true },
    isPlayersTurn &&
      hasCommand('hint') && {
        label: 'hint',
        keys: ['h', 't', 'w'],
        intent: run('hint'),
        isProminent: hasGoodHints,
      },
    isPlayersTurn &&
      hasCommand('auto') && { label: 'do as a hint would', keys: ['g', 'o'], intent: run('auto') },
    isPlaying &&
      isRealTime && { label: 'pause', keys: ['escape'], intent: { kind: 'pause' }, isProminent: true },
    { label: 'undo', keys: ['u', 'z', 'backspace'], intent: run('undo'), isProminent: !isRealTime },
    canRestart && {
      label: 'restart',
      keys: ['r', 'ctrl-r'],
      intent: run('restart'),
      isProminent: !isRealTime,
    },
    isPlaying && hasCommand('save') && { label: 'save', keys: ['s', 'ctrl-s'], intent: type('save ') },
    hasCommand('load') && { label: 'load', keys: ['l', 'ctrl-o'], intent: type('load ') },
    { label: 'type a command', keys: [':', '/'], intent: type('') },
    { label: 'new game', keys: ['n', 'ctrl-n'], intent: { kind: 'new' }, isProminent: !isPlaying },
    { label: 'help', keys: ['?'], intent: { kind: 'help' }, isProminent: true },
    { label: 'quit', keys: ['q', 'ctrl-q'], intent: { kind: 'quit' }, isProminent: true },
  ];
  const taken = new Set(own.flatMap(({ keys = [] }) => keys));
  return offered.flatMap((action) => {
    if (!action) return [];
    const free = (action.keys ?? []).filter((key) => !taken.has(key) && now.allowsKey(key, action.label));
    const keys = action.intent?.kind === 'type' && action.intent.text === '' ? free : free.slice(0, 1);
    for (const key of keys) taken.add(key);
    return { ...action, keys };
  });
}

const KEY_LABELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    up: '↑',
    down: '↓',
    left: '←',
    right: '→',
    ' ': 'Space',
    escape: 'Esc',
    pageup: 'PgUp',
    pagedown: 'PgDn',
  }),
);

/** A key's name as a keyboard shows it. */
export function keyLabel(key: string): string {
  const [, modifier, rest = key] = key.match(/^(shift|ctrl)-(.+)$/) ?? [];
  const label = KEY_LABELS.get(rest) ?? (rest.length > 1 ? capitalised(rest) : rest);
  return modifier ? `${capitalised(modifier)}-${label}` : label;
}

export interface KeyHint {
  /** The main keys, such as `↑↓←→`. */
  readonly keys: string;
  /** Other keys for the same action. */
  readonly others: string;
  readonly label: string;
}

interface Binding {
  readonly key: string;
  readonly way: Point | undefined;
}

/** A hint for each action that has a key, or for each group of them. */
export function keyHintsOf(actions: readonly ShellAction[]): KeyHint[] {
  // A layout is the first key of each action in a group, or the second, and so on.
  const groups = new Map<string, Binding[][]>();
  for (const { label, group = label, keys = [], way } of actions) {
    const layouts = groups.get(group) ?? [];
    for (const [index, key] of keys.entries()) layouts[index] = [...(layouts[index] ?? []), { key, way }];
    if (layouts.length > 0) groups.set(group, layouts);
  }
  return [...groups].map(([label, layouts]) => {
    const [keys = '', ...others] = layouts.map(layoutLabel);
    return { label, keys, others: others.join(', ') };
  });
}

/** Eight keys are listed in rows, as on a keypad: `789 46 123`. Others go up, down, left, right, diagonals. */
function layoutLabel(layout: readonly Binding[]): string {
  const keysBy = (rank: (way: Point) => number, bindings = layout) =>
    bindings.toSorted((a, b) => (a.way && b.way ? rank(a.way) - rank(b.way) : 0)).map(({ key }) => key);
  if (layout.length === 8 && layout.every(({ key, way }) => way && key.length === 1)) {
    const rows = [-1, 0, 1].map((y) => layout.filter(({ way }) => way?.y === y));
    return rows.map((row) => keysBy(({ x }) => x, row).join('')).join(' ');
  }
  return joinKeys(keysBy(({ x, y }) => (x === 0 ? 0 : y === 0 ? 10 : 20) + 2 * y + x));
}

/** `Shift-↑↓←→`, not each of the four in full. */
function joinKeys(keys: readonly string[]): string {
  const prefix = keys.every((key) => key.startsWith('shift-')) ? 'Shift-' : '';
  const labels = keys.map((key) => keyLabel(key).slice(prefix.length));
  return prefix + labels.join(labels.every((label) => label.length === 1) ? '' : ' ');
}

const POINTING_HINTS: readonly KeyHint[] = [
  { keys: '↑↓←→', others: '', label: 'while pointing: move the cursor' },
  { keys: 'Enter', others: 'Space', label: 'while pointing: do what is offered' },
  { keys: 'Esc', others: '', label: 'stop pointing or aiming' },
];

export function helpPanel(
  actions: readonly ShellAction[],
  commands: readonly CommandHelp[],
  points: boolean,
  ownRows: readonly Row[] = [],
): Panel {
  const hints = [...keyHintsOf(actions), ...(points ? POINTING_HINTS : [])];
  const keyRows = hints.map(
    ({ keys, others, label }): Row => ({ text: label, value: others ? `${keys}, ${others}` : keys }),
  );
  const commandRows = commands.map(({ usage, doc }): Row => ({ text: doc ? `${usage}: ${doc}` : usage }));
  return {
    title: 'Help',
    rows: [...keyRows, ...ownRows, { text: 'Commands', tone: 'heading' }, ...commandRows],
  };
}
