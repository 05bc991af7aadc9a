export const OTHER_ENCODINGS = ['utf-16', 'windows-1252'] as const;

interface Decoded {
  readonly text: string;
  /** Left out for UTF-8. */
  readonly encoding?: (typeof OTHER_ENCODINGS)[number];
}

// Bytes 0x80 to 0x9f. Node 20's own decoder reads them as Latin-1, which loses the curly quotes.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decode(bytes: Uint8Array): Decoded {
  const as = (label: string) => new TextDecoder(label).decode(bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { text: as('utf-16le'), encoding: 'utf-16' };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { text: as('utf-16be'), encoding: 'utf-16' };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return decodeLoosely(bytes.subarray(hasUtf8Mark ? 3 : 0));
  }
}

const UTF_8_CHARACTER = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/;
const HIGH_BYTES = new RegExp(`${UTF_8_CHARACTER.source}|[\\x80-\\xff]`, 'g');

/** DOS draws lines and blocks with these bytes, of which many a pair is UTF-8 by chance. */
function hasLineArt(raw: string): boolean {
  const stretches = raw.match(/[\x80-\xff]{2,}/g) ?? [];
  const isUtf8 = (stretch: string) => stretch.replace(/[\xc2-\xdf][\xb0-\xbf]/g, '') === '';
  return stretches.some((stretch) => !/[^\xb0-\xdf]/.test(stretch) && !isUtf8(stretch));
}

/** Windows-1252; or, if at least half of it looks like UTF-8, UTF-8 with some Windows-1252 pasted in. */
function decodeLoosely(bytes: Uint8Array): Decoded {
  const raw = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const found = raw.match(HIGH_BYTES) ?? [];
  const isMostlyUtf8 = 2 * found.filter((run) => run.length > 1).length >= found.length;
  const fromWindows = (byte: string) => WINDOWS_1252[byte.charCodeAt(0) - 0x80] ?? byte;
  if (!isMostlyUtf8 || hasLineArt(raw)) {
    return { text: raw.replace(/[\x80-\x9f]/g, fromWindows), encoding: 'windows-1252' };
  }
  const utf8 = new TextDecoder();
  const fromUtf8 = (run: string) => utf8.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0)));
  return { text: raw.replace(HIGH_BYTES, (run) => (run.length > 1 ? fromUtf8(run) : fromWindows(run))) };
}
