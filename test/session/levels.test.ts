import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { mania } from '../../src/games/mania/index.js';
import { CurrentLevel, command, field, Inventory, startGame } from '../../src/index.js';
import { Autosave } from '../../src/session/autosave/autosave.js';
import { AutosaveSlots, openSlot } from '../../src/session/autosave/slots.js';
import { setupFor } from '../../src/session/headless.js';
import { menuWithProgress } from '../../src/session/levels/menu.js';
import { Progress } from '../../src/session/levels/progress.js';
import { record } from '../../src/session/recorder.js';
import { Replay } from '../../src/session/replay.js';
import { readSave, writeSave } from '../../src/session/save.js';
import { Session } from '../../src/session/session.js';
import { memoryStorage } from '../../src/session/storage.js';
import { followCommands } from '../../src/web/player/play/command-trail.js';
import { openShell } from '../ui/support.js';
import { ENTITIES, hallGame, halls, setupOf } from './support.js';

const hall = (title, length) =>
  `${title}\n${'#'.repeat(length + 3)}\n#@${'.'.repeat(length)}#\n${'#'.repeat(length + 3)}\n`;
const gameOf = (...maps) => hallGame({ maps: maps.join('\n') });
const stateOf = ({ game, attempt, setup }) => [hashWorld(game.world), attempt.moves, setup.options.level];
const heroX = ({ game }) => game.world.positionOf(game.player).x;

/** The hall game, in which `onward` takes the hero to the next level. */
function campaign(options = {}) {
  const onward = command({
    run(world, step) {
      const { number, count } = world.values(world.root, CurrentLevel);
      if (number === count) step.end('won');
      else step.enterLevel(number + 1, [step.actor]);
    },
  });
  return hallGame({ more: [CurrentLevel], moreCommands: { onward }, ...options });
}

/** What one player keeps between visits. */
function player() {
  const slots = new AutosaveSlots(memoryStorage(), 'auto');
  const progress = new Progress(memoryStorage(), 'auto', expect.fail);
  const enter = (session, origin, today) => {
    Object.assign(session, { today, progress });
    const autosave = new Autosave(slots, session, origin, { onFailure: expect.fail });
    const play = (...lines) => lines.map((line) => session.submit(line)).at(-1);
    return { session, autosave, play };
  };
  return {
    start(definition, level = 1) {
      const today = setupOf(definition, { level });
      return enter(Session.start(definition, today), 'new', today);
    },
    resume(definition) {
      const today = setupOf(definition);
      const resumable = openSlot(slots.list()[0], definition, today);
      return enter(new Session(definition, resumable), resumable, today);
    },
    menu(definition) {
      const [{ choices, initial }] = menuWithProgress(
        definition,
        { ...setupOf(definition), given: [] },
        progress,
      ).questions;
      return { solved: choices.map(({ isSolved, summary }) => (isSolved ? summary : '')), initial };
    },
  };
}

describe('next and restart', () => {
  it('refuses next before a win and after the last level, and passes over a flawed level', () => {
    const { session, play } = player().start(
      gameOf(hall('One', 3), '#####\n#@?.#\n#####\n', hall('Three', 4)),
    );
    expect(play('next').reply.message).toBe('This level has not been won yet.');
    expect(play('finish', 'next').reply.message).toBe('Level 3: Three');
    expect(play('finish', 'next').reply.message).toBe('This is the last level.');
    expect(session.game.status).toBe('won');
  });

  it('leaves the names to a game that has such commands', () => {
    const own = command({ run: (_, step) => step.end('fled') });
    const { session, play } = player().start(hallGame({ commands: { restart: own } }));
    play('restart');
    expect(session.game.status).toBe('fled');
  });

  it.each([
    ['a collection', hallGame(), 'finish'],
    ['a game that changes level in mid-play', campaign(), 'onward'],
  ])('gives the same game through saves, autosaves and recordings: %s', (_, definition, leave) => {
    const line = fc.constantFrom('move right', 'move right', 'restart', 'undo', 'undo', 'next', leave);
    fc.assert(
      fc.property(
        fc.array(line, { maxLength: 40, size: 'max' }),
        fc.array(line, { maxLength: 8 }),
        (before, after) => {
          const visitor = player();
          const { session, autosave, play } = visitor.start(definition);
          const lines = [];
          record(session, true, (text) => lines.push(text));
          const trail = followCommands(session);
          autosave.keep();
          play(...before);

          const saved = new Session(
            definition,
            readSave(writeSave(session), 'save', definition, session.setup),
          );
          const replayed = [lines.join(''), autosave.recording()].map((text) => {
            const replay = new Replay(text, 'run', definition, session.setup.rules);
            replay.finish();
            return replay.session;
          });
          const direct = Session.start(definition, session.setup);
          for (const text of trail) direct.step(text);
          for (const other of [saved, direct, ...replayed]) expect(stateOf(other)).toEqual(stateOf(session));
          if (session.game.status !== 'playing') return;

          const resumed = visitor.resume(definition);
          play(...after, 'restart');
          resumed.play(...after, 'restart');
          expect(stateOf(resumed.session)).toEqual(stateOf(session));
        },
      ),
      { numRuns: 12 },
    );
  });

  it('goes on from an autosave into the levels and the content of an update', () => {
    const visitor = player();
    visitor.start(gameOf(hall('One', 3), hall('Two', 4))).play('move right');
    const maps = [hall('New', 9), hall('One', 5), hall('Between', 6), hall('Two', 4)].join('\n');
    const { session, play } = visitor.resume(
      hallGame({ maps, yaml: ENTITIES.replace('power: 3', 'power: 7') }),
    );
    expect(play('finish', 'next').reply.message).toBe('Level 3: Between');
    expect(session.setup.rules.content.entities.hero.Hero.power).toBe(7);
  });

  it("follows Dungeonmania's built-in dungeons, in the same mode", () => {
    const session = Session.start(mania, setupFor(mania, { options: { mode: 'peaceful' } }));
    const { level } = session.nextLevel;
    session.startLevel(session.nextLevel);
    expect([session.setup.level.name, session.setup.options.mode]).toEqual([level.name, 'peaceful']);
    expect(session.nextLevel.level.name).not.toBe(level.name);
    const start = stateOf(session);
    for (const line of ['move down', 'move right', 'restart']) session.submit(line);
    expect(stateOf(session)).toEqual(start);
  });
});

describe('progress', () => {
  it('keeps the fewest moves, without those undone or before a restart, and opens on the first unsolved level', () => {
    const visitor = player();
    const definition = hallGame();
    visitor.start(definition).play('move right', 'restart', 'move right', 'move right', 'undo', 'finish');
    visitor.start(definition).play('move right', 'move right', 'finish');
    visitor.start(definition, 3).play('finish');
    expect(visitor.menu(definition)).toEqual({
      solved: ['Solved in 2 moves', '', 'Solved in 1 move'],
      initial: ['2'],
    });
  });

  it('follows a level that an update moves, renames or redraws', () => {
    const visitor = player();
    visitor
      .start(gameOf(hall('One', 3), hall('Two', 4), hall('3', 5)))
      .play('finish', 'next', 'finish', 'next', 'finish');
    const updated = gameOf(hall('New', 9), hall('Two', 6), hall('3', 7), hall('First', 3));
    expect(visitor.menu(updated).solved).toEqual(['', 'Solved', '', 'Solved in 1 move']);
  });

  it('reports a file that it cannot read, and leaves that file alone', () => {
    const storage = memoryStorage({ levels: '{"format":"undercroft-progress","version":9}' });
    const failures = [];
    new Progress(storage, 'auto', (message) => failures.push(message)).add(
      { name: '', text: '#' },
      { moves: 1 },
    );
    expect(failures).toEqual([expect.stringContaining('could not be stored')]);
    expect(storage.read('levels')).toContain('"version":9');
  });
});

describe('going on to another level in mid-play', () => {
  it('takes the travellers along with what they carry, and despawns the rest', () => {
    const yaml = `${ENTITIES.replace('Solid: {},', 'Solid: {}, Inventory: { startsWith: [{ item: rope }] },')}  rope: { components: { Item: {} } }\n`;
    const visitor = player();
    const definition = campaign({ yaml });
    const { session, play } = visitor.start(definition);
    const hero = session.game.player;
    const items = session.game.world.values(hero, Inventory);
    play('move right', 'onward');
    const { game } = session;
    expect([game.player, game.world.values(hero, Inventory)]).toEqual([hero, items]);
    expect(game.state().entities.map(({ type, position }) => [type, position.x])).toEqual([
      ['hero', 1],
      ['coin', 6],
    ]);
    expect(visitor.menu(definition).solved).toEqual(['Solved in 2 moves', '', '']);
  });

  it('restarts the level as it was entered, even from a save that needs migration', () => {
    const { session, play } = player().start(campaign());
    play('move right', 'onward', 'move right');
    const updated = campaign({
      fields: { might: field.int() },
      yaml: ENTITIES.replace('power', 'might'),
      version: 2,
      migrate: (save) => save.rename('Hero.power', 'Hero.might'),
    });
    const loaded = new Session(updated, readSave(writeSave(session), 'save', updated, setupOf(updated)));
    loaded.submit('restart');
    const { world } = loaded.game;
    expect([heroX(loaded), world.get(world.root, CurrentLevel.number)]).toEqual([1, 2]);
  });

  it('says what a game lacks', () => {
    const leap = command({ run: (_, step) => step.enterLevel(9) });
    expect(() => startGame(hallGame({ commands: { leap } })).step('leap')).toThrow('needs CurrentLevel');
    expect(() => startGame(campaign({ commands: { leap } })).step('leap')).toThrow('the levels are 1 to 3');
  });
});

describe('stories', () => {
  const MAP = '#####\n#@..#\n#####\n';
  const storiesOf = (maps) =>
    setupOf(hallGame({ maps })).level.map(({ title, story }) => `${title}|${story}`);

  it.each([
    [`; A\nStory: One\nand two.\nStory: Three\n${MAP}\n; B\n${MAP}`, ['A|One and two.\nThree', 'B|']],
    [`; A\n${MAP}\n; B\n; story: Two\n\n${MAP}`, ['A|', 'B|Two']],
    [`${MAP}Title: A\nStory: One\n\n${MAP}Story: Two\nTitle: B\n`, ['A|One', 'B|Two']],
    [`Story: One\n${MAP}\nStory: Two\n\n${MAP}`, ['|One', '|Two']],
    [`Story: One\n; A\n${MAP}\nStory: Two\nLevel 2\n${MAP}`, ['A|One', 'Level 2|Two']],
    [`Title: A\n\nStory: One\n\n${MAP}\nTitle: B\n\nStory: Two\n\n${MAP}`, ['A|One', 'B|Two']],
  ])('finds the story of each level (%#)', (maps, expected) => {
    expect(storiesOf(maps)).toEqual(expected);
  });

  it('shows a card before each level in the terminal, where Enter leads on and r restarts', async () => {
    const definition = hallGame({
      maps: halls(2).replace(/Hall (\d)\n/g, '$&Story: Tale $1.\n'),
      keys: { right: 'move right', f: 'finish' },
    });
    const screen = await openShell(definition, { flags: { level: '1' } });
    expect(screen.find('Continue')).toBeDefined();
    await screen.press('enter', 'f');
    expect(screen.find('Next level')).toBeDefined();
    await screen.press('enter');
    expect([screen.find('Tale 2.'), screen.find('Continue')]).not.toContain(undefined);
    await screen.press('enter', 'right', 'r');
    expect([heroX(screen.host.session), screen.find('Continue')]).toEqual([1, undefined]);
  });
});
