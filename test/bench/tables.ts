import { figure, plusOrMinus, whole } from '../../src/bench/figures.js';
import { CONTENDERS } from './contenders.js';
import { type Heat, mainHeats, type Report } from './report.js';
import { judge } from './targets.js';

function markdown(rows: string[][], isNumeric: (column: number) => boolean): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (isNumeric(column) ? ':' : '-'));
  const pad = (cell: string, column: number) =>
    cell[isNumeric(column) ? 'padStart' : 'padEnd'](widths[column]);
  return [rows[0], rule, ...rows.slice(1)].map((row) => `| ${row.map(pad).join(' | ')} |\n`).join('');
}

/** A row for each contender and a column for each workload, in nanoseconds an operation. */
function timesTable(heats: Heat[]): string {
  const rows = Object.keys(CONTENDERS).flatMap((contender) => {
    const results = heats.map((heat) => heat.results.get(contender));
    if (!results.some(Boolean)) return [];
    const times = results.map((result) =>
      result ? `${figure(result.median)} ${plusOrMinus(result.spread)}` : '',
    );
    const bytes = heats
      .find(({ workload }) => workload === 'collide')
      ?.results.get(contender)?.bytesPerEntity;
    return [[contender, ...times, bytes === undefined ? '' : whole(bytes)]];
  });
  const heading = [`${whole(heats[0].size)} entities`, ...heats.map(({ workload }) => workload), 'bytes'];
  return markdown([heading, ...rows], (column) => column > 0);
}

export function timesTables(report: Report): string {
  const main = mainHeats(report);
  const others = report.heats.filter((heat) => !main.includes(heat));
  const sizes = [...new Set(others.map(({ size }) => size))];
  const groups = [main, ...sizes.map((size) => others.filter((heat) => heat.size === size))];
  return groups.map(timesTable).join('\n');
}

export function targetsTable(report: Report): string {
  const rows = judge(report).map(({ subject, target, measured, isMet }) => {
    return [subject, target, measured, isMet ? 'met' : '**missed**'];
  });
  return markdown([['', 'Target', 'Measured', ''], ...rows], (column) => column === 2);
}

export function profilesTable({ profiles }: Report): string {
  const rows = [...profiles].map(([workload, shares]) => {
    return [workload, [...shares].map(([part, share]) => `${part} ${Math.round(share * 100)}%`).join(', ')];
  });
  return rows.length > 0 ? markdown([['', "Where Undercroft's time goes"], ...rows], () => false) : '';
}
