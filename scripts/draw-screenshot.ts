// Plays the start of the built-in adventure on a terminal emulator, and writes its screen as docs/screen.svg.
import { writeFileSync } from 'node:fs';
import { openScreen } from '../test/games/classes/view/open-screen.js';

const CELL = { width: 9, height: 19 };
const MARGIN = 12;
const PAPER = '#14161c';
const INK = '#d5d8df';
const PALETTE = {
  1: '#f0716b',
  2: '#86d17f',
  3: '#ecc863',
  5: '#cf8ee8',
  6: '#67ccd6',
  8: '#737a8c',
  12: '#7aa8ff',
  15: '#ffffff',
};
const MOST_ACTIONS = 200;

/** Lets the bot play until the barbarian has a blow to aim at a goblin. */
async function playToAFight() {
  const screen = await openScreen({ seed: 7 });
  await screen.press('enter', 'Ada', 'enter', 'enter', 'Brom', 'enter', 'enter', 'Cyra', 'enter', 'enter');
  for (let action = 0; action < MOST_ACTIONS; action++) {
    await screen.press('g', '2', 'n');
    if (screen.bottomLine().includes('Attack Goblin')) return screen;
  }
  await screen.close();
  throw new Error('this seed no longer leads to a fight worth showing');
}

function escapeXml(text) {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// Lines and bars are drawn as shapes, since no font fills its cell exactly.
const STROKES = { '─': 'we', '│': 'ns', '┌': 'se', '┐': 'sw', '└': 'ne', '┘': 'nw', '├': 'nse', '┤': 'nsw' };
const ARMS = {
  n: `v${-CELL.height / 2}`,
  s: `v${CELL.height / 2}`,
  w: `h${-CELL.width / 2}`,
  e: `h${CELL.width / 2}`,
};

function drawCell(cell, column, row) {
  const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
  const color = PALETTE[cell.getFgColor()] ?? INK;
  const character = cell.getChars().trim();
  const box = (inset, opacity) => {
    const size = `width="${CELL.width}" height="${CELL.height - 2 * inset}"`;
    return `<rect x="${x}" y="${y + inset}" ${size} fill="${color}" opacity="${opacity}"/>`;
  };
  if (character === '█' || character === '░') return box(4, character === '█' ? 1 : 0.3);
  if (character === '▓') return box(0, 0.45);
  if (character in STROKES) {
    const centre = `M${x + CELL.width / 2} ${y + CELL.height / 2}`;
    return `<path d="${[...STROKES[character]].map((arm) => centre + ARMS[arm]).join('')}" stroke="${color}"/>`;
  }
  const style = `fill="${cell.isInverse() ? PAPER : color}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
  const text =
    character && `<text x="${x + CELL.width / 2}" y="${y + 14}" ${style}>${escapeXml(character)}</text>`;
  return (cell.isInverse() ? box(0, 1) : '') + text;
}

export default async function drawScreenshot() {
  const screen = await playToAFight();
  const { cols, rows } = screen.emulator;
  const drawRow = (row) =>
    Array.from({ length: cols }, (_, column) => drawCell(screen.cell(column, row), column, row));
  const size = `width="${cols * CELL.width + 2 * MARGIN}" height="${rows * CELL.height + 2 * MARGIN}"`;
  const font =
    'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="15" text-anchor="middle"';
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} shape-rendering="crispEdges">`,
    `<rect ${size} fill="${PAPER}"/>`,
    ...Array.from({ length: rows }, (_, row) => drawRow(row).join('')),
    '</svg>\n',
  ];
  await screen.close();
  writeFileSync('docs/screen.svg', lines.join('\n'));
}
