import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { BLUE, GREEN, RED, strip, walkGame } from '../../../support/media.js';
import { folder } from '../../../support/programs.js';
import { pixelAt } from '../pixels.js';
import { openWorkbench } from './support.js';

const artYaml = (frame) =>
  `sheets: { tiles: { file: ./tiles.png, size: 8 } }\nentities: { hero: { components: { Glyph: { sprite: tiles/${frame} } } } }\n`;

it('shows a sheet again when it changes on the disk, and says when it has gone', async () => {
  const root = join(folder(walkGame(artYaml(0), { files: { 'tiles.png': strip(RED) } })), 'mine');
  const { page, sees } = await openWorkbench(root);
  await pixelAt(page, 1.5, 1.5).toEqual(RED);
  writeFileSync(join(root, 'art/tiles.png'), strip(GREEN, BLUE));
  await pixelAt(page, 1.5, 1.5).toEqual(GREEN);
  writeFileSync(join(root, 'art/art.yaml'), artYaml(1));
  await pixelAt(page, 1.5, 1.5).toEqual(BLUE);
  rmSync(join(root, 'art/tiles.png'));
  await sees('body', /there is no file .*tiles\.png/);
});
