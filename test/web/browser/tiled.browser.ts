import { it } from 'vitest';
import { BLUE, GREEN, png, RED, YELLOW } from '../../support/media.js';
import { FLIP_DIAGONAL, FLIP_X, layer, objects, ROOM, tiledGame, tmx, walkMap } from '../../support/tiled.js';
import { pixelAt } from './pixels.js';
import { openGame } from './support.js';

it("draws each level's own tiles, also after next and after a reload", async () => {
  const yellowHero = walkMap(1).replace('template=', 'gid="4" type="hero" template=');
  const files = tiledGame({ '1.tmx': walkMap(3), '2.tmx': yellowHero });
  const { page, type, reloadAndGoOn } = await openGame(['./mine', '--level', '1'], { files });
  await pixelAt(page, 0.5, 0.5).toEqual(RED);
  await pixelAt(page, 3.5, 1.5).toEqual(BLUE);
  await type('move right');
  await pixelAt(page, 3.5, 1.5).toEqual(GREEN);
  await page.getByRole('button', { name: /^Next level/ }).click();
  await type('move right');
  await reloadAndGoOn();
  await pixelAt(page, 2.5, 1.5).toEqual(YELLOW);
});

it('draws flips, parts of pictures, animations, tints, colour keys and repeated pictures', async () => {
  const quarters = png(8, 8, (x, y) => [RED, GREEN, BLUE, YELLOW][(x >> 2) + 2 * (y >> 2)]);
  const image = '<image source="quarters.png" width="8" height="8"/>';
  const frames =
    '<animation><frame tileid="1" duration="300"/><frame tileid="2" duration="300"/></animation>';
  const collection = `<tileset firstgid="10" tilerendersize="grid"><tile id="0">${image}</tile>
    <tile id="1" x="4" y="4" width="4" height="4">${image}${frames}</tile>
    <tile id="2" x="0" y="4" width="4" height="4">${image}</tile></tileset>`;
  const body = [
    collection,
    layer(ROOM),
    layer([10 + FLIP_DIAGONAL + FLIP_X, 11, 0, 0, 0, 0]),
    layer([0, 0, 11 + 1, 0, 0, 0], 'tintcolor="#ff0000"'),
    '<imagelayer offsety="16" repeatx="1"><image source="quarters.png" trans="0000ff"/></imagelayer>',
    objects('<object gid="3" x="8" y="16"/>'),
  ];
  const files = tiledGame({
    'a.tmx': tmx(body.join(''), { tileset: '../art/art.tsx' }),
    'quarters.png': quarters,
  });
  const { page } = await openGame(['./mine'], { files });
  await pixelAt(page, 0.25, 0.25).toEqual(BLUE);
  await pixelAt(page, 1.5, 0.5).toEqual(BLUE);
  await pixelAt(page, 1.5, 0.5).toEqual(YELLOW);
  await pixelAt(page, 2.5, 0.5).toEqual([0, 0, 0]);
  await pixelAt(page, 5.75, 2.75).toEqual(YELLOW);
  await pixelAt(page, 5.25, 2.75).toEqual(RED);
});

it('draws a cell whose wall has gone as a floor of the theme', async () => {
  const files = tiledGame(
    { 'a.tmx': walkMap(1) },
    { more: 'start: (world) => void world.grid.removeWalls([14]),' },
  );
  const theme = { 'mine/art/art.yaml': "theme: { floor: '#0000ff', lighting: false }" };
  const { page } = await openGame(['./mine'], { files: { ...files, ...theme } });
  await pixelAt(page, 0.5, 0.5).toEqual(RED);
  await pixelAt(page, 2.5, 2.5).toEqual(BLUE);
});

it('draws the tile objects of a map with no tile layer over the usual floor', async () => {
  const things = objects('<object gid="3" x="8" y="16"/><object gid="2" x="24" y="16"/>');
  const files = tiledGame({ 'a.tmx': tmx(things, { tileset: '../art/art.tsx' }) });
  const { page } = await openGame(['./mine'], { files });
  await pixelAt(page, 3.5, 1.5).toEqual(GREEN);
});
