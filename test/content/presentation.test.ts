import { describe, expect, it } from 'vitest';
import { Glyph } from '../../src/components/appearance.js';
import { nearestNamedColor } from '../../src/components/colors.js';
import { compileContent } from '../../src/content/mods/compile.js';
import { FrameGrid, parseSprite } from '../../src/content/presentation/frames.js';
import { pathBeside } from '../../src/content/presentation/presentation.js';
import { Problems } from '../../src/content/problems.js';
import { field } from '../../src/engine/ecs/field.js';

function compile(text, { mod = undefined, sections = {} } = {}) {
  const problems = new Problems();
  const sources = {
    base: [{ path: 'game/art.yaml', text }],
    mods: mod ? [{ path: 'mods/m.yaml', text: mod }] : [],
  };
  const compiled = compileContent({ game: 'g', components: [Glyph], sections }, sources, problems);
  return { content: compiled?.content, report: problems.format() };
}

const hero = (glyph) => `entities: { hero: { components: { Glyph: { char: h, ${glyph} } } } }\n`;
const SHEET = 'sheets: { tiles: { file: ./t.png, size: 8 } }\n';

describe('sprites', () => {
  it('are kept apart from the content that the rules read', () => {
    const { content } = compile(SHEET + hero('sprite: tiles/3-4'));
    expect(content.presentation.sprites).toEqual({ hero: 'tiles/3-4' });
    expect([content.entities, content.sections]).toEqual([compile(hero('')).content.entities, {}]);
  });

  it.each([
    ['hero', [0]],
    ['t/3', [3]],
    ['t/3-5,4', [3, 4, 5, 4]],
    ['t/2-0', [2, 1, 0]],
  ])('%s has the frames %j', (name, frames) => expect(parseSprite(name).frames).toEqual(frames));

  it('are cut past the margin and the spacing', () => {
    const grid = new FrameGrid({ size: 16, height: 24, spacing: 1, margin: 2 }, { width: 54, height: 53 });
    expect([grid.count, grid.fillsPicture, grid.cornerOf(4)]).toEqual([6, true, { x: 19, y: 27 }]);
  });
});

it.each([
  ['a/b/c.yaml', '../t.png', 'a/t.png'],
  ['c.yaml', '../t.png', '../t.png'],
  ['/a/c.yaml', '.\\art\\t.png', '/a/art/t.png'],
  ['a/c.yaml', '/t.png', '/t.png'],
])('%s names %s as %s', (from, written, path) => expect(pathBeside(from, written)).toBe(path));

it.each([
  ['#ffcc00', 'yellow'],
  ['#400', 'red'],
  ['#1a237e', 'blue'],
  ['#f0a', 'magenta'],
  ['#f4f2ec', 'white'],
  ['#000', 'gray'],
  ['cyan', 'cyan'],
])('a terminal shows %s as %s', (color, named) => expect(nearestNamedColor(color as never)).toBe(named));

it.each([
  [SHEET + hero('sprite: tile/3'), /2:\d+: error: there is no sheet "tile"; did you mean "tiles"/],
  [SHEET + hero('sprite: tiles/0-5000'), /at most 1000 frames/],
  [SHEET + hero('sprite: tiles.png'), /must be a sheet and its frames/],
  [hero('color: gren'), /did you mean "green"/],
  ['theme:\n  background: #102030\n', /hex digits in quotes.*not blank/],
  ['theme: { floor: grass/1 }', /no sheet "grass"/],
  ['sounds: { won: { volume: 1 } }', /needs a "file" or "zzfx"/],
  ['sounds: { won: { file: a.wav, zzfx: [1] } }', /not both/],
  ['sounds: { won: { zzfx: [1, 0, 520, 0, 9000] } }', /9000 seconds/],
  [`sounds: { won: { zzfx: [1], who: heor } }\n${hero('')}`, /did you mean "hero"/],
])('refuses %s', (text, message) => expect(compile(text).report).toMatch(message));

describe('sounds', () => {
  it("take the text of ZzFX's designer, and one name for a list", () => {
    const { content } = compile("sounds: { ding: { zzfx: 'zzfx(...[,,925,.04,,]); // Blip', on: hurt } }");
    expect(content.presentation.sounds.ding).toMatchObject({
      zzfx: [1, 0.05, 925, 0.04, 0, 0.1],
      on: ['hurt'],
    });
  });

  it('can be given another source by a mod, whose paths start at the mod', () => {
    const base = 'sounds: { won: { zzfx: [1] }, lost: { file: a.wav }, move: { zzfx: [1] } }';
    const mod = 'sounds: { won: { file: b.wav }, lost: { zzfx: [2] }, move: null }';
    const { sounds, fileUses } = compile(base, { mod }).content.presentation;
    expect(sounds).toMatchObject({ won: { file: 'mods/b.wav', zzfx: [] }, lost: { file: '', zzfx: [2] } });
    expect([Object.keys(sounds), fileUses.length]).toEqual([['won', 'lost'], 1]);
  });
});

it("leaves a game's own section of the same name to the game", () => {
  const { content } = compile('theme: { mood: grim }', {
    sections: { theme: field.record({ mood: field.text() }) },
  });
  expect(content.sections).toEqual({ theme: { mood: 'grim' } });
});
