import { SPRITE_NAME } from '../../components/appearance.js';
import type { Size } from '../../engine/grid/generate/floor-plan.js';
import { quote, suggestion } from '../../text/words.js';
import type { Sheet } from './presentation.js';

const WHOLE_NAME = new RegExp(`^${SPRITE_NAME.source}$`);
export const MOST_FRAMES = 1000;

/** The sheet and the frames of a name such as `tiles/3-4`. Only the first `MOST_FRAMES + 1` frames are listed. */
export function parseSprite(name: string): { sheet: string; frames: number[] } | undefined {
  const [, sheet, list = '0'] = name.match(WHOLE_NAME) ?? [];
  if (sheet === undefined) return undefined;
  const frames: number[] = [];
  for (const range of list.split(',')) {
    const [first = 0, last = first] = range.split('-').map(Number);
    const count = Math.min(Math.abs(last - first) + 1, MOST_FRAMES + 1 - frames.length);
    for (let index = 0; index < count; index++) frames.push(first + index * Math.sign(last - first));
  }
  return { sheet, frames };
}

/** The message for an unknown sheet. `advice` is added if no known name is a likely correction. */
export function unknownSheet(name: string, known: readonly string[], advice = ''): string {
  return `there is no sheet ${quote(name)}${suggestion(name, known) || advice}`;
}

/** How a picture of some size divides into a sheet's frames. */
export class FrameGrid implements Size {
  /** The size of one frame. */
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;

  constructor(
    private readonly sheet: Pick<Sheet, 'size' | 'height' | 'spacing' | 'margin'>,
    private readonly picture: Size,
  ) {
    const { size, height, spacing, margin } = sheet;
    const countAlong = (whole: number, frame: number) =>
      Math.max(0, Math.floor((whole - margin + spacing) / (frame + spacing)));
    this.width = size || picture.width - 2 * margin;
    this.height = height || picture.height - 2 * margin;
    this.columns = countAlong(picture.width, this.width);
    this.rows = countAlong(picture.height, this.height);
  }

  get count(): number {
    return this.columns * this.rows;
  }

  /** Whether the frames, with their gaps, fill the picture. A gap may follow the last frame too. */
  get fillsPicture(): boolean {
    const { spacing, margin } = this.sheet;
    const fills = (whole: number, count: number, frame: number) =>
      whole - 2 * margin - count * (frame + spacing) <= 0;
    const { picture } = this;
    return fills(picture.width, this.columns, this.width) && fills(picture.height, this.rows, this.height);
  }

  /** The top left pixel of a frame. */
  cornerOf(frame: number): { x: number; y: number } {
    const { spacing, margin } = this.sheet;
    return {
      x: margin + (frame % this.columns) * (this.width + spacing),
      y: margin + Math.floor(frame / this.columns) * (this.height + spacing),
    };
  }
}
