import { expect, it } from 'vitest';
import { soundCuesOf } from '../../src/game/scene/sound-cues.js';
import { FrameClock } from '../../src/web/player/art/frame-clock.js';
import { soundsFor } from '../../src/web/player/sound/choose.js';

const who = (type) => ({ id: '1', type, name: type });
const SOUNDS = Object.entries({
  step: { on: ['move'] },
  scrape: { on: ['push'] },
  fanfare: { on: ['won'] },
  thud: { on: ['hurt'] },
  ouch: { on: ['hurt'], who: ['hero'] },
  hiss: { on: ['venom'], who: ['snake'] },
}).map(([name, sound]) => ({ name, who: [], ...sound }));

const heard = (...events) =>
  soundsFor(soundCuesOf(events), SOUNDS as never).map(
    (sound) => SOUNDS.find((each) => each === (sound as unknown)).name,
  );

it('ties sounds to events by their type, their deed or their ending', () => {
  const push = { type: 'effect', what: 'pushed', who: who('crate') };
  expect(heard({ type: 'moved' }, push, push, { type: 'ended', status: 'won' })).toEqual([
    'step',
    'scrape',
    'fanfare',
  ]);
  expect(heard({ type: 'ended', status: 'lost' })).toEqual([]);
});

it('plays the sound for a type in place of the sound for any', () => {
  expect(heard({ type: 'hurt', who: who('hero') })).toEqual(['ouch']);
  expect(heard({ type: 'hurt', who: who('rat'), by: who('hero') })).toEqual(['thud']);
});

it('ties a sound to an effect and its bearer', () => {
  const bite = (type) => ({
    type: 'hurt',
    who: who('rat'),
    why: { effect: 'venom', bearer: who(type), source: who(type) },
  });
  expect([heard(bite('snake')), heard(bite('spider'))]).toEqual([['thud', 'hiss'], ['thud']]);
});

it('an animation loops through frames of unequal length, and says when it next changes', () => {
  const clock = new FrameClock(1150);
  expect([clock.indexIn([100, 300, 100]), clock.nextChange]).toEqual([1, 1400]);
  const still = new FrameClock(undefined);
  expect([still.indexIn([100, 300]), still.nextChange]).toEqual([0, Number.POSITIVE_INFINITY]);
});
