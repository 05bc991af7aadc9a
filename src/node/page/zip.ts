import { unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../../content/limits.js';

/** The name under which itch.io and other hosts look for a game's page. */
const PAGE_NAME = 'index.html';

export function isZipPath(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function zipOfPage(page: string): Buffer {
  return Buffer.from(zipSync({ [PAGE_NAME]: Buffer.from(page) }));
}

/** The page in a zip that holds nothing else. Any other file gives nothing. */
export function lonePageIn(zip: Uint8Array): string | undefined {
  let count = 0;
  try {
    const { [PAGE_NAME]: page } = unzipSync(zip, {
      filter: ({ name, originalSize }) =>
        ++count === 1 && name === PAGE_NAME && originalSize <= LIMITS.saveBytes,
    });
    return page && count === 1 ? Buffer.from(page).toString() : undefined;
  } catch {
    return undefined;
  }
}
