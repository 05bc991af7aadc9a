import { isUtf8 } from 'node:buffer';
import { guessEncoding } from '../decode.js';

const BYTE_ORDER_MARK = '\ufeff';
const LINE_END = /\r\n?|\n/g;
const MULTI_BYTE = ['big5', 'euc-jp', 'euc-kr', 'gb18030', 'gbk', 'iso-2022-jp', 'shift_jis'];

// The codecs are loaded only for a file that is not UTF-8, since they are large.
const codecs = (): typeof import('@exodus/bytes/encoding.js') => require('@exodus/bytes/encoding.js');

/** The standard name of the encoding in which `decodeFile` reads these bytes. */
export function charsetOf(path: string, bytes: Buffer): string {
  if (isUtf8(bytes)) return 'utf-8';
  const { getBOMEncoding, normalizeEncoding } = codecs();
  return getBOMEncoding(bytes) ?? normalizeEncoding(guessEncoding(path, bytes) ?? '') ?? 'utf-8';
}

/**
 * The bytes for an edited text, with the encoding, line ends and byte order mark of the old bytes. A wrong guess
 * at the encoding then does no harm. Gives nothing if the encoding lacks one of the text's characters, or if
 * reading the old bytes has lost some of them.
 */
export function encodeLike(text: string, oldBytes: Buffer, charset: string): Buffer | undefined {
  const oldText = decode(oldBytes, charset);
  if (!encode(oldText, charset)?.equals(oldBytes)) return undefined;
  const mark = oldText.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  return encode(mark + withLineEndsOf(oldText.slice(mark.length), text), charset);
}

/** In a file with mixed line ends, the lines above and below the edit keep theirs. */
function withLineEndsOf(oldText: string, text: string): string {
  const oldEnds = oldText.match(LINE_END) ?? [];
  const oldLines = oldText.split(LINE_END);
  const lines = text.split('\n');
  const firstChanged = lines.findIndex((line, index) => line !== oldLines[index]);
  const shift = oldLines.length - lines.length;
  const endOf = (index: number) =>
    oldEnds[index < firstChanged ? index : index + shift] ?? oldEnds[0] ?? '\n';
  return lines.map((line, index) => (index < lines.length - 1 ? line + endOf(index) : line)).join('');
}

function decode(bytes: Buffer, charset: string): string {
  if (charset === 'utf-8') return bytes.toString();
  return new (codecs().TextDecoder)(charset, { ignoreBOM: true }).decode(bytes);
}

function encode(text: string, charset: string): Buffer | undefined {
  if (charset === 'utf-8') return Buffer.from(text);
  if (charset === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (charset === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  const single: typeof import('@exodus/bytes/single-byte.js') = require('@exodus/bytes/single-byte.js');
  const multi: typeof import('@exodus/bytes/multi-byte.js') = require('@exodus/bytes/multi-byte.js');
  const create = MULTI_BYTE.includes(charset) ? multi.createMultibyteEncoder : single.createSinglebyteEncoder;
  try {
    return Buffer.from(create(charset)(text));
  } catch {
    return undefined;
  }
}
