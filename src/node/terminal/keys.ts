import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { printable } from '../../text/printable.js';
import { isCharacter, type Key } from '../../ui/screen.js';

/** How long a lone Escape waits to see whether it starts a sequence. Node's 500 ms feels like a hang. */
const ESCAPE_TIMEOUT_MS = 40;
const ESCAPE = '\x1b';
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;
const CTRL_C = '\x03';
/** More than any line of input holds. */
const LONGEST_PASTE = 4096;

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const ARROWS = ['up', 'down', 'left', 'right'];
const NAMED_KEYS = ['escape', 'backspace', 'delete', 'home', 'end', 'pageup', 'pagedown'];
/** What the number pad sends after Escape and `O`, in a terminal that is in application mode. */
const NUMBER_PAD = new Map<string, Key>([
  ...[...'*+,-./0123456789'].map((key, index) => [`O${'jklmnopqrstuvwxy'[index]}`, key] as const),
  ['OM', 'enter'],
]);

export interface KeyListener {
  press(key: Key): void;
  paste(text: string): void;
}

/** Node takes an Escape for Alt if another key follows at once, so those are counted out again here. */
function keysOf(keypress: Keypress & { code?: string }): Key[] {
  const { sequence = '', code, name } = keypress;
  let escapes = 0;
  while (sequence[escapes] === ESCAPE) escapes++;
  const key = keyOf(keypress, sequence.slice(escapes));
  const isOwnEscape = code !== undefined || name === 'escape';
  const earlier = Array.from({ length: isOwnEscape ? escapes - 1 : escapes }, () => 'escape');
  return key === undefined ? earlier : [...earlier, key];
}

function keyOf({ name = '', shift }: Keypress, text: string): Key | undefined {
  if (name === 'return' || name === 'enter') return 'enter';
  if (name === 'tab' || ARROWS.includes(name)) return shift ? `shift-${name}` : name;
  if (NAMED_KEYS.includes(name)) return name;
  if (name === 'clear') return 'center';
  // Node's name for the key is not used, since Node gives no name to a control key that follows an Escape.
  if (text.length === 1 && text >= '\x01' && text <= '\x1a')
    return `ctrl-${ALPHABET[text.charCodeAt(0) - 1]}`;
  return isCharacter(text) && printable(text) === text ? text : NUMBER_PAD.get(text);
}

/** Reports each key pressed, and each bracketed paste as a whole. Returns a function that stops listening. */
export function listenForKeys(input: NodeJS.ReadableStream, { press, paste }: KeyListener): () => void {
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
  let pasted: string | undefined;
  const listener = (_text: string | undefined, keypress: Keypress) => {
    const { sequence = '' } = keypress;
    // Ctrl-C must work even if the end of a paste never comes.
    if (pasted === undefined || sequence.endsWith(CTRL_C)) {
      pasted = sequence.endsWith(PASTE_START) ? '' : undefined;
      for (const key of keysOf(keypress)) press(key);
    } else if (sequence.endsWith(PASTE_END)) {
      paste(pasted);
      pasted = undefined;
    } else if (pasted.length < LONGEST_PASTE && !sequence.startsWith(ESCAPE)) {
      pasted += sequence;
    }
  };
  input.on('keypress', listener);
  return () => input.off('keypress', listener);
}
