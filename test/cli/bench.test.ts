import { describe, expect, it } from 'vitest';
import { folder, run } from '../support/programs.js';

const MOD = `game: classes
entities:
  hoarder:
    extends: goblin
    components:
      Glyph: { char: H }
      Motion: { whenBlocked: stay }
      Inventory: { startsWith: [{ item: dagger, count: 9 }] }
`;

const bench = (...args) => run('undercroft', ['bench', ...args], { cwd: folder({ 'mod.yaml': MOD }) });

describe('undercroft bench', () => {
  it('prints an element of JSON for each workload', () => {
    const { status, stdout, stderr } = bench('--size', '20', '--json');
    expect([status, stderr]).toEqual([0, '']);
    const rows = JSON.parse(stdout);
    expect(rows.map(({ workload, size }) => `${workload} ${size}`).join()).toBe(
      'collide 20,collide-dense 20,collide-walls 20,turns 20,spawn 20,churn 20,crowd 20,chase 200',
    );
    for (const row of rows) {
      expect(row).toMatchObject({ nsPerOp: expect.any(Number), baselineNsPerOp: expect.any(Number) });
    }
  });

  it("measures a mod's entity, in the workloads that are named", () => {
    const { status, stdout } = bench(
      'crowd',
      'collide-dense',
      '--size',
      '20',
      '--mod',
      'mod.yaml',
      '--entity',
      'hoarder',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^workload .* ratio .*\ncrowd +20 .*x .*\ncollide-dense +20 .*\n\n.*"hoarder"/);
  });

  it.each([
    [['colide'], 2, 'did you mean "collide"?'],
    [['--size', '0'], 2, 'whole number'],
    [['--size', '1e3'], 2, 'whole number'],
    [['--size', '1000001'], 2, '1,000,000'],
    [['--mod', 'mod.yaml'], 2, '--entity'],
    [['turns', '--entity', 'zombie'], 2, 'takes no --entity'],
    [['--entity', 'zombi'], 1, 'did you mean "zombie"?'],
    [['--entity', 'zombie', '--mod', 'missing.yaml'], 1, 'missing.yaml'],
    [['--entity', 'hoarder', '--mod', 'mod.yaml', '--size', '600000'], 2, 'try --size 500000'],
  ])('refuses %j', (args, exitCode, message) => {
    const { status, stdout, stderr } = bench(...args);
    expect([status, stdout]).toEqual([exitCode, '']);
    expect(stderr).toContain(message);
  });
});
