import { type Document, isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type YAMLMap } from 'yaml';
import { quote } from '../text/words.js';
import { LIMITS } from './limits.js';
import type { Problems } from './problems.js';
import { describeLocation, type Location, positionOf, type SourceFile } from './source.js';
import type { Entry, Tree } from './tree.js';

/** Aliases of aliases can make a small file stand for a huge one. */
const MOST_ALIASES = 1000;
const MOST_VALUES = 2_000_000;

class Unreadable extends Error {
  constructor(
    readonly at: Location,
    message: string,
  ) {
    super(message);
  }
}

export function parseYaml(file: SourceFile, problems: Problems): Tree | undefined {
  const document = parseDocument(file.text, { prettyErrors: false, uniqueKeys: false });
  if (document.errors.length > 0) {
    reportSyntax(file, document, problems);
    return undefined;
  }
  // An unknown tag is only a warning to YAML, but `char: !` would silently lose its character.
  for (const warning of document.warnings) problems.error({ file, offset: warning.pos[0] }, warning.message);
  try {
    return new TreeBuilder(file, problems).build(document.contents, { file, offset: 0 }, 0);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    problems.error(error.at, error.message);
    return undefined;
  }
}

/** One slip upsets the parser for a line or two, so errors that follow closely are left out. */
function reportSyntax(file: SourceFile, document: Document, problems: Problems): void {
  let quietUntil = 0;
  for (const error of document.errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    const at = { file, offset: error.pos[0] };
    const { line } = positionOf(at);
    if (line > quietUntil) problems.error(at, describeSyntaxError(error));
    quietUntil = line + 2;
  }
}

function describeSyntaxError({ code, message }: Document['errors'][number]): string {
  if (code === 'RESOURCE_EXHAUSTION') return `this nests deeper than the limit of ${LIMITS.nesting}`;
  if (code === 'MULTIPLE_DOCS') return 'a second YAML document starts here; put it in a file of its own';
  return `not valid YAML: ${message}`;
}

class TreeBuilder {
  private aliasCount = 0;
  private aliasDepth = 0;
  private valueCount = 0;
  // Noted on the way, since the library searches the whole document for each alias.
  private readonly anchors = new Map<string, unknown>();

  constructor(
    private readonly file: SourceFile,
    private readonly problems: Problems,
  ) {}

  build(node: unknown, near: Location, depth: number): Tree {
    const at = this.locate(node) ?? near;
    if (depth > LIMITS.nesting) {
      throw new Unreadable(at, `this nests deeper than the limit of ${LIMITS.nesting}`);
    }
    if (++this.valueCount > MOST_VALUES) {
      throw new Unreadable(at, `more than the limit of ${MOST_VALUES} values`);
    }
    if (isAlias(node)) {
      if (++this.aliasCount > MOST_ALIASES) {
        throw new Unreadable(at, `more than the limit of ${MOST_ALIASES} aliases`);
      }
      const target = this.anchors.get(node.source);
      if (!target) throw new Unreadable(at, `there is no anchor named ${quote(node.source)}`);
      this.aliasDepth++;
      const copy = this.build(target, at, depth + 1);
      this.aliasDepth--;
      return copy;
    }
    if (isNode(node) && node.anchor && this.aliasDepth === 0) this.anchors.set(node.anchor, node);
    if (isMap(node)) return { kind: 'mapping', at, entries: this.buildEntries(node, at, depth) };
    if (isSeq(node)) {
      return { kind: 'sequence', at, items: node.items.map((item) => this.build(item, at, depth + 1)) };
    }
    const isBlank = !isScalar(node) || (node.value === null && node.source === '');
    return isBlank ? { kind: 'scalar', at: near, value: '' } : { kind: 'scalar', at, value: node.value };
  }

  private buildEntries(node: YAMLMap, at: Location, depth: number): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (const pair of node.items) {
      const keyAt = this.locate(pair.key) ?? at;
      const key = isScalar(pair.key) ? (pair.key.source ?? '') : String(pair.key);
      const earlier = entries.get(key);
      if (earlier) {
        this.problems.error(keyAt, `${quote(key)} is already given at ${describeLocation(earlier.keyAt)}`);
      } else entries.set(key, { keyAt, value: this.build(pair.value, keyAt, depth + 1) });
    }
    return entries;
  }

  private locate(node: unknown): Location | undefined {
    return isNode(node) && node.range ? { file: this.file, offset: node.range[0] } : undefined;
  }
}
