import type { Panel } from '../../game/scene/scene.js';
import type { Frame } from '../frame.js';
import { DIM, panel } from '../widgets.js';
import { panelBlocks, titleOf } from './rows.js';
import { drawLines, type Line } from './spans.js';

/** The columns that a box's border and padding take. */
export const BOX_MARGINS = 4;

interface Section {
  readonly panel: Panel;
  /** The lines of each row. */
  blocks: Line[][];
  /** How many lines the panel is given. */
  height: number;
}

/** Draws a box that shares its top line with the box above. Returns the frame inside the box. */
export function joinedBox(frame: Frame, title: string): Frame {
  const inside = panel(frame, title);
  frame.text(0, 0, '├', DIM);
  frame.text(frame.width - 1, 0, '┤', DIM);
  return inside;
}

/** The rows that panels take with their borders. */
export function sidebarHeight(panels: readonly Panel[], width: number): number {
  return panels.reduce((sum, each) => sum + 1 + panelBlocks(each, width - BOX_MARGINS).flat().length, 1);
}

/**
 * Draws panels one under another, and `cards` under them. Short of room, it leaves out the notes and then
 * the small maps, and then cuts the longest panels. `moreKey` is the key that shows them all.
 */
export function drawSidebar(
  frame: Frame,
  panels: readonly Panel[],
  cards: readonly Panel[],
  moreKey: string | undefined,
): void {
  const sections = fit([...panels, ...cards], cards.length, frame.width - BOX_MARGINS, frame.height - 1);
  let y = 0;
  for (const section of sections) {
    const box = frame.part({ y });
    const inside = (y === 0 ? panel : joinedBox)(box, titleOf(section.panel));
    drawLines(inside, linesWithin(section, moreKey));
    y += section.height + 1;
  }
  if (sections.length === 0) panel(frame, '');
}

function fit(panels: readonly Panel[], cardCount: number, width: number, height: number): Section[] {
  const sectionOf = (each: Panel, showsNotes: boolean): Section => {
    const blocks = panelBlocks(each, width, showsNotes);
    return { panel: each, blocks, height: blocks.flat().length };
  };
  let sections = panels.map((each) => sectionOf(each, true));
  const isOver = () => sections.reduce((sum, section) => sum + section.height + 1, 0) > height;

  const firstCard = panels.length - cardCount;
  for (let index = firstCard - 1; index >= 0 && isOver(); index--) {
    sections[index] = sectionOf(panels[index]!, false);
  }
  if (isOver()) {
    const withoutMap = ({ panel: each }: Section) => sectionOf({ ...each, overview: undefined }, false);
    sections = sections.flatMap((section) => {
      if (!section.panel.overview) return section;
      return section.panel.rows.length > 0 ? withoutMap(section) : [];
    });
  }
  while (isOver() && sections.length > 0) {
    const longest = sections.reduce((most, section) => (section.height >= most.height ? section : most));
    if (longest.height > 2) longest.height--;
    else sections.splice(Math.max(0, sections.length - 1 - Math.min(cardCount, 1)), 1);
  }
  return sections;
}

/** If the rows do not all fit, the last line counts the rest. */
function linesWithin({ blocks, height }: Section, moreKey: string | undefined): Line[] {
  if (blocks.flat().length <= height) return blocks.flat();
  const lines: Line[] = [];
  let hidden = 0;
  for (const block of blocks) {
    if (lines.length + block.length >= height) hidden++;
    lines.push(...block);
  }
  const text = `and ${hidden} more${moreKey ? `; ${moreKey} shows all` : ''}`;
  return [...lines.slice(0, height - 1), [{ text, style: DIM }]];
}
