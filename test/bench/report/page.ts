const START = '<!-- bench:start -->';
const END = '<!-- bench:end -->';

/** The page with new text between the benchmark's two markers, and all else as it was. */
export function withFigures(page: string, figures: string): string {
  const start = page.indexOf(START);
  const end = page.indexOf(END, start);
  if (start < 0 || end < 0) throw new Error(`the page needs a line ${START} and a later line ${END}`);
  return `${page.slice(0, start)}${START}\n\n${figures}\n${page.slice(end)}`;
}
