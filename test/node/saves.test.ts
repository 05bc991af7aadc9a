import { spawnSync } from 'node:child_process';
import fs, { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { orThrow } from '../../src/content/problems.js';
import { mania } from '../../src/games/mania/definition.js';
import { writeAtomically } from '../../src/node/saves/atomic-write.js';
import { Autosave } from '../../src/node/saves/autosave.js';
import { fileStorage } from '../../src/node/saves/file-storage.js';
import { savesFolder, userSaves } from '../../src/node/saves/user-saves.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave, writeSave } from '../../src/session/save.js';
import { Session } from '../../src/session/session.js';
import { folder, read } from '../support/programs.js';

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

/** A game as `play` starts it, in the present saves folder. */
function startGame({ seed = 1, canDefer = false, plugins = [] } = {}) {
  const rules = rulesFor(mania, { plugins });
  const files = [{ path: 'map.json', text: '{"entities":[{"type":"player","x":0,"y":0}]}' }];
  const level = orThrow((problems) => mania.readLevel(files, rules, problems));
  const session = Session.start(mania, { rules, files, level, seed, options: { mode: 'standard' } });
  const notices = [];
  const autosave = new Autosave(mania, rules, { paths: [], canDefer, notify: (text) => notices.push(text) });
  autosave.watch(session, false);
  const act = (times = 1) => {
    for (let step = 0; step < times; step++) session.step('move right');
    return writeSave(session);
  };
  return { session, autosave, notices, act };
}

describe('autosave', () => {
  const useNewFolder = () => vi.stubEnv('XDG_DATA_HOME', folder());
  const stored = () =>
    Object.fromEntries(
      userSaves()
        .list()
        .map((name) => [name, userSaves().read(name)]),
    );

  it('keeps both of two games that run at once, however long they take turns', () => {
    useNewFolder();
    const first = startGame();
    const early = first.act(3);
    const second = startGame({ seed: 2 });
    for (let turn = 0; turn < 12; turn++) for (const game of [second, first]) game.act();
    expect(stored()).toEqual({
      'auto-mania': writeSave(second.session),
      'auto-mania-2': writeSave(first.session),
      'auto-mania-previous-1': early,
    });
    fs.utimesSync(join(savesFolder(), 'auto-mania.json'), 1, 1);
    expect(startGame().autosave.unfinished.setup.seed).toBe(1);
  });

  it('does not replace a sound save with one that will not open', () => {
    useNewFolder();
    const spoil = ({ addCommand, components }) =>
      addCommand({
        name: 'spoil',
        run: (world) => world.add(world.root, components.SpawnOnDeath, { entity: 'nobody' }),
      });
    const { session, autosave, notices, act } = startGame({ plugins: [spoil] });
    const sound = act();
    session.step('spoil');
    expect(stored()).toEqual({ 'auto-mania': sound });
    expect([autosave.savedAs, notices]).toEqual([undefined, [expect.stringContaining('"nobody"')]]);
  });

  it('writes the last sound step after a failure, even one that cannot be undone', () => {
    useNewFolder();
    let isBroken = false;
    const fragile = ({ addSystem }) => {
      const [phase, [first]] = Object.entries(mania.phases)[0];
      const run = () => {
        if (isBroken) throw new Error('boom');
      };
      addSystem({ name: 'Fragile', phase, after: first.name, run });
    };
    const { autosave, act } = startGame({ plugins: [fragile], canDefer: true });
    const fifth = act(5);
    isBroken = true;
    expect(act).toThrow('boom');
    autosave.flush();
    expect(stored()).toEqual({ 'auto-mania': fifth });
  });

  it('leaves the old game in its slot while the disk is full, and sets it aside afterwards', () => {
    useNewFolder();
    const old = startGame().act(3);
    const { notices, act } = startGame({ seed: 2 });
    vi.spyOn(fs, 'writeFileSync').mockImplementationOnce(() => {
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
    syncBuiltinESMExports();
    act();
    expect([stored(), notices]).toEqual([{ 'auto-mania': old }, [expect.stringContaining('disk is full')]]);
    const latest = act();
    expect(stored()).toEqual({ 'auto-mania': latest, 'auto-mania-previous-1': old });
  });
});

it.each(['entity', 'type'])('a save is damaged if an %s lacks a required component', (kind) => {
  vi.stubEnv('XDG_DATA_HOME', folder());
  const { session } = startGame();
  const save = JSON.parse(writeSave(session));
  const player = save.state.world.entities.find(({ type }) => type === 'player');
  delete (kind === 'entity' ? player.components : save.content.entities.player).Health;
  expect(() => readSave(JSON.stringify(save), 's', mania, session.setup.rules)).toThrow(
    /s is damaged: .* Health/,
  );
});
