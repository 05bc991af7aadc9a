const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** What is refused at once, so that no file can hang the program or fill its memory. */
export const LIMITS = {
  fileBytes: 16 * MEGABYTE,
  saveBytes: 256 * MEGABYTE,
  mapSide: 1024,
  dice: 1000,
  nesting: 64,
  lineBytes: 64 * KILOBYTE,
} as const;

export function formatBytes(bytes: number): string {
  return bytes >= MEGABYTE ? `${bytes / MEGABYTE} MB` : `${bytes / KILOBYTE} KB`;
}
