export const KEY = { left: 'a', right: 'd', up: 'w', down: 'x', stay: 's', hammer: 'p' } as const;

/** The way that each of these keys sets Mario running. */
export const HEADINGS: Readonly<Record<string, number>> = { [KEY.left]: -1, [KEY.right]: 1, [KEY.stay]: 0 };

export const KEYS_PER_TICK = 2;

const LETTERS: readonly string[] = Object.values(KEY);

/** Every word that reads as a tick's keys, and so cannot name a plugin's command. */
export const KEY_WORDS = LETTERS.flatMap((first) => [first, ...LETTERS.map((second) => first + second)]);

export function isKeys(text: string): boolean {
  return text.length <= KEYS_PER_TICK && [...text].every((letter) => LETTERS.includes(letter));
}
