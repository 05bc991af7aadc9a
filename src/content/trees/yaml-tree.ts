import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type YAMLMap } from 'yaml';
import { quote } from '../../text/words.js';
import { formatCount, LIMITS } from '../limits.js';
import type { Problems } from '../problems.js';
import { describeLocation, type Location, type SourceFile } from '../source.js';
import { type Entry, extentOf, readOrReport, TOO_DEEP, type Tree, Unreadable } from './tree.js';
import { parseDocument } from './yaml-document.js';

// A game's own files are merged anew with each set of mods, and parsing is most of that work.
const soundTrees = new WeakMap<SourceFile, Tree>();

export function parseYaml(file: SourceFile, problems: Problems): Tree | undefined {
  const known = soundTrees.get(file);
  if (known) return known;
  const errorsBefore = problems.errorCount;
  const tree = readOrReport(file, problems, () => {
    const document = parseDocument(file, problems);
    return document && new TreeBuilder(file, problems).build(document.contents, { file, offset: 0 }, 0);
  });
  if (tree && problems.errorCount === errorsBefore) soundTrees.set(file, tree);
  return tree;
}

interface Anchor {
  readonly node: unknown;
  /** Missing until the anchor's node has ended. */
  tree?: Tree;
}

/** The library's own `toJS` would lose the places, and searches the whole document for each alias. */
class TreeBuilder {
  private aliasedValues = 0;
  private readonly anchors = new Map<string, Anchor>();

  constructor(
    private readonly file: SourceFile,
    private readonly problems: Problems,
  ) {}

  /** An alias shares the tree of its anchor, and so keeps the meaning and the places of the anchor. */
  build(node: unknown, near: Location, depth: number): Tree {
    const at = this.locate(node) ?? near;
    if (depth > LIMITS.nesting) throw new Unreadable(at.offset, TOO_DEEP);
    if (isAlias(node)) return this.resolve(node, at, depth);
    const anchor: Anchor = { node };
    if (isNode(node) && node.anchor) this.anchors.set(node.anchor, anchor);
    anchor.tree = this.buildValue(node, at, near, depth);
    return anchor.tree;
  }

  private buildValue(node: unknown, at: Location, near: Location, depth: number): Tree {
    if (isMap(node)) return { kind: 'mapping', at, entries: this.buildEntries(node, at, depth) };
    if (isSeq(node)) {
      return { kind: 'sequence', at, items: node.items.map((item) => this.build(item, at, depth + 1)) };
    }
    const isBlank = !isScalar(node) || (node.value === null && node.source === '');
    if (isBlank) return { kind: 'scalar', at: near, value: '' };
    return { kind: 'scalar', at, value: isMergeKey(node) ? node.source : node.value };
  }

  private resolve({ source: name }: Alias, { offset }: Location, depth: number): Tree {
    const anchor = this.anchors.get(name);
    if (!anchor) throw new Unreadable(offset, `there is no anchor named ${quote(name)} above this`);
    if (!anchor.tree) throw new Unreadable(offset, `the alias ${quote(name)} is inside what it stands for`);
    const { size, height } = extentOf(anchor.tree);
    if (depth + height > LIMITS.nesting) throw new Unreadable(offset, TOO_DEEP);
    this.aliasedValues += size;
    if (this.aliasedValues > LIMITS.values) {
      throw new Unreadable(
        offset,
        `aliases stand for more than the limit of ${formatCount(LIMITS.values)} values`,
      );
    }
    return anchor.tree;
  }

  private buildEntries(node: YAMLMap, at: Location, depth: number): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    const written = new Map<string, Location>();
    for (const pair of node.items) {
      const keyAt = this.locate(pair.key) ?? at;
      const key = this.readKey(pair.key, keyAt, depth + 1);
      const value = this.build(pair.value, keyAt, depth + 1);
      const earlier = written.get(key);
      if (isMergeKey(pair.key)) {
        this.mergeInto(entries, value, keyAt);
      } else if (earlier) {
        this.problems.error(keyAt, `${quote(key)} is already given at ${describeLocation(earlier)}`);
      } else {
        written.set(key, keyAt);
        entries.set(key, { keyAt, value });
      }
    }
    return entries;
  }

  /** A key is its text as written: `1.0` and `null` are names like any other. */
  private readKey(node: unknown, at: Location, depth: number): string {
    this.build(node, at, depth);
    const named = isAlias(node) ? this.anchors.get(node.source)?.node : node;
    if (isScalar(named)) return named.source ?? '';
    throw new Unreadable(at.offset, 'a key must be a name; put text that starts with { or [ in quotes');
  }

  /** YAML's `<<`: a mapping's own keys win, and then those of the earlier source. */
  private mergeInto(entries: Map<string, Entry>, sources: Tree, at: Location): void {
    for (const source of sources.kind === 'sequence' ? sources.items : [sources]) {
      if (source.kind !== 'mapping') {
        throw new Unreadable(
          at.offset,
          '<< takes an alias of a mapping, as in "<<: *name", or a list of them',
        );
      }
      for (const [key, entry] of source.entries) if (!entries.has(key)) entries.set(key, entry);
    }
  }

  private locate(node: unknown): Location | undefined {
    return isNode(node) && node.range ? { file: this.file, offset: node.range[0] } : undefined;
  }
}

/** The library turns the key `<<` into a symbol. */
function isMergeKey(node: unknown): boolean {
  return isScalar(node) && typeof node.value === 'symbol';
}
