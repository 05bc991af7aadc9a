/** The page with new text between a section's two markers, and all else as it was. */
export function withFigures(page: string, figures: string, section = 'bench'): string {
  const [startMarker, endMarker] = [`<!-- ${section}:start -->`, `<!-- ${section}:end -->`];
  const start = page.indexOf(startMarker);
  const end = page.indexOf(endMarker, start);
  if (start < 0 || end < 0)
    throw new Error(`the page needs a line ${startMarker} and a later line ${endMarker}`);
  return `${page.slice(0, start)}${startMarker}\n\n${figures}\n${page.slice(end)}`;
}
