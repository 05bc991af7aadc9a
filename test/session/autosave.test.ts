import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { InputError } from '../../src/content/problems.js';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { command, field } from '../../src/index.js';
import { Autosave } from '../../src/session/autosave/autosave.js';
import { AutosaveSlots, openSlot } from '../../src/session/autosave/slots.js';
import { record } from '../../src/session/recorder.js';
import { Replay } from '../../src/session/replay.js';
import { readSave, saveTo } from '../../src/session/save.js';
import { Session } from '../../src/session/session.js';
import { memoryStorage } from '../../src/session/storage.js';
import { ENTITIES, hallGame, halls, setupOf } from './support.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const HALL = hallGame();
const hashOf = ({ game }) => hashWorld(game.world);

/** One visit to a game: a tab, or a run in the terminal. */
function visit(storage, definition = HALL, options = {}, today = setupOf(definition)) {
  const slots = new AutosaveSlots(storage, 'auto');
  const enter = (session, origin) => {
    const autosave = new Autosave(slots, session, origin, { onFailure: expect.fail, ...options });
    const play = (times = 1) => {
      for (let step = 0; step < times; step++) session.step('move right');
      return { session, autosave, play };
    };
    return play(0);
  };
  return {
    slots,
    open: (slot) => openSlot(slot, definition, today),
    start: (level, seed = 1) =>
      enter(Session.start(definition, { ...today, seed, options: { level } }), 'new'),
    resume(slot = slots.list()[0]) {
      const resumable = openSlot(slot, definition, today);
      return enter(new Session(definition, resumable), resumable);
    },
  };
}

describe('autosave', () => {
  it('keeps one game for each level, however many there are, and a new try replaces the last', () => {
    const page = visit(memoryStorage(), hallGame({ maps: halls(12) }));
    for (let level = 1; level <= 12; level++) page.start(level).play(2);
    for (let seed = 2; seed < 12; seed++) page.start(5, seed).play();
    expect(page.slots.list()).toHaveLength(12);
    expect(
      page.slots
        .list()
        .map((slot) => page.open(slot).setup.seed)
        .filter((seed) => seed > 1),
    ).toEqual([11]);
  });

  it('does not replace a try until the new try is played', () => {
    const page = visit(memoryStorage());
    const before = hashOf(page.start(1).play(2).session);
    for (let times = 0; times < 3; times++) page.start(1).autosave.keep();
    expect(
      page.slots
        .list()
        .filter(({ isPlayed }) => isPlayed)
        .map(page.open)
        .map(hashOf),
    ).toEqual([before]);
    expect(page.slots.list()).toHaveLength(2);
  });

  it('does not replace a try that an update has left unable to open', () => {
    const storage = memoryStorage();
    const before = hashOf(visit(storage).start(1).play(2).session);
    const fields = { might: field.int() };
    const updated = visit(storage, hallGame({ fields, yaml: ENTITIES.replace('power', 'might') }));
    expect(() => updated.resume()).toThrow(InputError);
    updated.start(1).play();
    const page = visit(storage);
    expect(hashOf(page.open(page.slots.list().find(({ name }) => name === 'auto')))).toBe(before);
  });

  it('does not replace a try at the level that `next` leads to', () => {
    const page = visit(memoryStorage());
    const before = hashOf(page.start(2).play(2).session);
    const game = page.start(1);
    game.session.step('finish');
    game.session.submit('next');
    const after = hashOf(game.play().session);
    expect(game.session.setup.options.level).toBe(2);
    expect(page.slots.list().map(page.open).map(hashOf).sort()).toEqual([before, after].sort());
  });

  it('writes a game again on leaving, if another tab has removed its slot', () => {
    const page = visit(memoryStorage());
    const first = page.start(1).play(2);
    page.start(1).play();
    page.start(2).play();
    first.autosave.flush();
    const slot = page.slots.list().find(({ name }) => name === first.autosave.savedAs);
    expect([page.slots.list().length, hashOf(page.open(slot))]).toEqual([3, hashOf(first.session)]);
  });

  it('waits for a pause in play, but not for ever', () => {
    const page = visit(memoryStorage(), HALL, { delay: { lullMs: 700, longestMs: 5000 } });
    const game = page.start(1);
    const counts = Array.from({ length: 10 }, () => {
      game.play();
      vi.advanceTimersByTime(500);
      return page.slots.list().length;
    });
    expect(counts).toEqual([...Array(9).fill(0), 1]);
  });

  it('holds only the level in play, and never reads the collection again', () => {
    const sizeWith = (count) => {
      const definition = hallGame({ maps: halls(count) });
      const page = visit(memoryStorage(), definition);
      const readLevel = vi.spyOn(definition.level, 'read');
      page.start(2).play();
      const { session } = page.resume().play();
      expect([session.setup.level.length, readLevel.mock.calls]).toEqual([count, []]);
      return page.slots.list()[0].text.length;
    };
    expect(sizeWith(2000)).toBe(sizeWith(3));
  });

  it('goes on in its own map after the author has changed the collection', () => {
    const storage = memoryStorage();
    const before = hashOf(visit(storage).start(3).play(2).session);
    const { session, autosave } = visit(storage, hallGame({ maps: halls(1) })).resume();
    expect([hashOf(session), autosave.journal.recording().split('\n').length]).toEqual([before, 4]);
    expect(HALL.level.titleOf(session.setup.level, session.setup.options)).toBe('Level 3: Hall 3');
  });

  it('keeps the whole recording and undo across many reloads', () => {
    const storage = memoryStorage();
    const start = hashOf(visit(storage).start(1).session);
    visit(storage).start(1).play(3);
    for (let reload = 0; reload < 6; reload++) visit(storage).resume().play(3);
    const { session, autosave } = visit(storage).resume();
    const lines = [];
    record(session, false, (line) => lines.push(line));
    let undone = 0;
    while (session.undo()) undone++;
    expect([undone, hashOf(session)]).toEqual([21, start]);
    for (const [text, steps] of [
      [autosave.journal.recording(), 42],
      [lines.join(''), 21],
    ]) {
      const replay = new Replay(text, 'recording', HALL, session.setup.rules);
      replay.finish();
      expect([replay.stepCount, hashOf(replay.session)]).toEqual([steps, start]);
    }
  });

  it('undoes a walk as one action, after a reload too', () => {
    const storage = memoryStorage();
    const { session } = visit(storage).start(3).play();
    const before = hashOf(session);
    for (const joinsLast of [false, true, true]) session.submit('move right', {}, joinsLast);
    const resumed = visit(storage).resume();
    expect([resumed.session.submit('undo').reply.outcome, hashOf(resumed.session)]).toEqual([
      'replaced',
      before,
    ]);
    const replay = new Replay(resumed.autosave.journal.recording(), 'recording', HALL, session.setup.rules);
    replay.finish();
    expect([replay.stepCount, hashOf(replay.session)]).toEqual([7, before]);
  });

  it('does not undo into a past that an updated game would have played otherwise', () => {
    const storage = memoryStorage();
    const before = hashOf(visit(storage).start(1).play(2).session);
    const commands = { move: command({ doc: 'stay', run() {} }) };
    const { session } = visit(storage, hallGame({ commands })).resume();
    expect([session.undo(), hashOf(session)]).toEqual([false, before]);
  });

  it('stores the game without its journal when there is no room for both', () => {
    const storage = memoryStorage();
    const write = (name, text) => {
      if (text.includes('"journal"')) throw new InputError('full');
      storage.write(name, text);
    };
    const page = visit({ ...storage, write });
    expect(hashOf(page.start(1).play().session)).toBe(hashOf(page.resume().session));
  });

  it('is not replaced by a named save', () => {
    const storage = memoryStorage();
    expect(() => saveTo(storage, 'auto', visit(storage).start(1).play().session)).toThrow('is an autosave');
  });
});

const small = fc.nat(2);
const action = fc.oneof(
  { arbitrary: fc.record({ kind: fc.constant('move'), tab: small, pick: small }), weight: 5 },
  ...['start', 'start', 'save', 'load', 'restart', 'reload', 'reload', 'undo', 'finish'].map((kind) =>
    fc.record({ kind: fc.constant(kind), tab: small, pick: small }),
  ),
);

it('random play of several games in several tabs, on one storage, never loses a game', () => {
  const today = setupOf(HALL);
  const delay = { lullMs: 700, longestMs: 5000 };
  fc.assert(
    fc.property(fc.array(action, { minLength: 30, maxLength: 60 }), (actions) => {
      const storage = memoryStorage();
      const page = visit(storage, HALL, { delay }, today);
      const tabs = [];
      const named = new Map();
      /** The model: each game that must be on offer, with its state and the level that it is a try at. */
      const owed = new Set();
      let seed = 0;
      const stateOf = (loaded) => `${loaded.setup.seed} ${hashOf(loaded)}`;
      const opened = new Map();
      const stateIn = (slot) => {
        if (!opened.has(slot.text)) opened.set(slot.text, stateOf(page.open(slot)));
        return opened.get(slot.text);
      };
      const start = (level) => ({ ...page.start(level, ++seed), game: { tryAt: level }, isNewTry: true });
      const changed = (tab) => {
        if (tab.isNewTry) for (const game of owed) if (game.tryAt === tab.game.tryAt) owed.delete(game);
        // When two tabs have taken up one game, the first to play takes it over, and the other has a copy.
        owed.delete(tab.game);
        tab.game = { tryAt: tab.game.tryAt, state: stateOf(tab.session) };
        tab.isNewTry = false;
        if (tab.session.game.status === 'playing') owed.add(tab.game);
      };

      for (const { kind, tab: index, pick } of actions) {
        tabs[index] ??= start(1);
        const tab = tabs[index];
        const { session } = tab;
        const name = `save${pick}`;
        if (kind === 'start') tabs[index] = start(pick + 1);
        if (kind === 'restart') tabs[index] = start(session.setup.options.level);
        if (kind === 'move' && session.step(`move ${['left', 'right', 'right'][pick]}`).acted) changed(tab);
        if (kind === 'finish' && session.step('finish').acted) changed(tab);
        if (kind === 'undo' && session.undo()) changed(tab);
        if (kind === 'save') {
          saveTo(storage, name, session);
          named.set(name, stateOf(session));
        }
        if (kind === 'load' && named.has(name)) {
          session.load(readSave(storage.read(name), name, HALL, today));
          Object.assign(tab, { game: {}, isNewTry: false });
          expect(stateOf(session)).toBe(named.get(name));
        }
        const slot = kind === 'reload' && page.slots.list()[pick];
        if (slot) {
          const resumed = page.resume(slot);
          const isIt = ({ state }) => state === stateOf(resumed.session);
          // Two games can be in one state, and are then told apart only by how they began.
          const tryAt = slot.journal.start ? undefined : resumed.session.setup.options.level;
          const game = [...owed].find((one) => isIt(one) && one.tryAt === tryAt) ?? { tryAt };
          tabs[index] = { ...resumed, game };
        }
        vi.runAllTimers();
        const offered = page.slots.list().map(stateIn);
        expect(offered).toEqual(expect.arrayContaining([...owed].map(({ state }) => state)));
      }
      for (const [name, state] of named)
        expect(stateOf(readSave(storage.read(name), name, HALL, today))).toBe(state);
    }),
    { numRuns: 15 },
  );
}, 60_000);
