import { figure, whole } from '../../../src/bench/figures.js';
import { BARE, OURS } from '../contenders.js';
import { type Heat, mainHeats, type Report } from './report.js';

const COLUMNS = 2;
const PANEL = { width: 430, height: 290, label: 160, bars: 215, row: 20 };
const MARGIN = { side: 16, top: 64 };
/** Bars are to scale up to this many times our own; a longer one is cut, so that the rest stay legible. */
const LONGEST = 6;

const STYLE = `
  text { font: 12px system-ui, sans-serif; fill: #1f2328 }
  .title { font-size: 15px; font-weight: 600 } .strong { font-weight: 600 } .note { fill: #59636e }
  .page { fill: #fff } .bar { fill: #afb8c1 } .ours { fill: #0969da } .cut { stroke: #fff; stroke-width: 3 }
  @media (prefers-color-scheme: dark) {
    text { fill: #f0f6fc } .note { fill: #9198a1 }
    .page { fill: #0d1117 } .bar { fill: #59636e } .ours { fill: #4493f8 } .cut { stroke: #0d1117 }
  }`;

function bar(name: string, ratio: number, share: number, y: number): string {
  const length = Math.max(1, Math.round(PANEL.bars * Math.min(1, share)));
  const end = PANEL.label + length;
  const weight = name === OURS ? ' class="strong"' : '';
  return [
    `<text x="${PANEL.label - 8}" y="${y + 11}" text-anchor="end"${weight}>${name}</text>`,
    `<rect class="${name.startsWith(OURS) ? 'ours' : 'bar'}" x="${PANEL.label}" y="${y}" width="${length}" height="14"/>`,
    share > 1 ? `<path class="cut" d="M${end - 16} ${y + 15}l6 -16"/>` : '',
    `<text x="${end + 6}" y="${y + 11}"${weight}>${figure(ratio)}x</text>`,
  ].join('');
}

function panel({ workload, results }: Heat, index: number): string {
  const times = [...results].map(([name, { time }]) => ({ name, time })).sort((a, b) => a.time - b.time);
  const fullLength = Math.min(times.at(-1).time, results.get(OURS).time * LONGEST);
  const bars = times.map(({ name, time }, row) => {
    return bar(name, time / results.get(BARE).time, time / fullLength, 12 + row * PANEL.row);
  });
  const x = MARGIN.side + (index % COLUMNS) * PANEL.width;
  const y = MARGIN.top + 16 + Math.floor(index / COLUMNS) * PANEL.height;
  const title = `<text class="title" x="${PANEL.label}">${workload}</text>`;
  return [`<g transform="translate(${x} ${y})">`, title, ...bars, '</g>'].join('\n');
}

/** An SVG with a panel for each workload: every contender's time as a multiple of bare arrays. */
export function chart(report: Report): string {
  const heats = mainHeats(report);
  const width = 2 * MARGIN.side + COLUMNS * PANEL.width;
  const height = MARGIN.top + Math.ceil(heats.length / COLUMNS) * PANEL.height;
  const title = `Time as a multiple of bare typed arrays, ${whole(report.size)} entities`;
  const note = 'Shorter is faster. Each panel has its own scale, and a broken bar runs off it.';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img">`,
    `<title>${title}</title>`,
    `<style>${STYLE}\n</style>`,
    `<rect class="page" width="${width}" height="${height}"/>`,
    `<text class="title" x="${MARGIN.side}" y="26">${title}</text>`,
    `<text class="note" x="${MARGIN.side}" y="44">${note}</text>`,
    ...heats.map(panel),
    '</svg>\n',
  ].join('\n');
}
