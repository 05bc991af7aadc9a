/** Where in a YAML document a word stands. */
export interface YamlContext {
  /** The keys that lead to the word, with `ITEM` for the step into a list. */
  readonly path: readonly string[];
  /** Whether a key could stand there. */
  readonly mayBeKey: boolean;
  /** Whether the word is within `{ }` or `[ ]`. */
  readonly isInFlow: boolean;
  readonly from: number;
  /** The words that are joined to this word by dots, such as `self` and `Mana` before `points`. */
  readonly qualifiers: readonly string[];
}

export const ITEM = '[]';

interface Level {
  readonly isList: boolean;
  /** None within `{ }` or `[ ]`. */
  readonly indent?: number;
  key?: string | undefined;
}

const TOKEN = /(?<=^|\s)#.*|"(?:[^"\\]|\\.)*"?|'[^']*'?|[{}[\],]|[-:](?=\s|$)|(?:[^\s{}[\],:]|:(?=\S))+/g;
/** Stands for the word, which may still be empty. */
const CURSOR = '\0';

/**
 * The context of the word that ends at `offset`; nothing in a comment. Text that is being typed is seldom
 * valid, so this goes by indents and brackets, and not by a parser.
 */
export function contextAt(text: string, offset: number): YamlContext | undefined {
  let from = offset;
  while (/[\w-]/.test(text[from - 1] ?? '')) from--;
  const levels: Level[] = [];
  let lastToken = '';
  for (const line of `${text.slice(0, from)}${CURSOR}`.split('\n')) {
    let opensBlock = true;
    for (const { 0: token, index: column } of line.matchAll(TOKEN)) {
      // A bracket that was never closed reaches no further than the next section.
      if (column === 0 && /^\w/.test(token)) levels.length = 0;
      const isInFlow = levels.length > 0 && levels.at(-1)!.indent === undefined;
      const isDash: boolean = token === '-' && opensBlock && !isInFlow;
      if (opensBlock && !isInFlow && !/^[#{[]/.test(token)) enterBlock(levels, column, isDash);
      opensBlock = isDash;
      const top = levels.at(-1);
      if (token === '{' || token === '[') levels.push({ isList: token === '[' });
      else if ((token === '}' || token === ']') && isInFlow) levels.pop();
      else if (token === ',' && isInFlow) top!.key = undefined;
      else if (token === ':' && top) top.key ??= lastToken.replace(/^["']|["']$/g, '');
      lastToken = token;
    }
  }
  const top = levels.at(-1);
  if (lastToken.startsWith('#') || !top) return undefined;
  const path = levels.flatMap(({ isList, key }) => (isList ? ITEM : (key ?? [])));
  const qualifiers = /(?:\w+\.)+(?=\0)/.exec(lastToken)?.[0].split('.').slice(0, -1) ?? [];
  const mayBeKey = !top.isList && top.key === undefined;
  return { path, mayBeKey, isInFlow: top.indent === undefined, from, qualifiers };
}

function enterBlock(levels: Level[], indent: number, isList: boolean): void {
  const isClosed = (level: Level) =>
    level.indent! > indent || (level.indent === indent && (level.isList || !isList));
  while (levels.length > 0 && isClosed(levels.at(-1)!)) levels.pop();
  levels.push({ isList, indent });
}
