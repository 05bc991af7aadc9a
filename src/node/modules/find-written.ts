import type { SourceFile } from '../../content/source.js';
import type { CodePlace } from '../../game/plugins/plugin-error.js';
import type { Written } from '../../game/spec-error.js';

/** A comment, a text in quotes, or a name that is given a value or a body. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|(["'`])((?:\\.|(?!\1).)*)\1|([\w$]+)(?=\s*[:(,])/g;

interface Candidate {
  readonly file: SourceFile;
  readonly offset: number;
  readonly rank: number;
}

/** Where a word most likely stands in an author's scripts: after the option that holds it, and alone in its quotes. */
export function findWritten(files: readonly SourceFile[], { word, under }: Written): CodePlace | undefined {
  const candidates: Candidate[] = [];
  for (const file of files) {
    let isUnder = false;
    for (const { 2: text, 3: name, index } of file.text.matchAll(TOKEN)) {
      const isWhole = (text ?? name) === word;
      if (isWhole || text?.split(' ').includes(word)) {
        candidates.push({ file, offset: index, rank: 2 * Number(isUnder) + Number(isWhole) });
      }
      isUnder ||= name !== undefined && name === under;
    }
  }
  const [best] = candidates.sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const lines = best.file.text.slice(0, best.offset).split('\n');
  return { path: best.file.path, line: lines.length, column: lines.at(-1)!.length + 1 };
}
