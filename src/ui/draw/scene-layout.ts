import type { Board, Panel, Scene } from '../../game/scene/scene.js';
import { textWidth, wrap } from '../../text/width.js';
import type { Frame } from '../frame.js';
import { Log } from '../log.js';
import type { PlayedLine } from '../play/display.js';
import { clamp, HEADING, type KeyHint, panel, popUp } from '../widgets.js';
import { drawFooter, drawStatus, hintLine } from './footer.js';
import { panelBlocks, RowLayout, titleOf } from './rows.js';
import { BOX_MARGINS, drawSidebar, joinedBox, sidebarHeight } from './sidebar.js';
import { drawLines, type Line, TONES, textOf, widest } from './spans.js';
import { Viewport } from './viewport.js';

/** What is shown with a Scene. */
export interface PlayerHost {
  readonly status: Line;
  /** The last two always show. */
  readonly hints: readonly KeyHint[];
  readonly isRealTime: boolean;
  /** A real-time game is running, so only urgent messages may cover the board. */
  readonly isRunning: boolean;
  /** How long the scene has been held, in milliseconds. */
  readonly heldFor: number;
  /** The key that shows the panels in full. */
  readonly moreKey?: string | undefined;
}

const BLINK_MS = 150;
const FOOTER_HEIGHT = 2;
const NARROWEST_SIDEBAR = 24;
/** The columns that the map's box takes. */
const MAP_MARGINS = 3;
/** The log's height with its borders, when one more row would hide a part of the board. */
const SQUEEZED_LOG_HEIGHT = 3;
/** In a large window. */
const USUAL_SIDEBAR = 50;
/** The log's height includes its borders. */
const LEAST_LOG_HEIGHT = 6;
const MOST_LOG_HEIGHT = 13;
/** The rows of a sidebar that are kept for what the cursor is on. */
const CARD_ROOM = 6;

/** Puts the parts of any Scene on a screen of any size. */
export class SceneLayout {
  readonly log = new Log();
  /** The player has pressed no key since the last lines of the log came. */
  hasNews = false;
  private readonly viewport = new Viewport();
  /** The largest size that the panels have needed. The size never shrinks, so that the map stays in place. */
  private readonly needs = { width: 0, height: 0, atWidth: 0 };
  private hasLog = false;

  addToLog(lines: readonly PlayedLine[], isNewTurn: boolean): void {
    if (isNewTurn) this.log.startTurn();
    for (const { text, tone, step } of lines) this.log.add(text, TONES[tone], step);
    this.hasNews = lines.length > 0;
    this.hasLog ||= this.hasNews;
  }

  /** Whether a screen of this height has rows to spare for the log. */
  showsLog({ perspective, bounds }: Board, height: number): boolean {
    return perspective === 'top' || height - bounds.height - FOOTER_HEIGHT >= 3;
  }

  draw(frame: Frame, scene: Scene, around: PlayerHost): void {
    // The map should not jump when the first news comes: where there is health there will be some, and in
    // real time a jump could cost the game.
    this.hasLog ||= scene.board.figures.some(({ health }) => health);
    this.hasLog ||= around.isRealTime && scene.board.perspective === 'top';
    // The ending waits until the last hold is over.
    const shown = scene.hold ? { ...scene, ending: undefined } : scene;
    if (scene.board.perspective === 'side') this.drawSideView(frame, shown, around);
    else this.drawTopView(frame, shown, around);
  }

  private drawTopView(frame: Frame, scene: Scene, around: PlayerHost): void {
    const { board, ending, examined } = scene;
    const body = frame.part({ height: frame.height - FOOTER_HEIGHT });
    const panels = ending?.rows.length ? [ending] : scene.panels;
    const besideBoard = frame.width - 2 * board.bounds.width - MAP_MARGINS;
    const sideWidth = this.sidebarWidth(panels, frame.width, besideBoard);
    const mapWidth = body.width - sideWidth;

    const usualLog = Math.max(LEAST_LOG_HEIGHT, body.height >> 2);
    const belowBoard = body.height - board.bounds.height - 1;
    // In real time there is no chance to scroll, so the log gives way to the board.
    const givesWay = around.isRealTime && belowBoard >= SQUEEZED_LOG_HEIGHT;
    const logHeight = !this.hasLog ? 1 : givesWay ? Math.min(usualLog, belowBoard) : usualLog;
    const tallest = body.height - logHeight + 1;
    const wanted = this.viewport.measure(board, { width: mapWidth - 2, height: tallest - 2 }).height + 2;
    // The log is easier to read at full width, so the log takes that width if the panels can spare the rows.
    const canSpareRows = this.hasLog && sideWidth > 0 && this.needs.height + CARD_ROOM <= tallest;
    const least = Math.max(
      canSpareRows ? this.needs.height + CARD_ROOM : 0,
      body.height - MOST_LOG_HEIGHT,
      body.height >> 1,
    );
    const mapHeight = this.hasLog ? Math.min(tallest, Math.max(wanted, least)) : body.height;

    // The log also takes the full width until the next key, if the latest lines would not fit otherwise.
    const isFlooded = this.hasNews && this.log.newsHeight(mapWidth - BOX_MARGINS) >= body.height - mapHeight;
    const cutsEnding = ending !== undefined && sidebarHeight(panels, sideWidth) > mapHeight;
    const isLogWide = canSpareRows || (isFlooded && sideWidth > 0 && !cutsEnding && !around.isRunning);

    const mapBox = body.part({ width: mapWidth, height: mapHeight });
    const map = mapBox.part({ x: 1, y: 1, width: mapWidth - 2, height: mapHeight - 2 });
    panel(mapBox, board.title);
    this.drawBoard(map, scene, around);
    if (sideWidth > 0) {
      const side = body.part({ x: mapWidth, height: isLogWide ? mapHeight : body.height });
      drawSidebar(side, panels, isLogWide && !canSpareRows ? [] : examined, around.moreKey);
    }
    if (this.hasLog) {
      const logBox = body.part({ y: mapHeight - 1, width: isLogWide ? body.width : mapWidth });
      const inside = joinedBox(logBox, 'Log');
      if (isLogWide) logBox.text(mapWidth - 1, 0, '┴┴', TONES.dim);
      this.log.draw(inside, logBox);
    }
    this.viewport.drawScrollMarks(mapBox, board);
    if (sideWidth === 0 && examined[0]) drawBox(this.halfAwayFromCentre(map, board), examined[0]);
    drawFooter(frame, around.status, around.hints, 2);
  }

  /** The board has no border, and gets its rows first. The rest takes the remaining rows, or covers the board. */
  private drawSideView(frame: Frame, scene: Scene, around: PlayerHost): void {
    const { board, ending, panels, examined } = scene;
    const { status, hints, isRunning } = around;
    const spareColumns = frame.width - board.bounds.width;
    const sideWidth = spareColumns >= NARROWEST_SIDEBAR ? this.sidebarWidth(panels, frame.width) : 0;
    const stage = frame.part({ width: frame.width - Math.min(sideWidth, spareColumns) });
    const map = stage.part({ height: board.bounds.height });
    this.drawBoard(map, scene, around);
    if (sideWidth > 0) {
      drawSidebar(frame.part({ x: stage.width, height: map.height }), panels, examined, around.moreKey);
    }
    if (ending?.rows.length) drawBox(map, ending);

    const spareRows = frame.height - map.height;
    if (this.hasLog && this.showsLog(board, frame.height)) {
      const logBox = frame.part({ y: map.height, height: spareRows - FOOTER_HEIGHT });
      this.log.draw(panel(logBox, 'Log'), logBox);
    }
    if (spareRows >= FOOTER_HEIGHT) drawFooter(frame, status, hints, 2);
    else if (isRunning && spareRows === 0) this.drawOverPlay(frame, board, status);
    else {
      const room = frame.width - textWidth(textOf(status));
      drawStatus(frame, this.freeRow(frame, board), [...status, ...hintLine(hints, room, 2)]);
    }
  }

  /** A message covers as little of the board as possible, on the side away from the player. */
  private drawOverPlay(frame: Frame, board: Board, status: Line): void {
    const { left, width } = this.viewport.shown;
    const spare = Math.max(0, frame.width - textWidth(textOf(status)));
    const x = board.centre.x - left < width / 2 ? spare : 0;
    drawLines(frame.part({ x, y: this.freeRow(frame, board) }), [status]);
  }

  /** The last row, unless the player stands in that row. */
  private freeRow({ height }: Frame, { centre }: Board): number {
    return centre.y - this.viewport.shown.top < height - 1 ? height - 1 : 0;
  }

  private drawBoard(map: Frame, scene: Scene, { heldFor }: PlayerHost): void {
    const { hold, ending } = scene;
    const isBlinkedOut = Math.floor(heldFor / BLINK_MS) % 2 === 1;
    this.viewport.draw(map, scene, isBlinkedOut ? hold?.blinks : undefined);
    // An ending with rows is drawn as a panel. An ending without rows shows only its title.
    const banner = hold?.banner ?? (ending?.rows.length === 0 ? ending.title : undefined);
    if (!banner) return;
    const lines = wrap(banner, map.width - 2 * BOX_MARGINS);
    const area = hold && hold.blinks === undefined ? map : this.halfAwayFromCentre(map, scene.board);
    const inside = popUp(area, '', widest(lines) + BOX_MARGINS, lines.length);
    for (const [y, line] of lines.entries()) inside.centred(y, line, HEADING);
  }

  private sidebarWidth(panels: readonly Panel[], screenWidth: number, room = screenWidth): number {
    const { needs } = this;
    if (panels.length === 0 && needs.width === 0) return 0;
    const widths = panels.map(({ rows, title }) =>
      Math.max(new RowLayout(rows).gaugeWidth, textWidth(title)),
    );
    needs.width = Math.max(needs.width, NARROWEST_SIDEBAR, ...widths.map((width) => width + BOX_MARGINS));
    const usual = Math.min(Math.floor(screenWidth * 0.39), USUAL_SIDEBAR);
    // The sidebar gives up its spare columns, if the whole board then fits.
    const least = room >= needs.width ? Math.min(usual, room) : usual;
    const width = clamp(needs.width, least, Math.floor(screenWidth * 0.47));
    if (needs.atWidth !== width) Object.assign(needs, { height: 0, atWidth: width });
    needs.height = Math.max(needs.height, sidebarHeight(panels, width));
    return width;
  }

  private isCentreHigh({ centre }: Board): boolean {
    const { top, height } = this.viewport.shown;
    return centre.y - top < height / 2;
  }

  private halfAwayFromCentre(map: Frame, board: Board): Frame {
    const half = map.height >> 1;
    return map.part(this.isCentreHigh(board) ? { y: map.height - half } : { height: half });
  }
}

/** A panel in the middle of a frame, as large as it needs. */
function drawBox(frame: Frame, content: Panel): void {
  const title = titleOf(content);
  const wanted = Math.max(new RowLayout(content.rows).fullWidth, textWidth(title) + 2);
  const width = Math.min(wanted, frame.width - BOX_MARGINS);
  const lines = panelBlocks(content, width).flat();
  drawLines(popUp(frame, title, width, lines.length), lines);
}
