import { statSync } from 'node:fs';
import { imageDimensionsFromData } from 'image-dimensions';
import type { FileUse } from '../content/presentation/presentation.js';
import { InputError } from '../content/problems.js';
import { readBytes } from './files.js';

/** A picture, a sound or a font. */
export interface Asset {
  readonly mediaType: string;
  readonly bytes: Buffer;
  /** The size of a picture, in pixels. */
  readonly size?: { readonly width: number; readonly height: number };
}

/** A file is not of the kind that is wanted. */
export class AssetError extends InputError {}

export const ASSET_ENDING = /\.(png|jpe?g|gif|webp|wav|mp3|ogg|oga|opus|flac|m4a|ttf|otf|woff2?)$/i;

const PICTURE_TYPES = ['png', 'jpeg', 'gif', 'webp'];
/** How the files of each media type begin, read as Latin-1. */
const SIGNATURES = {
  sound: {
    'audio/wav': /^RIFF.{4}WAVE/s,
    'audio/mpeg': /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
    'audio/ogg': /^OggS/,
    'audio/flac': /^fLaC/,
    'audio/mp4': /^.{4}ftyp/s,
  },
  font: {
    'font/ttf': /^\0.\0\0\0|^true\0/s,
    'font/otf': /^OTTO/,
    'font/woff': /^wOFF/,
    'font/woff2': /^wOF2/,
  },
};
const EXPECTED = {
  picture: 'PNG, JPEG, GIF or WebP picture',
  sound: 'WAV, MP3, Ogg, FLAC or M4A sound',
  font: 'TTF, OTF or WOFF font',
};

/** Goes by a file's content, so that a mod cannot have some private file put into an export as a picture. */
export function readAsset(path: string, kind: FileUse['kind']): Asset {
  // A pipe would be waited on for ever.
  if (!statSync(path).isFile()) throw new AssetError(`${path} is not a file`);
  const bytes = readBytes(path);
  const asset = kind === 'picture' ? asPicture(bytes) : bySignature(bytes, SIGNATURES[kind]);
  if (!asset) throw new AssetError(`${path} is no ${EXPECTED[kind]}`);
  if (asset.mediaType === 'image/png' && !bytes.includes('IEND')) {
    throw new AssetError(`${path} is cut short; save the picture again`);
  }
  return asset;
}

export function dataUrlOf({ mediaType, bytes }: Asset): string {
  return `data:${mediaType};base64,${bytes.toString('base64')}`;
}

function asPicture(bytes: Buffer): Asset | undefined {
  const size = imageDimensionsFromData(bytes);
  return size && PICTURE_TYPES.includes(size.type)
    ? { mediaType: `image/${size.type}`, bytes, size }
    : undefined;
}

function bySignature(bytes: Buffer, signatures: Readonly<Record<string, RegExp>>): Asset | undefined {
  const start = bytes.toString('latin1', 0, 12);
  const [mediaType] = Object.entries(signatures).find(([, signature]) => signature.test(start)) ?? [];
  return mediaType === undefined ? undefined : { mediaType, bytes };
}
