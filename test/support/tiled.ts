// Maps in Tiled's formats that a test writes on the spot. Cells are 8 pixels wide and high.
import { BLUE, GREEN, RED, strip, walkGame, YELLOW } from './media.js';

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

/** Tile 1 is a wall, tile 2 has no class, tile 3 is a hero and tile 4 a flag. */
export const TILESET = `<tileset name="art" tilewidth="8" tileheight="8" tilecount="4" columns="4">
<image source="art.png" width="32" height="8"/>
<tile id="0" type="wall"/><tile id="2" type="hero"/><tile id="3" type="flag"/>
</tileset>`;

export const layer = (gids, attributes = '', width = 6) =>
  `<layer width="${width}" height="${gids.length / width}" ${attributes}><data encoding="csv">${gids}</data></layer>`;

export const objects = (text, attributes = '') => `<objectgroup ${attributes}>\n${text}\n</objectgroup>`;

export function properties(values) {
  const lines = Object.entries(values).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
  return `<properties>${lines.join('')}</properties>`;
}

/** A map of 6 by 3 cells. Its tileset is on line 2, and `body` begins on line 3. */
export function tmx(body, { attributes = '', tileset = 'art.tsx', size = 'width="6" height="3"' } = {}) {
  return `<map orientation="orthogonal" ${size} tilewidth="8" tileheight="8" ${attributes}>
<tileset firstgid="1" source="${tileset}"/>
${body}
</map>`;
}

export const ROOM = [1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1];

/** A map for `tiledGame`, whose hero comes from a template and starts in column `x`. */
export function walkMap(x, more = '') {
  const hero = `<object id="1" template="../art/hero.tx" x="${8 * x}" y="16"/>`;
  return tmx(more + layer(ROOM) + objects(hero), { tileset: '../art/art.tsx' });
}

/** The files of `walkGame` with these maps in the folder `maps`. Walls are red, floors green and the hero blue. */
export function tiledGame(maps, options = {}) {
  const files = walkGame('entities: {}\n', {
    ...options,
    level: "tiledMap({ files: ['./maps'], legend: { wall: WALL } })",
    files: {
      'art.png': strip(RED, GREEN, BLUE, YELLOW),
      'art.tsx': TILESET,
      'hero.tx': '<template><tileset firstgid="1" source="art.tsx"/><object gid="3"/></template>',
    },
  });
  const { 'mine/room.map': _unused, ...kept } = files;
  return {
    ...kept,
    'mine/game.ts': files['mine/game.ts'].replace('import { ', 'import { tiledMap, '),
    ...Object.fromEntries(Object.entries(maps).map(([name, text]) => [`mine/maps/${name}`, text])),
  };
}
