import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X, layer, objects, TILESET, tmx } from '../../support/tiled.js';
import { drawing, play, problemsOf } from './support.js';

const GIDS = [1, 1 + FLIP_X, 1, 1, 1, 1, 2, 3 + FLIP_DIAGONAL, 0, 2, 4, 1, 1, 1, 1, 1, 1, 1];
const DRAWN = '######/.h..f#/######';
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);

/** One Zstandard frame that holds its bytes as they are, and claims to hold `size` bytes. */
function zstd(bytes, size = bytes.length) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(size, 5);
  header.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

const withData = (data, size = 'width="6" height="3"') => tmx(`<layer ${size}>${data}</layer>`);
const csv = (text) => withData(`<data encoding="csv">${text}</data>`);
const packed = (compression, bytes) =>
  withData(`<data encoding="base64" compression="${compression}">\n  ${bytes.toString('base64')}\n</data>`);

function tmj(tileLayer, more = {}) {
  const size = { width: 6, height: 3, tilewidth: 8, tileheight: 8 };
  const layers = [{ type: 'group', layers: [{ type: 'tilelayer', width: 6, height: 3, ...tileLayer }] }];
  const tilesets = [{ firstgid: 1, source: 'art.tsx' }];
  return JSON.stringify({ orientation: 'orthogonal', ...size, tilesets, layers, ...more }, undefined, 1);
}

const SHEET = { tilewidth: 8, tileheight: 8, image: 'art.png' };
const CLASSES = { 0: { type: 'wall' }, 2: { type: 'hero' }, 3: { class: 'flag' } };
const TILE_LIST = Object.entries(CLASSES).map(([id, tile]) => ({ id: Number(id), ...tile }));

describe('one map, as Tiled and people save it', () => {
  it.each(
    Object.entries({
      CSV: csv(GIDS),
      'a missing tileset that no tile uses': csv(GIDS).replace(
        '<layer',
        '<tileset firstgid="90" source="gone.tsx"/><layer',
      ),
      'CSV with a BOM and CRLF': `\ufeff<?xml version="1.0"?>\n${csv(GIDS.join(',\n'))}`.replaceAll(
        '\n',
        '\r\n',
      ),
      'CSV with CR, and no comma at the end of a line': csv(`${GIDS.slice(0, 5)}\r${GIDS.slice(5)},\r`),
      'a tag for each tile': withData(
        `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
      ),
      Base64: packed('', BYTES),
      zlib: packed('zlib', deflateSync(BYTES)),
      gzip: packed('gzip', gzipSync(BYTES)),
      Zstandard: packed('zstd', zstd(BYTES)),
      'an embedded tileset': csv(GIDS).replace(/<tileset.*/, TILESET.replace('name=', 'firstgid="1" name=')),
      "Tiled's own tileset": csv(GIDS).replace(
        '<layer',
        '<tileset firstgid="9" source=":/automap-tiles.tsx"/><layer',
      ),
      JSON: { 'a.tmj': tmj({ data: GIDS }) },
      'JSON with zlib': {
        'a.tmj': tmj({
          encoding: 'base64',
          compression: 'zlib',
          data: deflateSync(BYTES).toString('base64'),
        }),
      },
      'JSON of Tiled 1.0': {
        'a.tmj': tmj({ data: GIDS }, { tilesets: [{ firstgid: 1, ...SHEET, tiles: CLASSES }] }),
      },
      'a JSON tileset in another folder': {
        'maps/a.tmx': tmx(layer(GIDS), { tileset: '..\\sets/art.tsj' }),
        'sets/art.tsj': JSON.stringify({ type: 'tileset', ...SHEET, tiles: TILE_LIST }),
      },
    }),
  )('%s', (_name, files) => {
    expect(problemsOf(files)).toEqual([]);
    expect(drawing(play(files))).toBe(DRAWN);
  });

  it('crops an infinite map to its tiles, and moves its objects along', () => {
    const chunks =
      '<chunk x="-4" y="-2" width="4" height="2">0,0,0,0,0,0,1,2</chunk><chunk x="0" y="0" width="2" height="1">1,0</chunk>';
    const body = `<layer width="6" height="3"><data encoding="csv">${chunks}</data></layer>`;
    const hero = objects('<object type="hero" x="-8" y="0"/>');
    expect(drawing(play(tmx(body + hero, { attributes: 'infinite="1"' })))).toBe('#../.h#');
  });

  it('tells apart two tilesets of one name', () => {
    const files = {
      'one/a.tmx': tmx(layer([4, 0, 0, 0, 0, 0]) + objects('<object template="../two/it.tx" x="8" y="8"/>')),
      'one/art.tsx': TILESET,
      'two/it.tx': '<template><tileset firstgid="5" source="art.tsx"/><object gid="8"/></template>',
      'two/art.tsx': TILESET.replace('flag', 'lever'),
    };
    expect(drawing(play(files))).toBe('fl..../....../......');
  });
});

describe('a map that cannot be read', () => {
  const zeros = Buffer.alloc(2 ** 25);
  it.each([
    [csv(GIDS).replace('orthogonal', 'hexagonal'), /^a.tmx:1 error: .*"hexagonal"; only orthogonal/],
    [csv(GIDS).replace('art.tsx', 'gone.tsx'), /^a.tmx:2 error: the tileset "gone.tsx" is missing/],
    [csv(GIDS).replace('art.tsx', 'a.tmx'), /^a.tmx:1 error: this is a map, not a tileset/],
    [tmx(objects('<object template="gone.tx"/>')), /^a.tmx:4 error: the template "gone.tx" is missing/],
    [
      { 'a.tmx': csv(GIDS), 'art.tsx': TILESET.replace('id="2"', 'id="two"') },
      /^art.tsx:3 error: .*number, not "two"/,
    ],
    [csv(GIDS.slice(1)), /^a.tmx:3 error: the data has 17 tiles, but its size asks for 18/],
    [csv(`${GIDS},1`), /the data has 19 tiles/],
    [csv(`1,x,${GIDS}`), /entry 2 of the data is "x"/],
    [csv(GIDS).replace('firstgid="1"', 'firstgid="2"'), /tile 1 is in none of the tilesets/],
    [csv(GIDS).replace('</layer>', ''), /^a.tmx:4 error: not valid XML/],
    [packed('lzma', BYTES), /"compression" cannot be "lzma"/],
    [packed('zlib', BYTES), /cannot be unpacked as zlib/],
    [packed('zlib', deflateSync(zeros)), /unpacks to more than the 18 tiles/],
    [packed('zstd', Buffer.concat([zstd(BYTES).subarray(0, 9), Buffer.alloc(999)])), /too many blocks/],
    [packed('zstd', zstd(BYTES, 2 ** 30)), /unpacks to more than the 18 tiles/],
    [
      withData('<data encoding="base64">AAAA</data>', 'width="9999" height="9999"'),
      /:3 error: .*limit of 16,777,216 cells/,
    ],
    [tmx('', { size: 'width="5000" height="1"' }), /5000 x 1, which is past the limit/],
    [tmx('<group>'.repeat(100) + '</group>'.repeat(100)), /nests deeper/],
    [tmx('<group>'.repeat(50_000)), /nests deeper/],
    [tmx('', { attributes: 'infinite="1"' }), /this map has none/],
    [tmx('<imagelayer><image source="data:image/png;base64,AA"/></imagelayer>'), /cannot be embedded/],
    [{ 'a.tmj': tmj({ data: GIDS }, { orientation: 'isometric' }) }, /^a.tmj:2 error: .*"isometric"/],
    [{ 'a.tmj': tmj({ data: GIDS }).slice(0, -1) }, /not valid JSON: the file ends too soon/],
    [{ 'a.tmj': tmj({ data: GIDS }, { layers: 3 }) }, /"layers" must be a list/],
    ['', /this is no map/],
  ])('is refused at its line (%#)', (files, pattern) => {
    expect(problemsOf(files)).toEqual([expect.stringMatching(pattern)]);
  });

  it('never throws, whichever value is changed', () => {
    const shapes =
      '<object id="1" type="wall" x="8" y="8" width="8" height="8" rotation="0"><polygon points="0,0 8,0 0,8"/></object>';
    const texts = {
      'a.tmx': tmx(layer(GIDS, 'offsetx="0"') + objects(shapes)),
      'a.tmj': tmj({ data: GIDS }),
      'art.tsx': TILESET,
    };
    const oddValues = fc.constantFrom(
      '',
      '0',
      '-1',
      '0.5',
      '1e99',
      '4294967295',
      'null',
      '[]',
      '{}',
      '[{}]',
      'x',
    );
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(texts)), fc.nat(), oddValues, (name, place, odd) => {
        const words = texts[name].split(/([\w.]+)/);
        words[(2 * place + 1) % (words.length - 1)] = odd;
        for (const problem of problemsOf({ ...texts, [name]: words.join('') }))
          expect(problem).not.toMatch(/NaN|undefined\b(?!")/);
      }),
      { numRuns: 100 },
    );
  });
});
