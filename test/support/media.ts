// Pictures and sounds that a test makes on the spot.
import { crc32, deflateSync } from 'node:zlib';

export const [RED, GREEN, BLUE, YELLOW] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

function bigEndian(...numbers) {
  const bytes = Buffer.alloc(4 * numbers.length);
  for (const [index, number] of numbers.entries()) bytes.writeUInt32BE(number, 4 * index);
  return bytes;
}

/** A PNG whose pixels are `colorAt(x, y)`, each as red, green and blue. */
export function png(width, height, colorAt) {
  const rows = Array.from({ length: height }, (_, y) => [
    0,
    ...Array.from({ length: width }, (_, x) => colorAt(x, y)).flat(),
  ]);
  const chunks = {
    IHDR: Buffer.concat([bigEndian(width, height), Buffer.from([8, 2, 0, 0, 0])]),
    IDAT: deflateSync(Buffer.from(rows.flat())),
    IEND: Buffer.alloc(0),
  };
  const parts = Object.entries(chunks).flatMap(([name, data]) => {
    const named = Buffer.concat([Buffer.from(name), data]);
    return [bigEndian(data.length), named, bigEndian(crc32(named))];
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}

/** One row of frames of 8 by 8 pixels, each of one colour. */
export const strip = (...colors) => png(8 * colors.length, 8, (x) => colors[x >> 3]);

/** A silent WAV of 8 bits, with 8,000 samples a second. */
export function wav(seconds) {
  const samples = Buffer.alloc(8000 * seconds, 128);
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const numbers = {
    4: 36 + samples.length,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: samples.length,
  };
  for (const [offset, number] of Object.entries(numbers)) header.writeUInt32LE(number, Number(offset));
  return Buffer.concat([header, samples]);
}

/** A game in the folder `mine`: a hero who walks in a row of cells, and wins on the flag. */
export function walkGame(yaml, { more = '', level = 'map', files = {} } = {}) {
  const game = `
    import { arrows, characterMap, collision, command, defineComponent, defineGame, intend, movement, parameter, WALL } from 'undercroft';
    const Hero = defineComponent('Hero', {});
    const map = characterMap({ legend: { '#': WALL, '.': [], '@': 'hero', F: 'flag' }, files: ['./room.map'] });
    const finish = { name: 'Finish', run: (world, step) => void (world.positionOf(step.actor).x === 4 && step.end('won')) };
    export default defineGame({
      name: 'walk',
      components: [Hero],
      content: ['./cast.yaml', './art/art.yaml'],
      effects: {},
      level: ${level},
      player: Hero,
      commands: {
        move: command({ doc: 'step', parameters: { way: parameter.direction }, run: (world, step, { way }) => intend(world, step.actor, way) }),
      },
      keys: arrows('move'),
      phases: { turn: [movement, collision, finish] },
      ${more}
    });`;
  const cast = `entities:
  hero: { components: { Glyph: { char: '@' }, Hero: {}, Solid: {}, Motion: { whenBlocked: stay } } }
  flag: { components: { Glyph: { char: F } } }
`;
  const own = Object.entries(files).map(([name, content]) => [`mine/art/${name}`, content]);
  return {
    'mine/game.ts': game,
    'mine/cast.yaml': cast,
    'mine/room.map': '######\n#@..F#\n######\n',
    'mine/art/art.yaml': yaml,
    ...Object.fromEntries(own),
  };
}
