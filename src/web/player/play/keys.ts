const NAMED_KEYS =
  /^(?:Arrow)?(Up|Down|Left|Right|Enter|Escape|Tab|Backspace|Delete|Home|End|PageUp|PageDown)$/;
const TAKES_SHIFT = ['up', 'down', 'left', 'right', 'tab'];
/** What the number pad's corners and middle give while Num Lock is off. Its other keys are arrows then. */
const UNLOCKED_PAD_KEYS = ['Home', 'End', 'PageUp', 'PageDown', 'Clear', 'Unidentified'];

/** A key by the name that the terminal gives it. There is none for the browser's own shortcuts. */
export function keyOf(event: KeyboardEvent): string | undefined {
  const { key, code, shiftKey } = event;
  // AltGr makes characters, and shows as Ctrl and Alt.
  const isModified = !event.getModifierState('AltGraph');
  if (event.metaKey || (event.altKey && isModified)) return undefined;
  const padDigit = code.match(/^Numpad(\d)$/)?.[1];
  if (padDigit && UNLOCKED_PAD_KEYS.includes(key) && !event.ctrlKey) return padDigit;
  const name = key.match(NAMED_KEYS)?.[1]?.toLowerCase();
  if (name)
    return event.ctrlKey ? undefined : shiftKey && TAKES_SHIFT.includes(name) ? `shift-${name}` : name;
  if ([...key].length !== 1) return undefined;
  // In another alphabet, a letter counts as the Latin one on the same key.
  const latin = /^[^\p{ASCII}\p{Script=Latin}]$/u.test(key) ? code.match(/^Key(.)$/)?.[1] : undefined;
  const character = (latin ?? key).toLowerCase();
  return event.ctrlKey && isModified ? `ctrl-${character}` : character;
}

export function isTextBox(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'))
  );
}
