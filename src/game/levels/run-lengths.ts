/**
 * The rows that a line of the `.sok` format's run lengths stands for: `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends
 * a row. It gives `undefined` if the line is malformed, and no rows if they would have more than `most` characters.
 * `isSyntax` says which digits, bars and brackets have this meaning.
 */
export function expandRuns(
  text: string,
  isSyntax: (char: string) => boolean,
  most: number,
): string[] | undefined {
  const open: { readonly before: string; readonly count: string }[] = [];
  let done = '';
  let count = '';
  let room = most;
  for (const char of text) {
    let piece = char;
    if (isSyntax(char)) {
      if (/\d/.test(char)) {
        count += char;
        continue;
      }
      if (char === '(') {
        open.push({ before: done, count });
        [done, count] = ['', ''];
        continue;
      }
      piece = '\n';
      if (char === ')') {
        const group = open.pop();
        if (!group || count !== '') return undefined;
        room += done.length;
        [piece, done, count] = [done, group.before, group.count];
      }
    }
    const times = count === '' ? 1 : Number(count);
    if (times === 0 || piece === '') return undefined;
    room -= times * piece.length;
    if (room < 0) return [];
    done += piece.repeat(times);
    count = '';
  }
  return open.length === 0 && count === '' ? done.replace(/\n$/, '').split('\n') : undefined;
}
