import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { BLUE, GREEN, png, RED, strip, walkGame, wav } from '../support/media.js';
import { folder, read, run } from '../support/programs.js';

const artYaml = (sprite = 'tiles/1', sheet = 'file: ./tiles.png, size: 8') =>
  `sheets: { tiles: { ${sheet} } }\nentities: { hero: { components: { Glyph: { sprite: ${sprite} } } } }\n`;

function project(yaml, files = {}, more = '') {
  const cwd = folder(walkGame(yaml, { more, files: { 'tiles.png': strip(RED, GREEN), ...files } }));
  return { cwd, undercroft: (line, input = '') => run('undercroft', line.split(' '), { cwd, input }) };
}

describe('check and export', () => {
  it.each([
    [artYaml('tiles/1-2'), /art\.yaml:2:\d+: error: the sheet "tiles" has no frame 2; it has 2 frames/],
    [
      artYaml('tiles', 'file: ./Tiles.png'),
      /art\.yaml:1:\d+: error: there is no file.*did you mean "tiles\.png"/,
    ],
    [artYaml('tiles', 'file: ../room.map'), /mine\/room\.map is no PNG/],
    [artYaml('tiles', 'file: ./short.png'), /short\.png is cut short/],
    [artYaml('tiles', 'file: ./tiles.png, size: 32'), /16 by 8 pixels, which is too small/],
    [artYaml('1'), /Glyph\.sprite must be a sheet and its frames, as in tiles\/3 or tiles\/3-4, not 1/],
    ['sounds: { won: { file: ./tiles.png } }', /tiles\.png is no WAV/],
    ['theme: { font: ../cast.yaml }', /cast\.yaml is no TTF/],
  ])('both refuse %s', (yaml, message) => {
    const { undercroft } = project(yaml, { 'short.png': strip(RED).subarray(0, 40) });
    for (const line of ['check ./mine', 'export ./mine --out game.html']) {
      expect(undercroft(line)).toMatchObject({
        status: expect.toSatisfy(Boolean),
        stderr: expect.stringMatching(message),
      });
    }
  });

  it('warn of a sheet whose spacing has been forgotten', () => {
    const { undercroft } = project(artYaml(), { 'tiles.png': png(17, 8, () => RED) });
    expect(undercroft('check ./mine').stderr).toMatch(/warning: .* do not fill; check size, spacing/);
  });
});

describe('check', () => {
  it.each([
    ['tiles/2', 'the sheet "tiles" has no frame 2'],
    ['tile/1', 'there is no sheet "tile"; did you mean "tiles"?'],
    ['tiles.png', 'a sprite is a sheet and its frames'],
  ])('warns of the sprite %s that a view gives', (sprite, mistake) => {
    const { undercroft } = project(artYaml(), {}, `view: { figure: () => ({ sprite: '${sprite}' }) },`);
    const [warning] = undercroft('check ./mine').stderr.split('\n');
    expect(warning).toMatch(/^mine\/game\.ts:\d\d:\d+: warning/);
    expect(warning).toContain(mistake);
  });

  it('warns of the sounds that nothing plays, and of no others', () => {
    const yaml = `messages: { hello: Hello. }
entities: { flag: { components: { On: { touch: { wave: { vanish: true } } } } } }
sounds:
  waves: { zzfx: [1] }
  fanfare: { zzfx: [1], on: [won, victory] }
  sound: { zzfx: [1], on: [wave, hello, rang, push, refused, vanished] }
  music: { zzfx: [1] }`;
    const more = "start: (world, step) => step.emit({ type: 'rang' }),";
    const { stderr } = project(yaml, {}, more).undercroft('check ./mine');
    expect(stderr.match(/art\.yaml:\d+:\d+: warning.*/g)).toEqual([
      expect.stringMatching(/:4:3: .*"waves", so it plays no sound; did you mean "wave"/),
      expect.stringMatching(/:5:\d+: .*"victory", so it plays no sound/),
    ]);
  });

  it('names the option that a game lacks for On', () => {
    const files = walkGame('entities: { flag: { components: { On: {} } } }');
    const cwd = folder({ ...files, 'mine/game.ts': files['mine/game.ts'].replace('effects: {},', '') });
    expect(run('undercroft', ['check', './mine'], { cwd }).stderr).toContain('the option "effects: {}"');
  });
});

it("art is in no save or recording, and a loaded save is shown with today's art", () => {
  const { cwd, undercroft } = project('{}');
  const play = (name) =>
    undercroft(`play ./mine --json --record ${name}.jsonl`, `move right\nsave ./${name}.json\n`);
  play('bare');
  const [sheet, sound] = [strip(BLUE, RED), wav(0.1)];
  writeFileSync(join(cwd, 'mine/art/tiles.png'), sheet);
  writeFileSync(join(cwd, 'mine/art/won.wav'), sound);
  writeFileSync(
    join(cwd, 'mine/art/art.yaml'),
    `${artYaml()}sounds: { won: { file: won.wav } }\ntheme: { lighting: false }`,
  );
  play('painted');
  for (const ending of ['json', 'jsonl'])
    expect(read(cwd, `painted.${ending}`)).toBe(read(cwd, `bare.${ending}`));

  writeFileSync(join(cwd, 'mod.yaml'), "theme: { credits: 'Art by the mod' }");
  const args = 'play ./mine --web --load bare.json --mod mod.yaml'.split(' ');
  const { stdout } = run('undercroft', args, { cwd, env: { BROWSER: 'true' } });
  const page = readFileSync(new URL(stdout.trim()), 'utf8');
  expect(page).toContain('Art by the mod');
  expect(page).toContain(`data:image/png;base64,${sheet.toString('base64')}`);
  expect(page).toContain(`data:audio/wav;base64,${sound.toString('base64')}`);
  expect(page).not.toContain('mine/art');
});

it('a zip holds the page as index.html, and replaces only a zip that holds nothing else', () => {
  const { cwd, undercroft } = project(artYaml());
  for (const out of ['game.html', 'game.zip', 'game.zip'])
    expect(undercroft(`export ./mine --out ${out}`).status).toBe(0);
  const entries = unzipSync(readFileSync(join(cwd, 'game.zip')));
  expect(Object.keys(entries)).toEqual(['index.html']);
  expect(Buffer.from(entries['index.html']).toString()).toBe(read(cwd, 'game.html'));

  writeFileSync(join(cwd, 'game.zip'), zipSync({ ...entries, 'notes.txt': Buffer.from('mine') }));
  expect(undercroft('export ./mine --out game.zip').stderr).toMatch(/is not an exported game, so it is left/);
});
