import { describe, expect, it } from 'vitest';
import { ROOT, read } from '../support/programs.js';
import { chart } from './chart.js';
import { bytesAllocatedBy } from './garbage.js';
import { withFigures } from './page.js';
import { timesTables } from './tables.js';
import { judge } from './targets.js';

function heat(workload, size, times) {
  const results = Object.entries(times).map(([name, median]) => [
    name,
    { median, spread: 0.1, bytesPerEntity: 401 },
  ]);
  return { workload, size, results: new Map(results) };
}

const report = {
  size: 2000,
  heats: [
    heat('collide', 1000, { 'bare arrays': 10, Undercroft: 90 }),
    heat('collide', 2000, { 'bare arrays': 10, Undercroft: 14, 'bitecs + Map': 140 }),
    heat('churn', 2000, {
      'bare arrays': 10,
      Undercroft: 30,
      bitecs: 900,
      koota: 150,
      miniplex: 400,
      becsy: 500,
    }),
  ],
};

describe('the report', () => {
  it('judges the targets that were measured, at the largest size', () => {
    expect(judge(report).map(({ subject, measured, isMet }) => [subject, measured, isMet])).toEqual([
      ['collide', '1.40x', true],
      ['collide', '10.0x', false],
      ['churn', '3.00x', false],
      ['churn', '5.00x', true],
      ['memory', '401 bytes', false],
    ]);
  });

  it('has a table for each size, the largest first', () => {
    expect(timesTables(report)).toMatch(
      /2,000 entities.*Undercroft +\| 14.0 ±10% \| 30.0 ±10% \| +401.*1,000 entities/s,
    );
  });

  it('draws a bar for each contender, and marks those that it cuts', () => {
    const svg = chart(report);
    expect(svg.match(/<rect class="(bar|ours)"/g)).toHaveLength(9);
    expect(svg.match(/<path class="cut"/g)).toHaveLength(4);
    expect(svg).toContain('>90.0x<');
  });

  it('rewrites only its own part of the page', () => {
    const page = read(ROOT, 'docs/performance.md');
    const outside = (text) => text.split(/<!-- bench:start -->.*<!-- bench:end -->/s);
    const rewritten = withFigures(withFigures(page, 'first figures\n'), 'second figures\n');
    expect(outside(rewritten)).toEqual(outside(page));
    expect(rewritten).toContain('<!-- bench:start -->\n\nsecond figures\n\n<!-- bench:end -->');
    expect(() => withFigures('# No markers', '')).toThrow('bench:start');
  });

  it('sees garbage, even that which is collected at once', async () => {
    const kept = [];
    const bytes = await bytesAllocatedBy(() => {
      for (let index = 0; index < 2_000_000; index++) kept[0] = { index };
    });
    expect(bytes).toBeGreaterThan(2_000_000 * 16);
  });
});
