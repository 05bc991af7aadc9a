import { isUtf8 } from 'node:buffer';
import { InputError } from '../content/problems.js';
import { type SourceFile, sourceFile } from '../content/source.js';

/** Detection costs half a millisecond a kilobyte, and learns nothing new after this much. */
const SAMPLE_BYTES = 64 * 1024;

/** The likeliest encoding of bytes that are not UTF-8. */
export function guessEncoding(path: string, bytes: Buffer): string | null {
  const { detect }: typeof import('chardet') = require('chardet');
  // A Donkey Kong screen has a cell for each byte, and its line art would pass for Japanese.
  return /\.screen$/i.test(path) ? 'windows-1252' : detect(bytes.subarray(0, SAMPLE_BYTES));
}

/** Turns a file's bytes into text, in whatever encoding it was saved. */
export function decodeFile(path: string, bytes: Buffer): SourceFile {
  if (isUtf8(bytes)) return sourceFile(path, bytes.toString());

  // Loaded only now: the decoders would double the start-up time of a2.
  const encodings: typeof import('@exodus/bytes/encoding.js') = require('@exodus/bytes/encoding.js');
  const label = guessEncoding(path, bytes);
  try {
    const file = sourceFile(path, encodings.legacyHookDecode(bytes, label ?? undefined));
    const marked = encodings.getBOMEncoding(bytes);
    return marked === 'utf-8' ? file : { ...file, encoding: marked ? 'utf-16' : 'windows-1252' };
  } catch (cause) {
    throw new InputError(`${path}:1:1: error: cannot read text in ${label}; save it as UTF-8`, { cause });
  }
}
