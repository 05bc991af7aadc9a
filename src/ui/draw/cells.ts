import type { Entity } from '../../engine/ecs/entity.js';
import type { Size } from '../../engine/grid/generate/floor-plan.js';
import type { Point } from '../../engine/grid/geometry.js';
import { tileOn } from '../../game/scene/board.js';
import type { Action, Board, Figure, Tile } from '../../game/scene/scene.js';
import { padEnd, textWidth } from '../../text/width.js';
import type { Frame, Style } from '../frame.js';
import { DIM, KEY_NAME } from '../widgets.js';
import { type CellMark, marksByCell, paintArms, symbolOn } from './marks.js';
import { markOf, widest } from './spans.js';

const HIT: Style = { color: 'yellow', bold: true, inverse: true };
const ALLY_HIT: Style = { color: 'red', bold: true, inverse: true };
const REMEMBERED: Style = { color: 'gray', dim: true };

/** How a plain wall is filled, in sight and out of it. */
const WALL_TEXTURES: Readonly<Record<string, string>> = { '#': '▓░', '█': '█░' };

const keyOf = ({ x, y }: Point) => `${x},${y}`;

/** The figure that shows on each cell. */
export function topFigures(board: Board, hidden?: Entity): (cell: Point) => Figure | undefined {
  const shown = board.figures.filter(({ entity }) => entity !== hidden);
  const figures = new Map(shown.map((figure) => [keyOf(figure.at), figure]));
  return (cell) => figures.get(keyOf(cell));
}

/** The columns that the widest mark takes, or the highest number of a ruler. */
export function markWidthOf({ figures, tiles, hasRulers, bounds }: Board): number {
  const marks = new Set([...figures, ...new Set(tiles)].map((look) => (look ? markOf(look) : '')));
  const rulerWidth = hasRulers ? Math.max(2, String(bounds.left + bounds.width).length) : 1;
  return Math.max(rulerWidth, widest([...marks]));
}

/** The number of a column or a row. The wall around a room has none. */
export function rulerLabel(board: Board, axis: keyof Point, index: number): string {
  const { left, top, width, height } = board.bounds;
  const [first, count, length] = axis === 'x' ? [left, width, height] : [top, height, width];
  if (index < 0) return '';
  if (index > first && index < first + count - 1) return String(index + 1);
  const tiles = Array.from({ length }, (_, along) =>
    tileOn(board, axis === 'x' ? { x: index, y: top + along } : { x: left + along, y: index }),
  );
  const walls = tiles.filter((tile) => !tile || tile.kind === 'wall');
  return 2 * walls.length > length ? '' : String(index + 1);
}

/** Draws the cells of one board. Whatever a colour shows is also shown by a shape. */
export class CellPainter {
  /** Where a mark begins within its cell. */
  readonly inset: Point;
  private readonly figureAt: (cell: Point) => Figure | undefined;
  private readonly hits: ReadonlySet<string>;
  private readonly route: ReadonlySet<string>;
  private readonly hasParty: boolean;
  private readonly marks: ReadonlyMap<string, CellMark>;

  constructor(
    private readonly board: Board,
    private readonly size: Size,
    aim: Action | undefined,
    hidden: Entity | undefined,
  ) {
    this.inset = { x: size.height > 1 ? (size.width - 1) >> 1 : 0, y: (size.height - 1) >> 1 };
    this.figureAt = topFigures(board, hidden);
    this.hits = new Set(aim?.hits?.map(keyOf));
    this.route = new Set(aim?.intent?.kind === 'travel' ? aim.intent.legs.map(({ to }) => keyOf(to)) : []);
    this.marks = marksByCell(board, keyOf);
    this.hasParty =
      board.perspective === 'top' && board.figures.filter(({ side }) => side === 'ally').length > 1;
  }

  /** `corner` is the cell's top left in the frame. */
  paint(frame: Frame, corner: Point, cell: Point): void {
    const tile = tileOn(this.board, cell);
    const figure = this.figureAt(cell);
    const isHit = this.hits.size > 0 && this.hits.has(keyOf(cell));
    const mark = this.marks.size > 0 ? this.marks.get(keyOf(cell)) : undefined;
    const [x, y] = [corner.x + this.inset.x, corner.y + this.inset.y];
    if (mark) paintArms(frame.part({ ...corner, ...this.size }), this.inset, mark);
    if (figure) {
      const isAllyHit = isHit && figure.side === 'ally';
      const style = isAllyHit ? ALLY_HIT : isHit ? HIT : this.styleOf(figure, mark);
      frame.text(x, y, markOf(figure) + (isAllyHit && this.size.width > 1 ? '!' : ''), style);
      if (mark?.isOver && mark.symbol && textWidth(markOf(figure)) < this.size.width - this.inset.x) {
        frame.text(x + textWidth(markOf(figure)), y, mark.symbol, { color: mark.color, bold: true });
      }
    } else if (tile?.kind === 'wall' && this.board.perspective === 'top') this.fill(frame, corner, tile);
    else if (isHit) frame.text(x, y, '*', HIT);
    else if (this.route.size > 0 && this.route.has(keyOf(cell))) frame.text(x, y, '•', KEY_NAME);
    else if (mark) frame.text(x, y, symbolOn(tile, mark), { color: mark.color, bold: true });
    else if (tile) frame.text(x, y, markOf(tile), tile.isRemembered ? REMEMBERED : { color: tile.color });
  }

  /** Where brackets would cover the neighbours, the cell is shown in inverse. */
  paintCursor(frame: Frame, corner: Point, cell: Point, hasRoom: boolean): void {
    const [x, y] = [corner.x + this.inset.x, corner.y + this.inset.y];
    const look = this.figureAt(cell) ?? tileOn(this.board, cell);
    if (!hasRoom) {
      frame.text(x, y, padEnd(look ? markOf(look) : '', this.size.width), { ...KEY_NAME, inverse: true });
      return;
    }
    frame.text(x - 1, y, '[', KEY_NAME);
    frame.text(x + (look ? textWidth(markOf(look)) : 1), y, ']', KEY_NAME);
  }

  private styleOf({ color, isRemembered, isActor, health }: Figure, mark: CellMark | undefined): Style {
    if (isRemembered) return REMEMBERED;
    if (mark?.isTinted) return { color: mark.color, bold: true, inverse: true };
    const bold = isActor || health !== undefined || this.board.perspective === 'side';
    return { color, bold, inverse: this.hasParty && isActor === true };
  }

  /** A wall that has its own character, such as water, is drawn with that character. */
  private fill(frame: Frame, corner: Point, { char, color, isRemembered }: Tile): void {
    const texture = WALL_TEXTURES[char]?.[isRemembered ? 1 : 0] ?? char;
    const text = texture.repeat(Math.floor(this.size.width / Math.max(1, textWidth(texture))));
    for (let row = 0; row < this.size.height; row++) {
      frame.text(corner.x, corner.y + row, text, isRemembered ? DIM : { color });
    }
  }
}
