import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { printable } from '../../text/printable.js';
import { isCharacter, type Key } from '../../ui/screen.js';

/** How long a lone Escape waits to see whether it starts a sequence. Node's 500 ms feels like a hang. */
const ESCAPE_TIMEOUT_MS = 40;
const NAMED_KEYS = [
  'up',
  'down',
  'left',
  'right',
  'escape',
  'backspace',
  'delete',
  'home',
  'end',
  'pageup',
  'pagedown',
];

function keysOf({ name = '', sequence = '', ctrl, shift, meta }: Keypress): Key[] {
  if (name === 'return' || name === 'enter') return ['enter'];
  if (name === 'tab') return [shift ? 'shift-tab' : 'tab'];
  if (NAMED_KEYS.includes(name)) return [name];
  if (ctrl) return [`ctrl-${name}`];
  // A character typed right after Escape arrives joined to it.
  const character = meta ? sequence.slice(1) : sequence;
  if (!isCharacter(character) || printable(character) !== character) return [];
  return meta ? ['escape', character] : [character];
}

/** Calls `onKey` for each key pressed. Returns the way to stop listening. */
export function listenForKeys(input: NodeJS.ReadableStream, onKey: (key: Key) => void): () => void {
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
  const listener = (_text: string | undefined, keypress: Keypress) => {
    for (const key of keysOf(keypress)) onKey(key);
  };
  input.on('keypress', listener);
  return () => input.off('keypress', listener);
}
