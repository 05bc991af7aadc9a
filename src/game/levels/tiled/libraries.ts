// The libraries that only Tiled's files need. The build keeps this module in a file of its own, which a program loads
// on the first call and a page leaves out unless its game uses `tiledMap`. So it may export only functions.
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { type JSONVisitor, visit } from 'jsonc-parser';

export type Compression = 'zlib' | 'gzip' | 'zstd';

interface Unpacker {
  push(packed: Uint8Array, isLast: boolean): void;
}

export function xmlRootOf(text: string): XmlElement {
  return parseXml(text, { includeOffsets: true }).root!;
}

export function visitJson(text: string, visitor: JSONVisitor): void {
  visit(text, visitor, { allowTrailingComma: true });
}

/** A stream that hands each piece to `receive` as soon as the piece is unpacked. */
export function unpackerFor(compression: Compression, receive: (piece: Uint8Array) => void): Unpacker {
  return new { zlib: Unzlib, gzip: Gunzip, zstd: Unzstd }[compression](receive);
}
