import { Composer, type CST, type Document, Lexer, Parser } from 'yaml';
import { checkLines, formatBytes, formatCount, LIMITS } from '../limits.js';
import type { Problems } from '../problems.js';
import { type Location, positionOf, type SourceFile } from '../source.js';
import { TOO_DEEP, Unreadable } from './tree.js';

/** Blanks, and the marks that the lexer adds. The limit on lines holds them in check. */
const UNCOUNTED = /^[\0- ]*$/;
/** The document itself, its outermost mapping and a scalar are on the parser's stack too. */
const DEEPEST_STACK = LIMITS.nesting + 3;

/** Parses a file of one YAML document. Gives nothing after a mistake of syntax; throws at a limit. */
export function parseDocument(file: SourceFile, problems: Problems): Document | undefined {
  if (file.text.length > LIMITS.yamlBytes) {
    const limit = formatBytes(LIMITS.yamlBytes);
    throw new Unreadable(0, `the file is larger than the limit of ${limit} for YAML; split it into several`);
  }
  if (!checkLines(file, LIMITS.yamlBytes, problems)) return undefined;
  const [document, second] = firstTwoDocuments(file.text);
  if (second) {
    throw new Unreadable(second.range[0], 'a second YAML document starts here; put it in a file of its own');
  }
  const { errors, warnings } = document!;
  if (errors.length > 0) {
    reportSyntax(file, errors, problems);
    return undefined;
  }
  // An unknown tag is only a warning to YAML, but `char: !` would silently lose its character.
  for (const { pos, message } of warnings) problems.error({ file, offset: pos[0] }, message);
  return document;
}

function firstTwoDocuments(text: string): (Document.Parsed | undefined)[] {
  const composer = new Composer({ merge: true, uniqueKeys: false, resolveKnownTags: false });
  // The library makes an Error of each slip, and their stack traces would cost more than all the rest.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [first, second] = composer.compose(tokensWithinLimits(text), true, text.length);
    return [first, second];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Feeds the parser one token at a time, so that it stops at a limit before the cost is paid. */
function* tokensWithinLimits(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    if (!UNCOUNTED.test(lexeme) && ++count > LIMITS.yamlTokens) {
      const limit = `the limit of ${formatCount(LIMITS.yamlTokens)} names, values and punctuation marks`;
      throw new Unreadable(offset, `the file has more than ${limit}; split it into several`);
    }
    yield* parser.next(lexeme);
    if (parser.stack.length > DEEPEST_STACK) throw new Unreadable(offset, TOO_DEEP);
  }
  yield* parser.end();
}

/** In `{ color: #ffcc00 }` the comment hides the `}`, which the parser misses only on the next line. */
function bareColourBefore({ file, offset }: Location): Location | undefined {
  const before = file.text.slice(0, offset).trimEnd();
  const start = before.lastIndexOf('\n') + 1;
  const column = before.slice(start).search(/(?<=: +)#[\da-f]{3,6}\b.*[,}]/i);
  return column < 0 ? undefined : { file, offset: start + column };
}

/** One slip upsets the parser for a line or two, so errors that follow closely are left out. */
function reportSyntax(file: SourceFile, errors: Document['errors'], problems: Problems): void {
  let quietUntil = 0;
  for (const { pos, message } of errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    const at = { file, offset: pos[0] };
    const { line } = positionOf(at);
    const colour = line > quietUntil ? bareColourBefore(at) : undefined;
    if (colour) {
      problems.error(colour, 'not valid YAML: # begins a comment; put the colour in quotes');
      quietUntil = line + 2;
    }
    const isBareSymbol = /^[*&@%`|>](\s|[,}]|$)/.test(file.text.slice(pos[0], pos[0] + 2));
    const advice = isBareSymbol ? '; put the character in quotes' : '';
    if (line > quietUntil) problems.error(at, `not valid YAML: ${message}${advice}`);
    quietUntil = line + 2;
  }
}
