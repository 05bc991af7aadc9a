import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 40;
/** A huge file can have as many mistakes as names, and comparing each with each would take minutes. */
const MOST_COMPARED = 300;

/** Someone's text in quotes, shortened if it is long. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

/** Joins words into a list, such as `a`, `a or b`, or `a, b, or c`. */
export function listOf(words: readonly string[], conjunction: 'and' | 'or'): string {
  if (words.length <= 2) return words.join(` ${conjunction} `);
  return `${words.slice(0, -1).join(', ')}, ${conjunction} ${words.at(-1)}`;
}

/** The names that are worth suggesting. */
export function* namesWhere(names: Iterable<string>, fits: (name: string) => boolean): Iterable<string> {
  let seen = 0;
  for (const name of names) {
    if (fits(name)) yield name;
    if (++seen === MOST_COMPARED) return;
  }
}

/** A count with its noun, such as `1 turn` or `3 turns`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The known name that `name` is most likely a slip for. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(typed.length, Math.max(2, Math.floor(typed.length / 3)) + 1);
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const apart = distance(typed, candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

const MOST_LISTED = 12;

/** Ends a message about an unknown name. It offers a similar name, or else lists the choices if they are few. */
export function suggestion(name: string, known: Iterable<string>): string {
  const choices: string[] = [];
  for (const choice of known) if (choices.push(choice) === MOST_COMPARED) break;
  const nearest = nearestName(name, choices);
  if (nearest !== undefined) return `; did you mean "${nearest}"?`;
  return choices.length > 0 && choices.length <= MOST_LISTED ? `; expected ${listOf(choices, 'or')}` : '';
}

/** A text with its first letter in upper case. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name in the middle of a sentence, such as `the spider`. */
export function the(name: string): string {
  return `the ${name.toLowerCase().replace(/^the /, '')}`;
}

/** A share from 0 to 1 as a percentage, such as `12.5%`. */
export function percent(share: number): string {
  return `${Number((share * 100).toPrecision(3))}%`;
}
