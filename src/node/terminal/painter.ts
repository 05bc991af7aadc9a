import { type NamedColor, nearestNamedColor } from '../../components/colors.js';
import type { Cell, Frame, Style } from '../../ui/frame.js';

const FOREGROUND: Readonly<Record<NamedColor, number>> = {
  default: 39,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 94,
  magenta: 35,
  cyan: 36,
  white: 97,
  gray: 90,
};
const FOREGROUND_TO_BACKGROUND = 10;
const CSI = '\x1b[';

/** Turns frames into the escape sequences that change just the cells which differ from the last frame. */
export class FramePainter {
  private shown: Frame | undefined;

  constructor(private readonly usesColor: boolean) {}

  /** Makes the next frame start from a cleared screen. */
  forget(): void {
    this.shown = undefined;
  }

  paint(frame: Frame): string {
    const fits = this.shown?.width === frame.width && this.shown.height === frame.height;
    const shown = fits ? this.shown : undefined;
    let text = shown ? '' : `${CSI}0m${CSI}2J`;
    let pen = '0';
    for (let y = 0; y < frame.height; y++) {
      let cursor = -1;
      for (let x = 0; x < frame.width; x++) {
        const cell = frame.cell(x, y);
        if (cell.text === '' || this.looksAlike(cell, shown?.cell(x, y))) continue;
        const codes = this.codesOf(cell.style);
        if (x !== cursor) text += `${CSI}${y + 1};${x + 1}H`;
        if (codes !== pen) text += `${CSI}${codes}m`;
        text += cell.text;
        pen = codes;
        // Terminals disagree on how wide emoji and joined characters are, so the next cell is addressed anew.
        cursor = cell.text.length === 1 && cell.text < '\u2600' ? x + 1 : -1;
      }
    }
    this.shown = frame;
    return pen === '0' ? text : `${text}${CSI}0m`;
  }

  private looksAlike(cell: Cell, old: Cell | undefined): boolean {
    if (cell.text !== (old?.text ?? ' ')) return false;
    return cell.style === old?.style || this.codesOf(cell.style) === this.codesOf(old?.style ?? {});
  }

  private codesOf(style: Style): string {
    const { bold, dim, inverse } = style;
    let codes = '0';
    if (bold) codes += ';1';
    if (dim) codes += ';2';
    if (inverse) codes += ';7';
    if (!this.usesColor) return codes;
    const color = style.color && nearestNamedColor(style.color);
    const background = style.background && nearestNamedColor(style.background);
    // White would be unseen on a light terminal. The terminal's own text colour shows on light and dark.
    const isOwnColor = color === 'default' || (color === 'white' && !background);
    if (color && !isOwnColor) codes += `;${FOREGROUND[color]}`;
    if (background) codes += `;${FOREGROUND[background] + FOREGROUND_TO_BACKGROUND}`;
    return codes;
  }
}
