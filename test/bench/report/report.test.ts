import { describe, expect, it } from 'vitest';
import { ROOT, read } from '../../support/programs.js';
import { bytesAllocatedBy } from '../garbage.js';
import { chart } from './chart.js';
import { withFigures } from './page.js';
import { tablesOf } from './tables.js';

function heat(workload, size, times) {
  const results = Object.entries(times).map(([name, time]) => [
    name,
    { time, spread: 0.1, bytesPerEntity: 401 },
  ]);
  return { workload, size, results: new Map(results) };
}

const report = {
  size: 2000,
  contests: [],
  profiles: new Map(),
  longGames: [],
  heats: [
    heat('collide', 1000, { 'bare arrays': 10, Undercroft: 90, bitecs: 60, piecs: 45 }),
    heat('collide', 2000, { 'bare arrays': 10, Undercroft: 14, koota: 140 }),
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
  it('compares each size with the better peer, or with bare arrays if no peer has run', () => {
    expect(tablesOf(report)[0]).toMatch(
      /1,000 entities.*2,000 entities.*collide +\| +90.0 ns, 2.00x \| 14.0 ns, 1.40x bare \|\n$/s,
    );
  });

  it('has a table of all contenders at the main size', () => {
    expect(tablesOf(report)[1]).toMatch(
      /2,000 entities.*10.0 ns ±10%.*Undercroft +\| +1.40x ±10% \| +3.00x ±10% \| +401/s,
    );
  });

  it('has a table for each group of contests, in microseconds', () => {
    const contests = [{ ...heat('sight', 0, { 'rot.js': 9000, Undercroft: 1500 }), table: 'Maps' }];
    expect(tablesOf({ ...report, contests }).at(-1)).toMatch(
      /Maps, µs \| Undercroft \| +rot.js.*sight +\| +1.50 ±10% \| 9.00/s,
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
