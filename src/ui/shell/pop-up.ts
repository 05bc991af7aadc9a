import type { Action, Panel, Row } from '../../game/scene/scene.js';
import { textWidth } from '../../text/width.js';
import { aimLine, drawFooter } from '../draw/footer.js';
import { overviewLines } from '../draw/overview.js';
import { RowLayout, titleOf } from '../draw/rows.js';
import { BOX_MARGINS } from '../draw/sidebar.js';
import { drawLines, gap, type Line, textOf } from '../draw/spans.js';
import type { Frame } from '../frame.js';
import { Menu } from '../menu.js';
import type { Key } from '../screen.js';
import { clamp, HEADING, KEY_NAME, type KeyHint, popUp, SELECTED } from '../widgets.js';
import type { Page, Pop } from './stack.js';

const WIDEST = 96;
const NARROWEST = 24;
/** For `> 1 `. */
const GUTTER = 4;

const MENU_HINTS: readonly KeyHint[] = [
  ['↑↓', 'choose'],
  ['Enter', 'confirm'],
  ['1-9', 'choose at once'],
  ['Esc', 'back'],
];
const SCROLL_HINT: KeyHint = ['↑↓ PgUp PgDn', 'scroll'];

/** A panel over the page: a menu if its rows have actions, and else a sheet. Its result is the chosen action. */
export class PopUp implements Page {
  readonly isOverlay = true;
  private readonly menu: Menu<Row>;
  private firstLine = 0;
  private pageHeight = 1;
  private followsSelection = true;

  constructor(
    private readonly panel: Panel,
    private readonly pop: Pop<Action | undefined>,
  ) {
    this.menu = new Menu(panel.rows.filter(({ action }) => action));
    const usable = this.menu.items.findIndex(({ action }) => action?.intent);
    const marked = this.menu.items.findIndex(({ isSelected }) => isSelected);
    this.menu.index = marked >= 0 ? marked : Math.max(0, usable);
  }

  press(key: Key): void {
    const { menu } = this;
    const pages = key === 'pagedown' ? 1 : key === 'pageup' ? -1 : 0;
    this.followsSelection = pages === 0;
    if (pages !== 0) this.firstLine += pages * Math.max(1, this.pageHeight - 1);
    else if (menu.selected) this.pressInMenu(key);
    else if (key === 'up' || key === 'down') this.firstLine += key === 'up' ? -1 : 1;
    else this.pop(undefined);
  }

  draw(frame: Frame): void {
    const { panel, menu } = this;
    const area = frame.part({ height: frame.height - 2 });
    const layout = new RowLayout(
      panel.rows.map((row) => ({ ...row, isSelected: !menu.selected && !!row.isSelected })),
    );
    const gutter = menu.selected ? GUTTER : 0;
    const most = Math.min(WIDEST, area.width - BOX_MARGINS);
    const map = panel.overview ? overviewLines(panel.overview, most) : [];
    const wanted = [NARROWEST, gutter + layout.fullWidth, textWidth(titleOf(panel)) + 2, map[0]?.length ?? 0];
    const width = Math.min(most, Math.max(...wanted));

    const lines = [...map];
    let selection: readonly [first: number, end: number] | undefined;
    for (const row of panel.rows) {
      const block = menu.selected ? this.menuLines(layout, row, width) : layout.linesOf(row, width);
      // The rows before the first choice are a heading, and scroll into view with that choice.
      if (row === menu.selected)
        selection = [menu.index === 0 ? 0 : lines.length, lines.length + block.length];
      lines.push(...block);
    }
    const inside = popUp(area, titleOf(panel), width, lines.length);
    this.pageHeight = inside.height;
    if (selection && this.followsSelection) {
      this.firstLine = clamp(this.firstLine, selection[1] - inside.height, selection[0]);
    }
    const hiddenLines = lines.length - inside.height;
    this.firstLine = clamp(this.firstLine, 0, hiddenLines);
    drawLines(inside, lines.slice(this.firstLine));

    const border = (area.width + width) / 2 + 1;
    if (this.firstLine > 0) area.text(Math.floor(border), 1, '↑', HEADING);
    if (this.firstLine < hiddenLines) area.text(Math.floor(border), area.height - 2, '↓', HEADING);
    this.drawFooter(frame, hiddenLines > 0);
  }

  private pressInMenu(key: Key): void {
    const { menu } = this;
    const own = menu.items.findIndex(({ action }) => action?.keys?.includes(key));
    const shortcut = own >= 0 ? own : /^[1-9]$/.test(key) ? Number(key) - 1 : -1;
    if (menu.items[shortcut]) menu.index = shortcut;
    if (menu.items[shortcut] || key === 'enter' || key === ' ') {
      if (menu.selected?.action?.intent) this.pop(menu.selected.action);
    } else if (key === 'escape' || key === 'q') this.pop(undefined);
    else menu.press(key);
  }

  private menuLines(layout: RowLayout, row: Row, width: number): Line[] {
    const index = this.menu.items.indexOf(row);
    const plain: Row = {
      ...row,
      isSelected: false,
      ...(row.action && !row.action.intent && { tone: 'dim' }),
    };
    // An item that cannot be chosen is indented like the choices. Plain text is a heading.
    if (index < 0 && row.look)
      return layout.linesOf(plain, width - GUTTER).map((line) => [gap(GUTTER), ...line]);
    if (index < 0) return layout.linesOf(plain, width);
    const isSelected = row === this.menu.selected;
    const lead = `${isSelected ? '>' : ' '} ${index < 9 ? index + 1 : ' '} `;
    return layout.linesOf(plain, width - GUTTER).map((line, number) => {
      if (number > 0) return [gap(GUTTER), ...line];
      const whole = [{ text: lead, style: KEY_NAME }, ...line];
      return isSelected ? highlighted(whole, width) : whole;
    });
  }

  private drawFooter(frame: Frame, scrolls: boolean): void {
    const action = this.menu.selected?.action;
    const status = action?.preview || action?.warning ? aimLine(action) : [{ text: ' ' }];
    const sheetHints: KeyHint[] = [...(scrolls ? [SCROLL_HINT] : []), ['Esc', 'back']];
    drawFooter(frame, status, action ? MENU_HINTS : sheetHints);
  }
}

export function highlighted(line: Line, width: number): Line {
  const text = textOf(line);
  return [{ text: text + gap(width - textWidth(text)).text, style: SELECTED }];
}
