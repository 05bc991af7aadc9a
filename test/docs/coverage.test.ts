import { describe, expect, it } from 'vitest';
import { MEMBERS } from '../../src/game/standard/check-spec.js';
import * as undercroft from '../../src/index.js';
import { ROOT, read } from '../support/programs.js';

const AUTHORS_PAGES = ['define-game', 'library', 'toolkit', 'levels', 'real-time', 'tiled', 'components'];

/** The names that these pages have as inline code or as a heading. A name in an example alone is not explained. */
function namesIn(...pages) {
  const prose = pages.map((page) => read(ROOT, `docs/${page}.md`).replace(/^```.*?^```$/gms, '')).join('\n');
  const spans = [...prose.matchAll(/`([^`]+)`|^#+ (\w+)$/gm)].map(([, code, heading]) => code ?? heading);
  return new Set(spans.flatMap((span) => span.match(/\w+/g) ?? []));
}

/** The names in the first column of the tables under these headings. */
function namesInTables(page, ...headings) {
  const sections = read(ROOT, `docs/${page}.md`).split(/^#+ /m);
  const text = sections.filter((section) => headings.includes(section.split('\n')[0])).join('\n');
  const firstCells = [...text.matchAll(/^\| (.*?) \|/gm)].map(([, cell]) => cell).join(' ');
  return new Set([...firstCells.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name));
}

const missingFrom = (documented, names) => names.filter((name) => !documented.has(name));

describe('the manual', () => {
  it.each([
    ['defineGame', 'define-game', ['Options', 'A game with its own order of play']],
    ['view', 'define-game', ['The view']],
    ['simulation', 'define-game', ['Simulation']],
    ['realTime', 'real-time', ['`realTime`']],
  ])('has a row for each option of %s', (owner, page, headings) => {
    expect(missingFrom(namesInTables(page, ...headings), MEMBERS[owner])).toEqual([]);
  });

  it('names the members of the smaller options', () => {
    const members = [...MEMBERS.search, ...MEMBERS.harm, ...MEMBERS.memory];
    expect(missingFrom(namesIn('define-game'), members)).toEqual([]);
  });

  it('has a row for each kind of parameter and of field', () => {
    expect(missingFrom(namesInTables('define-game', 'Commands'), Object.keys(undercroft.parameter))).toEqual(
      [],
    );
    expect(missingFrom(namesInTables('library', 'Fields'), Object.keys(undercroft.field))).toEqual([]);
  });

  it('names every value that the package exports', () => {
    expect(missingFrom(namesIn(...AUTHORS_PAGES), Object.keys(undercroft))).toEqual([]);
  });
});
