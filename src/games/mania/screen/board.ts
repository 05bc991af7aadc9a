import type { World } from '../../../engine/ecs/world.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import { textWidth, wrap } from '../../../text/width.js';
import type { Frame } from '../../../ui/frame.js';
import type { Log } from '../../../ui/log.js';
import { clamp, DIM, HEADING, healthBar, panel, popUp } from '../../../ui/widgets.js';
import { Health } from '../components/index.js';
import { clockOf, playerOf } from '../entities.js';
import type { ManiaGame } from '../game.js';
import { buildablesOf } from '../state.js';
import { CELL_WIDTH, drawMap, extentOf, type Mark, markOf } from '../text/marks.js';
import { goalLines, healthText, legendOf, packLines, potionText } from '../text/sheets.js';

const SIDE_WIDTH = 31;
const BORDERS = 2;
const BAR_WIDTH = 16;

/** The map and the log, with the panels beside them. */
export function drawBoard(frame: Frame, game: ManiaGame, focus: Point, log: Log): void {
  const width = frame.width - SIDE_WIDTH;
  const logHeight = clamp(Math.floor(frame.height / 3), 5, 14);
  const mapFrame = frame.part({ width, height: frame.height - logHeight });
  const { dungeon, modeName } = game.conditions;
  const shown = drawMap(panel(mapFrame, `${dungeon.name} (${modeName})`), game, focus);
  drawScrollMarks(mapFrame, shown, extentOf(game, focus));
  const logFrame = frame.part({ y: mapFrame.height, width });
  log.draw(panel(logFrame, 'Log'), logFrame);
  drawPanels(frame.part({ x: width }), game);
}

/** An arrow on each side of the border beyond which the map goes on. */
function drawScrollMarks(border: Frame, shown: Bounds, whole: Bounds): void {
  const [right, bottom] = [border.width - 1, border.height - 1];
  if (shown.left > whole.left) border.text(0, bottom >> 1, '←', HEADING);
  if (shown.left + shown.width < whole.left + whole.width) border.text(right, bottom >> 1, '→', HEADING);
  if (shown.top > whole.top) border.text(right - 2, 0, '↑', HEADING);
  if (shown.top + shown.height < whole.top + whole.height) border.text(right - 2, bottom, '↓', HEADING);
}

function drawPanels(side: Frame, { world, conditions }: ManiaGame): void {
  let y = 0;
  const next = (title: string, rows: number) => {
    const inside = panel(side.part({ y, height: rows + BORDERS }), title);
    y += rows + BORDERS;
    return inside;
  };
  const potion = potionText(world);
  drawHealth(next(`Health, tick ${clockOf(world)}`, potion ? 2 : 1), world, potion);

  const goals = goalLines(world, conditions.dungeon.goal);
  drawRows(next('Goals', Math.min(goals.length, side.height >> 2)), goals, (row, { text, isMet }) => {
    row.text(0, 0, text, isMet ? { color: 'green' } : {});
  });

  const ready = buildablesOf(world).join(', ');
  const readyLines = wrap(ready || 'nothing yet', SIDE_WIDTH - 2 * BORDERS).slice(0, 2);
  const packRows = side.height - y - readyLines.length - 2 * BORDERS;
  drawRows(next('Inventory', packRows), packLines(world), (row, { item, label }) => {
    const { text, style } = markOf(world, item);
    row.text(row.text(0, 0, text, style) + 1, 0, label);
  });
  drawRows(next('Can build', readyLines.length), readyLines, (row, text) => {
    row.text(0, 0, text, ready ? { color: 'green' } : DIM);
  });
}

function drawHealth(frame: Frame, world: World, potion: string): void {
  const { current, max } = world.values(playerOf(world), Health)!;
  frame.text(healthBar(frame, { x: 0, y: 0 }, BAR_WIDTH, current, max) + 1, 0, healthText(world));
  frame.text(0, 1, potion, { color: 'magenta' });
}

/** A row for each entry. If they do not all fit, the last row counts the rest. */
function drawRows<T>(frame: Frame, entries: readonly T[], draw: (row: Frame, entry: T) => void): void {
  const shown = entries.length > frame.height ? Math.max(0, frame.height - 1) : entries.length;
  entries.slice(0, shown).forEach((entry, y) => void draw(frame.part({ y, height: 1 }), entry));
  if (shown < entries.length) frame.text(0, shown, `and ${entries.length - shown} more; o shows all`, DIM);
}

/** A pop-up with a mark and a name in each row, in as many columns as it takes. */
function drawMarkList(frame: Frame, title: string, entries: readonly (Mark & { name: string })[]): void {
  const rows = clamp(entries.length, 1, frame.height - BORDERS);
  const pitch = Math.max(0, ...entries.map(({ name }) => textWidth(name))) + CELL_WIDTH + 3;
  const inside = popUp(
    frame,
    title,
    Math.max(pitch * Math.ceil(entries.length / rows), title.length + 2),
    rows,
  );
  entries.forEach(({ text, style, name }, index) => {
    const [x, y] = [pitch * Math.floor(index / rows), index % rows];
    inside.text(inside.text(x, y, text, style) + 1, y, name);
  });
}

export function drawLegend(frame: Frame, { world }: ManiaGame): void {
  drawMarkList(frame, 'Marks on this map', legendOf(world));
}

/** The goals and the inventory in full, for when their panels are too small. */
export function drawOverview(frame: Frame, { world, conditions }: ManiaGame): void {
  const goals = goalLines(world, conditions.dungeon.goal).map(({ text }) => ({
    text: '',
    style: {},
    name: text,
  }));
  const items = packLines(world).map(({ item, label }) => ({ ...markOf(world, item), name: label }));
  drawMarkList(frame, 'Goals and inventory', [...goals, ...items]);
}
