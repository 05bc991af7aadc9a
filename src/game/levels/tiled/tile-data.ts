import { formatCount } from '../../../content/limits.js';
import { messageOf } from '../../../content/problems.js';
import { quote } from '../../../text/words.js';
import { type Element, MapError } from './element.js';
import { type Compression, unpackerFor } from './libraries.js';

const BYTES_A_TILE = 4;
const LARGEST_GID = 2 ** 32 - 1;
/** Deflate packs at most 1,032 bytes into one, so a push of this size gives at most 4 MB. */
const PUSH_BYTES = 4096;
/** The largest window that Zstandard's specification asks every decoder to allow. */
const USUAL_ZSTD_WINDOW = 2 ** 23;
/** A block holds up to 128 KB, and an encoder fills its blocks. */
const SMALL_ZSTD_BLOCK = 8192;
const ZSTD_MAGIC = 0xfd2fb528;

/**
 * Reads exactly `count` tile numbers (gids) from `holder`, which is a layer's `data` or one of its chunks. Throws a
 * `MapError`.
 */
export function readGids(data: Element, holder: Element, count: number): Uint32Array {
  const { content } = holder;
  const encoding = data.choice('encoding', ['xml', 'csv', 'base64']);
  if (typeof content !== 'string') return fromList(holder, content, count);
  if (encoding === 'csv') return fromCsv(holder, content, count);
  if (encoding === 'xml') {
    const gids = holder.all('tile').map((tile) => tile.integer('gid', { fallback: 0 }));
    return fromList(holder, gids, count);
  }
  const compression = data.choice('compression', ['none', 'zlib', 'gzip', 'zstd']);
  const packed = fromBase64(holder, content);
  const bytes = compression === 'none' ? packed : unpack(holder, packed, compression, count);
  requireCount(holder, bytes.length / BYTES_A_TILE, count);
  const view = new DataView(bytes.buffer);
  return new Uint32Array(count).map((_, index) => view.getUint32(index * BYTES_A_TILE, true));
}

function requireCount(holder: Element, found: number, count: number): void {
  if (found === count) return;
  const tiles = formatCount(Math.floor(found));
  throw new MapError(holder.at, `the data has ${tiles} tiles, but its size asks for ${formatCount(count)}`);
}

function gidFrom(holder: Element, value: unknown, index: number): number {
  const gid = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof gid === 'number' && Number.isInteger(gid) && gid >= 0 && gid <= LARGEST_GID) return gid;
  throw new MapError(
    holder.at,
    `entry ${index + 1} of the data is ${quote(String(value))}, which is no tile`,
  );
}

function fromList(holder: Element, values: readonly unknown[], count: number): Uint32Array {
  requireCount(holder, values.length, count);
  return new Uint32Array(count).map((_, index) => gidFrom(holder, values[index], index));
}

/** Lines may break anywhere between two numbers, with or without a comma. */
function fromCsv(holder: Element, text: string, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  let found = 0;
  for (const [entry] of text.matchAll(/[^\s,]+/g)) {
    gids[found] = gidFrom(holder, entry, found);
    found++;
  }
  requireCount(holder, found, count);
  return gids;
}

function fromBase64(holder: Element, text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    throw new MapError(holder.at, 'the data is not valid Base64');
  }
}

/** Stops at the first piece that goes past the layer's size, so that a small file cannot fill the memory. */
function unpack(holder: Element, packed: Uint8Array, compression: Compression, count: number): Uint8Array {
  const bytes = new Uint8Array(count * BYTES_A_TILE);
  const tooLarge = () =>
    new MapError(
      holder.at,
      `the data unpacks to more than the ${formatCount(count)} tiles that its size asks for`,
    );
  let length = 0;
  // Zstandard's decoder moves its whole window for each block, so a flood of tiny blocks would take hours.
  let piecesLeft = compression === 'zstd' ? 64 + bytes.length / SMALL_ZSTD_BLOCK : Number.POSITIVE_INFINITY;
  const unpacker = unpackerFor(compression, (piece) => {
    if (length + piece.length > bytes.length) throw tooLarge();
    if (--piecesLeft < 0) throw new Error('it has too many blocks');
    bytes.set(piece, length);
    length += piece.length;
  });
  try {
    if (compression === 'zstd' && largestZstdWindow(packed) > Math.max(bytes.length, USUAL_ZSTD_WINDOW)) {
      throw tooLarge();
    }
    for (let start = 0; start < packed.length; start += PUSH_BYTES) {
      unpacker.push(packed.subarray(start, start + PUSH_BYTES), start + PUSH_BYTES >= packed.length);
    }
  } catch (error) {
    if (error instanceof MapError) throw error;
    throw new MapError(holder.at, `the data cannot be unpacked as ${compression}: ${messageOf(error)}`);
  }
  return bytes.subarray(0, length);
}

/** The decoder takes as much memory as a frame's header asks for, before it gives a byte. See RFC 8878, 3.1.1.1. */
function largestZstdWindow(packed: Uint8Array): number {
  const view = new DataView(packed.buffer);
  let largest = 0;
  for (let start = 0; start + 9 <= packed.length; start++) {
    if (view.getUint32(start, true) !== ZSTD_MAGIC) continue;
    const descriptor = view.getUint8(start + 4);
    const isOneSegment = (descriptor & 0b10_0000) !== 0;
    const hasLongSize = descriptor >> 6 >= 2;
    const sizeAt = start + 5 + [0, 1, 2, 4][descriptor & 0b11]!;
    if (!isOneSegment) largest = Math.max(largest, 2 ** (10 + (view.getUint8(start + 5) >> 3)));
    else if (hasLongSize) largest = Math.max(largest, view.getUint32(sizeAt, true));
  }
  return largest;
}
