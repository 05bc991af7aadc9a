/** What can be drawn from: a loaded picture, or a copy of one in other colours. */
export type PictureSource = HTMLImageElement | HTMLCanvasElement;

/** Red, green, blue and alpha, each from 0 to 255. */
function channelsOf(hexColor: string): number[] {
  return hexColor
    .padEnd(9, 'f')
    .match(/\w\w/g)!
    .map((pair) => Number.parseInt(pair, 16));
}

/** A copy of a picture, after `change` has been shown the four channels of each pixel. */
function recolored(
  picture: PictureSource,
  change: (pixels: Uint8ClampedArray, start: number) => void,
): PictureSource {
  const { width, height } = picture;
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  pen.drawImage(picture, 0, 0);
  const image = pen.getImageData(0, 0, width, height);
  for (let start = 0; start < image.data.length; start += 4) change(image.data, start);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

/** A copy in which the pixels of one colour are transparent. */
export function withoutColor(picture: PictureSource, hexColor: string): PictureSource {
  const [red, green, blue] = channelsOf(hexColor);
  return recolored(picture, (pixels, start) => {
    if (pixels[start] === red && pixels[start + 1] === green && pixels[start + 2] === blue)
      pixels[start + 3] = 0;
  });
}

const tintedCopies = new WeakMap<PictureSource, Map<string, PictureSource>>();

/** A copy in which each pixel is multiplied by a colour. The copy is made once. */
export function tinted(picture: PictureSource, hexColor: string): PictureSource {
  const copies = tintedCopies.get(picture) ?? new Map<string, PictureSource>();
  tintedCopies.set(picture, copies);
  if (!copies.has(hexColor)) {
    const factors = channelsOf(hexColor).map((channel) => channel / 255);
    const multiply = (pixels: Uint8ClampedArray, start: number) => {
      for (let channel = 0; channel < 4; channel++) pixels[start + channel]! *= factors[channel]!;
    };
    copies.set(hexColor, recolored(picture, multiply));
  }
  return copies.get(hexColor)!;
}
