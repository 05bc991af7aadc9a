import { expect, test } from 'vitest';
import { usualCues, usualLog } from '../../src/game/scene/narration.js';
import { characterMap, WALL } from '../../src/index.js';
import { girder, maze, on, room } from './support.js';
import { thing, yard } from './yard.js';

const crate = thing('$', { Solid: {}, ...on('bump', { push: 1 }) });
const ice = thing('~', on('touch', { push: 1, to: 'other' }));
const shove = (cells) => on('hit', { push: cells, to: 'other' });
const pushesIn = (events) =>
  events.filter(({ what }) => what === 'pushed').map(({ who, from, to }) => `${who.type} ${from.x}>${to.x}`);

test('a crate does not bump the crate behind it', () => {
  const { trace, x } = yard('#@$.$.#', { crate });
  expect(trace('right right', () => [x('hero'), x('crate')])).toEqual([
    [2, 3],
    [2, 3],
  ]);
});

test('a crate slides over ice, and the hero follows it by a step', () => {
  const { trace, x } = yard('#@$~~..#', { crate, ice });
  expect(trace('right', pushesIn)).toEqual([['crate 2>3', 'crate 3>4', 'crate 4>5']]);
  expect(x('hero')).toBe(2);
});

test('whoever slides over ice touches what lies on it, even if the ice is older', () => {
  const pearl = thing('*', on('touch', { vanish: true }));
  const level = characterMap({
    legend: { '#': WALL, '.': [], '@': 'hero', '!': ['ice', 'pearl'] },
    files: [{ path: 'pond.map', text: '#@!!.#\n' }],
  });
  const { trace, x } = yard('', { ice, pearl }, { level });
  expect(trace('right', () => [x('hero'), x('pearl')])).toEqual([[4, undefined]]);
});

test('a slide over several cells is one line of the log', () => {
  const [log] = yard('#@~~~.#', { ice }).trace('right', (events) => usualLog(events));
  expect(log).toEqual([expect.objectContaining({ text: expect.stringContaining('is pushed') })]);
});

test('a push over bare floor is one event, with a cue to move', () => {
  const [events] = yard('#@o....#', { hero: shove(3) }).trace('right', (events) => events);
  expect(pushesIn(events)).toEqual(['orc 2>5']);
  expect(usualCues(events)).toContainEqual(expect.objectContaining({ kind: 'move', to: { x: 5, y: 0 } }));
});

test('ice on the way does not shorten a push, and a teleport ends it', () => {
  const slid = yard('#@o~....#', { hero: shove(3), ice });
  const pad = thing('*', on('touch', { teleport: 'flag', to: 'other' }));
  const sent = yard('#f.@o*...#', { hero: shove(3), pad, flag: thing('f') });
  expect([slid, sent].flatMap(({ trace, x }) => trace('right', () => x('orc')))).toEqual([5, 1]);
});

test('each cell of a push is left and touched once, even by something with Motion', () => {
  const hurts = (trigger, damage) => on(trigger, { damage, to: 'other' }).On;
  const spikes = thing('^', { On: { ...hurts('touch', 1), ...hurts('leave', 5) } });
  const { trace, health } = yard('#@o^^.#', { hero: { Melee: null }, orc: on('bump', { push: 2 }), spikes });
  expect(trace('right', () => health('orc'))).toEqual([20 - 1 - 5 - 1]);
});

test("a pull ends on the puller's cell, and a push takes the nearest of the eight ways", () => {
  const magnet = (push) => thing('m', on('turn', { push, to: 'everything', if: 'target is hero' }));
  const pulled = yard('#@..m..#', { magnet: magnet(-9) });
  const pushed = yard('#m.......#|#....@...#|#........#', { magnet: magnet(1) });
  expect([pulled, pushed].flatMap(({ trace, find }) => trace('wait', () => find('hero').position))).toEqual([
    { x: 4, y: 0 },
    { x: 6, y: 1 },
  ]);
});

test('a bump that throws the mover back cancels its step', () => {
  const spring = thing('s', { Solid: {}, ...on('bump', { push: 2, to: 'other' }, { vanish: true }) });
  const { trace, x } = yard('#..@s.#', { spring });
  expect(trace('right', () => x('hero'))).toEqual([1]);
});

test('in Dungeons & Classes a hero may move onto what has a bump effect, and does not sidestep', () => {
  const game = room('B I I .', { idol: on('bump', { push: 1 }) });
  game.play('move B 1,2');
  expect(game.find('B').position).toEqual({ x: 0, y: 0 });
  const free = room('B I .', { idol: on('bump', { push: 1 }) });
  free.play('move B 1,2');
  expect(free.find('B').position).toEqual({ x: 1, y: 0 });
  expect(room('B I .').step('move B 1,2').error.kind).toBe('E_INVALID_POSITION');
});

test('in Dungeonmania a crate is pushed onto ice, and knock-back ends a battle', () => {
  const types = { crate, ice };
  const pushing = maze('@$~...', types, { legend: { $: 'crate', '~': 'ice' } }).do('right');
  expect(pushesIn(pushing.events)).toEqual(['crate 1>2', 'crate 2>3']);
  const fighting = maze('@Z....', {
    player: shove(2),
    zombie_toast: { Health: { max: 900 }, Attack: { damage: 0 } },
  });
  expect(pushesIn(fighting.do('right').events)).toEqual(['zombie_toast 1>3']);
});

test('in Dungeonmania a player who is pushed picks up what lies on the way and at its end', () => {
  const spring = thing('s', on('touch', { push: 3, to: 'other' }));
  const game = maze('@st.t.t', { spring }, { legend: { s: 'spring', t: 'treasure' } });
  expect(game.do('right').events.filter(({ type }) => type === 'pickedUp')).toHaveLength(2);
});

test('in Donkey Kong Mario pushes a crate, and a floor vanishes behind him', () => {
  const rune = on('leave', { vanish: true });
  const game = girder('@oc', { rune, crate: { ...crate, Glyph: { char: 'c' }, Marker: { char: 'c' } } });
  expect(game.trace('d . .', 'crate')).toEqual(['2,1', '3,1', '4,1']);
  expect(game.places('rune')).toEqual([]);
});
