import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { Location, Problems, SourceFile } from 'undercroft';
import {
  type Entry,
  formatBytes,
  formatCount,
  LIMITS,
  offsetPast,
  quote,
  readOrReport,
  TOO_DEEP,
  type Tree,
  Unreadable,
} from 'undercroft/kit';

const SYNTAX_MISTAKES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'this is no JSON value; text goes in straight double quotes',
  InvalidNumberFormat: 'this is no number',
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'expected the end of the file',
  UnexpectedEndOfComment: 'this comment does not end',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfNumber: 'this number is cut off',
};

const LONG_RUN_OF_BLANKS = new RegExp(`(?<![ \\t])[ \\t]{${LIMITS.lineBytes + 1}}`);

/** Reads JSON, with comments and trailing commas. What follows a slip of syntax is guesswork, so it stops there. */
export function parseJson(file: SourceFile, problems: Problems): Tree | undefined {
  const builder = new TreeBuilder(file, problems);
  return readOrReport(file, problems, () => {
    checkTokens(file.text);
    visit(file.text, builder, { allowTrailingComma: true });
    return builder.root;
  });
}

/** The scanner takes some 32 bytes for each blank of a run, and for each escape of a text. */
function checkTokens(text: string): void {
  const blanks = text.search(LONG_RUN_OF_BLANKS);
  if (blanks >= 0) {
    throw new Unreadable(
      blanks,
      `this run of blanks is longer than the limit of ${formatBytes(LIMITS.lineBytes)}`,
    );
  }
  const surplus = offsetPast(text, /\\./g, LIMITS.values);
  if (surplus !== undefined) {
    throw new Unreadable(
      surplus,
      `the file has more than the limit of ${formatCount(LIMITS.values)} escapes`,
    );
  }
}

class TreeBuilder {
  root: Tree | undefined;
  /** The contents of the lists and mappings that have begun and not yet ended, the innermost last. */
  private readonly open: (Tree[] | Map<string, Entry>)[] = [];
  /** The depth of each open list and mapping. */
  private readonly depths: number[] = [];
  private valueCount = 0;
  private key = '';
  private keyOffset = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly problems: Problems,
  ) {}

  readonly onObjectBegin = (offset: number): void => {
    const entries = new Map<string, Entry>();
    this.begin({ kind: 'mapping', at: this.locate(offset), entries }, entries);
  };

  readonly onArrayBegin = (offset: number): void => {
    const items: Tree[] = [];
    this.begin({ kind: 'sequence', at: this.locate(offset), items }, items);
  };

  readonly onObjectEnd = (): void => {
    this.open.pop();
    this.depths.pop();
  };

  readonly onArrayEnd = this.onObjectEnd;

  readonly onObjectProperty = (key: string, offset: number): void => {
    this.key = key;
    this.keyOffset = offset;
  };

  readonly onLiteralValue = (value: unknown, offset: number): void => {
    this.add({ kind: 'scalar', at: this.locate(offset), value });
  };

  readonly onError = (code: ParseErrorCode, offset: number): void => {
    const mistake = SYNTAX_MISTAKES[printParseErrorCode(code)] ?? 'this text has a bad character or escape';
    throw new Unreadable(offset, `not valid JSON: ${mistake}`);
  };

  private begin(tree: Tree, contents: Tree[] | Map<string, Entry>): void {
    // A list under a key adds no depth, so that a goal with its subgoals counts as one level.
    const isListUnderKey = Array.isArray(contents) && this.open.at(-1) instanceof Map;
    const depth = (this.depths.at(-1) ?? -1) + (isListUnderKey ? 0 : 1);
    if (depth > LIMITS.nesting) throw new Unreadable(tree.at.offset, TOO_DEEP);
    this.add(tree);
    this.open.push(contents);
    this.depths.push(depth);
  }

  private add(value: Tree): void {
    if (++this.valueCount > LIMITS.values) {
      const limit = formatCount(LIMITS.values);
      throw new Unreadable(value.at.offset, `the file has more than the limit of ${limit} values`);
    }
    const parent = this.open.at(-1);
    if (!parent) {
      this.root = value;
    } else if (Array.isArray(parent)) {
      parent.push(value);
    } else {
      const keyAt = this.locate(this.keyOffset);
      if (parent.has(this.key)) {
        this.problems.warning(keyAt, `${quote(this.key)} is given twice; this one counts`);
      }
      parent.set(this.key, { keyAt, value });
    }
  }

  private locate(offset: number): Location {
    return { file: this.file, offset };
  }
}
