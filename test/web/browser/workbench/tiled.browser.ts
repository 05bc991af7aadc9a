import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { BLUE, GREEN, YELLOW } from '../../../support/media.js';
import { folder, read } from '../../../support/programs.js';
import { tiledGame, walkMap } from '../../../support/tiled.js';
import { pixelAt } from '../pixels.js';
import { openWorkbench } from './support.js';

it('restarts the game when Tiled saves a map or a template', async () => {
  const root = join(folder(tiledGame({ 'a.tmx': walkMap(1) })), 'mine');
  const { page, sees } = await openWorkbench(root);
  await pixelAt(page, 1.5, 1.5).toEqual(BLUE);
  writeFileSync(join(root, 'maps/a.tmx'), walkMap(2));
  await pixelAt(page, 1.5, 1.5).toEqual(GREEN);
  writeFileSync(
    join(root, 'art/hero.tx'),
    read(root, 'art/hero.tx').replace('gid="3"', 'gid="4" type="hero"'),
  );
  await pixelAt(page, 2.5, 1.5).toEqual(YELLOW);
  writeFileSync(join(root, 'art/art.tsx'), '<tileset>');
  await sees('body', /not valid XML/);
});
