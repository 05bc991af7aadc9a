import { expect, it } from 'vitest';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { Autosave } from '../../src/session/autosave/autosave.js';
import { AutosaveSlots, openSlot } from '../../src/session/autosave/slots.js';
import { Replay } from '../../src/session/replay.js';
import { readSave } from '../../src/session/save.js';
import { Session } from '../../src/session/session.js';
import { memoryStorage } from '../../src/session/storage.js';
import { ROOT, read } from '../support/programs.js';
import { hallGame, halls, setupOf } from './support.js';

// These files are as format version 2 wrote them. Never write them again: every release must open them.
const fixture = (name) => read(ROOT, 'test/fixtures/v2', name);
const HASH = '19f6b35a';

it('an autosave of format version 2 opens whole, with its level, its mod and its undo', () => {
  const game = hallGame({ maps: halls(1) });
  const slots = new AutosaveSlots(memoryStorage({ auto: fixture('hall-autosave.json') }), 'auto');
  const saved = openSlot(slots.list()[0], game, setupOf(game));
  const session = new Session(game, saved);
  new Autosave(slots, session, saved, { onFailure: expect.fail });
  expect([hashWorld(session.game.world), saved.setup.rules.content.entities.coin]).toEqual([HASH, {}]);
  expect([session.undo(), session.undo(), session.undo()]).toEqual([true, true, false]);
});

it('a recording of format version 2 verifies', () => {
  const game = hallGame();
  const replay = new Replay(fixture('hall-recording.jsonl'), 'recording', game, setupOf(game).rules);
  replay.finish();
  expect([replay.stepCount, hashWorld(replay.session.game.world)]).toEqual([3, HASH]);
});

it('a save of format version 2 starts its level again by its own legend', () => {
  const game = hallGame({ version: 2 });
  const saved = readSave(fixture('hall-migrated-save.json'), 'save', game, setupOf(game));
  const session = new Session(game, saved);
  session.restart();
  expect(session.game.state().entities.map(({ type }) => type)).toEqual(['hero', 'gem']);
});
