import { spawnSync } from 'node:child_process';
import fs, { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { orThrow } from '../../src/content/problems.js';
import { mania } from '../../src/games/mania/definition.js';
import { writeAtomically } from '../../src/node/saves/atomic-write.js';
import { fileStorage } from '../../src/node/saves/file-storage.js';
import { PlayHost } from '../../src/node/saves/play-host.js';
import { allSaves, projectAutosaves, projectSaves, savesFolder } from '../../src/node/saves/user-saves.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave, writeSave } from '../../src/session/save.js';
import { folder, ROOT, read } from '../support/programs.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

describe('writing a file', () => {
  it('keeps its mode, and leaves a read-only one alone', () => {
    const path = join(folder({ a: 'old' }), 'a');
    chmodSync(path, 0o666);
    writeAtomically(path, 'new');
    expect(statSync(path).mode & 0o777).toBe(0o666);
    chmodSync(path, 0o444);
    expect(() => writeAtomically(path, 'newer')).toThrow('it is read-only');
    expect(read(path)).toBe('new');
  });

  it('goes through links to a file that is not there yet', () => {
    const root = folder();
    symlinkSync('b', join(root, 'a'));
    symlinkSync('c', join(root, 'b'));
    writeAtomically(join(root, 'a'), 'new');
    expect([lstatSync(join(root, 'a')).isSymbolicLink(), read(root, 'c')]).toEqual([true, 'new']);
  });

  it('removes the draft of a killed writer, and no other file', () => {
    const { pid } = spawnSync(process.execPath, ['--version']);
    const kept = [`a.${process.ppid}.tmp`, `b.${pid}.tmp`];
    const root = folder(Object.fromEntries([...kept, `a.${pid}.tmp`].map((name) => [name, ''])));
    writeAtomically(join(root, 'a'), 'new');
    expect(readdirSync(root).sort()).toEqual(['a', ...kept]);
  });
});

describe('the saves folder', () => {
  it('is never relative', () => {
    vi.stubEnv('XDG_DATA_HOME', '');
    const usual = savesFolder();
    vi.stubEnv('XDG_DATA_HOME', 'here');
    expect(savesFolder()).toBe(usual);
  });

  it("takes no device's name on Windows", () => {
    const storage = fileStorage(folder());
    storage.write('con', 'text');
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    expect(() => storage.write('Con', 'text')).toThrow('device');
    storage.write('conan', 'text');
    expect(storage.list()).toEqual(['con', 'conan']);
  });
});

const slotsOf = () => projectAutosaves('mania', 'auto-mania', 'auto-mania');
const stateIn = (save) => JSON.parse(save).state;
const stored = () =>
  Object.fromEntries(
    slotsOf()
      .list()
      .map(({ name, text }) => [name, stateIn(text)]),
  );

/** A game as `play` starts it, in the present saves folder. */
function startGame({ isOnScreen = false, plugins = [] } = {}) {
  const rules = rulesFor(mania, { plugins });
  const files = [{ path: 'map.json', text: '{"entities":[{"type":"player","x":0,"y":0}]}' }];
  const level = orThrow((problems) => mania.level.read(files, rules, problems));
  const host = new PlayHost(mania, { rules, files, level, seed: 1 }, undefined, isOnScreen);
  host.slots = slotsOf();
  const session = host.begin({ mode: 'standard' });
  const act = (times = 1) => {
    for (let step = 0; step < times; step++) session.step('move right');
    return stateIn(writeSave(session));
  };
  return { session, host, act };
}

describe('autosave in the terminal', () => {
  beforeEach(() => void vi.stubEnv('XDG_DATA_HOME', folder()));

  it('keeps both of two tries that run at once, however long they take turns', () => {
    const [first, second] = [startGame(), startGame()];
    first.act(3);
    for (let turn = 0; turn < 12; turn++) for (const game of [second, first]) game.act();
    expect(stored()).toEqual({ 'auto-mania': first.act(0), 'auto-mania-2': second.act(0) });
  });

  it('does not replace a sound save with one that will not open', () => {
    const spoil = ({ addCommand, components }) =>
      addCommand({
        name: 'spoil',
        run: (world) => world.add(world.root, components.SpawnOnDeath, { entity: 'nobody' }),
      });
    const { session, host, act } = startGame({ plugins: [spoil] });
    const sound = act();
    session.step('spoil');
    expect(stored()).toEqual({ 'auto-mania': sound });
    expect([host.autosave.savedAs, host.takeNotices()]).toEqual([
      undefined,
      [expect.stringContaining('"nobody"')],
    ]);
  });

  it('writes the last sound step after a failure, even one that cannot be undone', () => {
    let isBroken = false;
    const fragile = ({ addSystem }) => {
      const [phase, [first]] = Object.entries(mania.phases)[0];
      const run = () => {
        if (isBroken) throw new Error('boom');
      };
      addSystem({ name: 'Fragile', phase, after: first.name, run });
    };
    const { host, act } = startGame({ plugins: [fragile], isOnScreen: true });
    const fifth = act(5);
    isBroken = true;
    expect(act).toThrow('boom');
    host.autosave.flush();
    expect(stored()).toEqual({ 'auto-mania': fifth });
  });

  it('keeps the last try while the disk is full, and replaces it afterwards', () => {
    const old = startGame().act(3);
    const { host, act } = startGame();
    const write = vi.spyOn(fs, 'writeFileSync').mockImplementation(() => {
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
    syncBuiltinESMExports();
    act();
    expect([stored(), host.takeNotices()]).toEqual([
      { 'auto-mania': old },
      [expect.stringContaining('disk is full')],
    ]);
    write.mockRestore();
    syncBuiltinESMExports();
    const latest = act();
    expect(Object.values(stored())).toEqual([latest]);
  });
});

describe('what format version 1 left in the saves folder', () => {
  const old = read(ROOT, 'test/fixtures/v1/mania-save.json');
  const leave = (files) => {
    const inFolder = Object.entries(files).map(([name, text]) => [`undercroft/saves/${name}.json`, text]);
    vi.stubEnv('XDG_DATA_HOME', folder(Object.fromEntries(inFolder)));
  };

  it('a named save is found by each project of its game, and replaced by none', () => {
    leave({ one: old });
    const [first, second] = ['mania-1', 'mania-2'].map((name) => projectSaves('mania', () => name));
    first.write('one', 'new');
    expect([first.read('one'), second.read('one'), second.list()]).toEqual(['new', old, ['one']]);
    expect(projectSaves('kong', () => 'kong').list()).toEqual([]);
    first.write('two', 'only here');
    expect(['one', 'two'].map(allSaves(['mania']).read)).toEqual([old, 'only here']);
  });

  it('autosaves move to their project, and a game that was set aside can still be loaded', () => {
    leave({ 'auto-mania': old, 'auto-mania-2': old, 'auto-mania-previous-1': old, 'auto-mania-3': 'junk' });
    expect(stored()).toEqual({ 'auto-mania': stateIn(old), 'auto-mania-2': stateIn(old) });
    expect(readdirSync(savesFolder()).sort()).toEqual([
      'auto-mania-3.json',
      'auto-mania-previous-1.json',
      'mania',
    ]);
    expect(projectSaves('mania', () => 'mania').read('auto-mania-previous-1')).toBe(old);
  });
});

it('a save is damaged if an entity lacks a required component', () => {
  vi.stubEnv('XDG_DATA_HOME', folder());
  const { session } = startGame();
  const save = JSON.parse(writeSave(session));
  delete save.state.world.entities.find(({ type }) => type === 'player').components.Health;
  expect(() => readSave(JSON.stringify(save), 's', mania, session.setup.rules)).toThrow(
    /s is damaged: .* Health/,
  );
});
