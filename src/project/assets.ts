import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { FrameGrid, parseSprite, unknownSheet } from '../content/presentation/frames.js';
import {
  type FileUse,
  type Presentation,
  type WrittenPresentation,
  withFileUrls,
} from '../content/presentation/presentation.js';
import { Problems } from '../content/problems.js';
import { type Asset, AssetError, dataUrlOf, readAsset } from '../node/assets.js';
import { AccessError } from '../node/files.js';
import { plural, quote, suggestion } from '../text/words.js';
import type { DependsOn } from './author-code.js';
import { isFolder } from './folder.js';

/** Reads the files that a presentation names, and reports each that is missing or unfit, and each missing frame. */
export function checkAssets(
  presentation: WrittenPresentation,
  problems: Problems,
  dependsOn: DependsOn = () => {},
): Map<string, Asset> {
  const assets = new Map<string, Asset>();
  const grids = new Map<string, FrameGrid>();
  for (const use of presentation.fileUses) {
    dependsOn(use.path);
    const asset = readOrReport(use, problems);
    if (asset) assets.set(use.path, asset);
    if (!asset?.size || !use.sheet) continue;
    const grid = new FrameGrid(presentation.sheets[use.sheet]!, asset.size);
    const misfit = `the picture is ${asset.size.width} by ${asset.size.height} pixels`;
    const frames = `frames of ${grid.width} by ${grid.height}`;
    if (grid.count > 0) grids.set(use.sheet, grid);
    if (!(grid.count > 0)) problems.error(use.at, `${misfit}, which is too small for ${frames}`);
    else if (!grid.fillsPicture) {
      problems.warning(use.at, `${misfit}, which ${frames} do not fill; check size, spacing and margin`);
    }
  }
  for (const { sprite, at } of presentation.spriteUses) {
    const mistake = missingFrame(sprite, grids.get(parseSprite(sprite)!.sheet));
    if (mistake) problems.error(at, mistake);
  }
  return assets;
}

/** The presentation as a page holds it, with each file as a data URL. */
export function inlineAssets(presentation: WrittenPresentation, problems: Problems): Presentation {
  const assets = checkAssets(presentation, problems);
  return withFileUrls(presentation, (path) => (assets.has(path) ? dataUrlOf(assets.get(path)!) : ''));
}

/** Gives a function that says what is wrong with a sprite that code has named, if anything is. */
export function spriteChecker(presentation: WrittenPresentation): (sprite: string) => string | undefined {
  const assets = checkAssets(presentation, new Problems());
  const names = Object.keys(presentation.sheets);
  // The sheets of a level's own picture have made-up names, which no sprite can use.
  const nameable = names.filter((name) => parseSprite(`${name}/0`));
  return (sprite) => {
    const name = parseSprite(sprite)?.sheet;
    if (name === undefined) return 'a sprite is a sheet and its frames, as in tiles/3 or tiles/3-4';
    if (!names.includes(name)) return unknownSheet(name, nameable);
    const sheet = presentation.sheets[name]!;
    const size = assets.get(sheet.file)?.size;
    return missingFrame(sprite, size && new FrameGrid(sheet, size));
  };
}

/** There is no grid if the sheet's picture could not be read, which has been reported already. */
function missingFrame(sprite: string, grid: FrameGrid | undefined): string | undefined {
  if (!grid) return undefined;
  const { count } = grid;
  const { sheet, frames } = parseSprite(sprite)!;
  const missing = frames.find((frame) => frame >= count);
  if (missing === undefined) return undefined;
  const has = count === 1 ? 'only frame 0' : `${plural(count, 'frame')}, from 0 to ${count - 1}`;
  return `the sheet ${quote(sheet)} has no frame ${missing}; it has ${has}`;
}

function readOrReport({ path, kind, at }: FileUse, problems: Problems): Asset | undefined {
  try {
    return readAsset(path, kind);
  } catch (error) {
    if (!existsSync(path)) problems.error(at, `there is no file ${path}${adviceForMissing(path)}`);
    else if (error instanceof AccessError) problems.error(at, `${path}: ${error.detail}`);
    else if (error instanceof AssetError) problems.error(at, error.message);
    else throw error;
    return undefined;
  }
}

function adviceForMissing(path: string): string {
  const neighbours = isFolder(dirname(path)) ? readdirSync(dirname(path)) : [];
  return suggestion(basename(path), neighbours) || '; a path starts at the file that names it';
}
