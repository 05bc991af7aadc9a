// The programs keep these in a file of their own, which only a text that is not UTF-8 makes them load.

export { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
export { detect } from 'chardet';
