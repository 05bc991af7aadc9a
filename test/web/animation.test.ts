import { expect, test } from 'vitest';
import { Animation } from '../../src/web/player/board/animation.js';

const figure = (entity, x, current = 10) => {
  return { entity, name: `figure ${entity}`, at: { x, y: 0 }, layer: 2, health: { current, max: 10 } };
};
const move = (entity, x) => ({ kind: 'move', entity, to: { x, y: 0 } });

function played(before, after, cues) {
  const animation = new Animation();
  animation.cut(before);
  animation.play(after, cues, 0);
  return animation;
}

const placesAt = (animation, now) => animation.poses(now).map(({ at }) => at.x);

test('enemies move one after another', () => {
  const animation = played(
    [figure(1, 0), figure(2, 5)],
    [figure(1, 1), figure(2, 6)],
    [move(1, 1), move(2, 6)],
  );
  const [first, second] = placesAt(animation, 50);
  expect(first).toSatisfy((x) => x > 0 && x < 1);
  expect(second).toBe(5);
  expect(placesAt(animation, 1000)).toEqual([1, 6]);
});

test('however many act, all is over within two seconds', () => {
  const crowd = (shift) => Array.from({ length: 500 }, (_, index) => figure(index, index + shift));
  const cues = crowd(1).map(({ entity, at }) => move(entity, at.x));
  expect(played(crowd(0), crowd(1), cues).isRunning(2000)).toBe(false);
});

test('a figure that no cue names slides too, unless it has gone far', () => {
  const [near, far] = placesAt(played([figure(1, 0), figure(2, 5)], [figure(1, 1), figure(2, 50)], []), 50);
  expect(near).toSatisfy((x) => x > 0 && x < 1);
  expect(far).toBe(50);
});

test('health drops as the blow lands, and the fallen fade after it', () => {
  const cues = [
    { kind: 'strike', entity: 1, cells: [{ x: 1, y: 0 }] },
    { kind: 'health', entity: 2, amount: -10 },
    { kind: 'health', entity: 1, amount: -3 },
    { kind: 'fall', entity: 2 },
  ];
  const animation = played([figure(1, 0), figure(2, 1)], [figure(1, 0, 7)], cues);
  const healthAt = (now) => animation.poses(now).map(({ health }) => health);
  expect([healthAt(0), healthAt(150), healthAt(2000)]).toEqual([[10, 10], [10, 0], [7]]);
});

test('a step in mid-slide goes on from where the figure is', () => {
  const animation = played([figure(1, 0)], [figure(1, 1)], []);
  const [midway] = placesAt(animation, 40);
  animation.play([figure(1, 2)], [], 40);
  expect([placesAt(animation, 40), placesAt(animation, 1000)]).toEqual([[midway], [2]]);
});

test('an entity may have several figures', () => {
  const flames = [figure(1, 0), figure(1, 1), figure(1, 2)];
  expect(placesAt(played(flames, flames, []), 50)).toEqual([0, 1, 2]);
});
