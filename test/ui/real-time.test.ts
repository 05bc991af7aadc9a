import { describe, expect, it } from 'vitest';
import {
  characterMap,
  command,
  defineComponent,
  defineGame,
  defineSection,
  field,
  WALL,
} from '../../src/index.js';
import { openShell } from './support.js';

const Runner = defineComponent('Runner');
const Settings = defineSection('settings', field.record({ tickMs: field.int() }));
const CONTENT = `
settings: { tickMs: 90 }
messages: { step: A step. }
entities: { runner: { components: { Runner: {}, Glyph: { char: R } }}, flag: { components: { Glyph: { char: F } } } }`;

const spec = {
  name: 'race',
  components: [Runner],
  sections: [Settings],
  content: [{ path: 'race.yaml', text: CONTENT }],
  player: Runner,
  start(world) {
    world.replaceGrid({ width: 26, height: 18 });
    world.spawnAt(world.prefab('runner'), 0, 0);
    world.spawnAt(world.prefab('flag'), 25, 17);
  },
  commands: {
    back: command({ refuse: () => 'No turning back.', run() {} }),
    run: command({
      run(world, step) {
        world.place(step.actor, world.positionOf(step.actor).x + 1, 0);
        step.say('step');
      },
    }),
  },
  keys: { left: 'back' },
  realTime: { tickMs: (game) => Settings.in(game).tickMs, idle: 'run' },
  phases: {},
  view: { panels: (game) => [{ title: 'Pace', rows: [{ text: `${Settings.in(game).tickMs} ms` }] }] },
};
const race = defineGame(spec);

describe('a game in real time', () => {
  it('goes on when a key is refused', async () => {
    const { shell, host, tick } = await openShell(race);
    for (let count = 0; count < 3; count++) {
      shell.press('left');
      await tick(1);
    }
    const { world, player } = host.session.game;
    expect([shell.tickMs, world.positionOf(player).x]).toEqual([90, 3]);
  });

  it('waits for a key when the next level begins', async () => {
    const level = characterMap({
      legend: { '#': WALL, R: 'runner' },
      files: [{ path: 'tracks.map', text: '#R #\n\n#R  #\n' }],
    });
    const phases = { tick: [{ name: 'Finish', run: (_world, step) => step.end('won') }] };
    const { shell, lines, tick } = await openShell(defineGame({ ...spec, start() {}, level, phases }), {
      flags: { level: '1' },
    });
    shell.press('enter');
    await tick(1);
    shell.press('enter');
    await tick(0);
    expect([shell.tickMs, lines().join('\n')]).toEqual([undefined, expect.stringMatching(/Level 2.*READY/s)]);
  });

  it('takes its pace from an option and from the game as it stands', async () => {
    const tickMs = ({ options, world, player }) => 100 * options.slowness - world.positionOf(player).x;
    const options = { slowness: field.int({ default: 1 }) };
    const quickening = defineGame({ ...spec, options, realTime: { tickMs, idle: 'run' } });
    const { shell, tick } = await openShell(quickening, { flags: { slowness: '2' } });
    shell.press('enter');
    expect(shell.tickMs).toBe(200);
    await tick(3);
    expect(shell.tickMs).toBe(197);
  });

  it('refuses a pace that is no length of time', async () => {
    const { shell } = await openShell(defineGame({ ...spec, realTime: { tickMs: () => 0 } }));
    shell.press('enter');
    expect(() => shell.tickMs).toThrow('realTime.tickMs must give a number above 0, not 0');
  });

  it('waits when it names no idle command, and its systems still run', async () => {
    const runs = [];
    const phases = {
      tick: [{ name: 'Count', run: (world, step) => runs.push(world.positionOf(step.actor).x) }],
    };
    const { shell, tick } = await openShell(defineGame({ ...spec, phases, realTime: { tickMs: 50 } }));
    shell.press('enter');
    await tick(2);
    expect(runs).toEqual([0, 0]);
  });

  it('keeps its whole board in view and in place on 80 x 24, beside a panel and a log', async () => {
    const { shell, emulator, tick } = await openShell(race, { columns: 80, rows: 24 });
    const lines = () =>
      Array.from({ length: 24 }, (_, y) => emulator.buffer.active.getLine(y).translateToString());
    const rowOfFlag = () => lines().findIndex((line) => line.includes('· F'));
    const before = rowOfFlag();
    shell.press('enter');
    await tick(2);
    expect([before, rowOfFlag()]).toEqual([18, 18]);
    expect(lines().join('\n')).toMatch(/90 ms.*A step\./s);
  });
});
