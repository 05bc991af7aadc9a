import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FixedStep } from '../../src/ui/play/fixed-step.js';

/** Time that has passed while the process was busy, and so without any timer firing. */
let busyMs = 0;

beforeEach(() => {
  vi.useFakeTimers();
  const start = Date.now();
  busyMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() - start + busyMs);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function started(stepMs, onTick = (_count) => {}) {
  const times = [];
  const clock = new FixedStep(() => onTick(times.push(performance.now())));
  clock.setStep(stepMs);
  return { clock, times };
}

/** Runs the timer that waits, so many milliseconds late. */
function fire(lateMs = 0) {
  busyMs += lateMs;
  vi.advanceTimersToNextTimer();
}

test('lateness does not add up', () => {
  const { times } = started(75);
  for (let tick = 0; tick < 1000; tick++) fire(7);
  expect(times).toEqual(times.map((_, tick) => 75 * (tick + 1) + 7));
});

test('a step that is no whole number of milliseconds keeps its pace', () => {
  const { times } = started(37.5);
  for (let tick = 0; tick < 1000; tick++) fire();
  expect(Math.abs(times.at(-1) - 37_500)).toBeLessThanOrEqual(1);
});

test('after a stall the missed ticks are dropped, not raced through', () => {
  const { times } = started(75);
  for (const lateMs of [0, 1000, 0, 0]) fire(lateMs);
  expect(times).toEqual([75, 1150, 1225, 1300]);
});

test('between ticks there is one timer, which sleeps for the whole step', () => {
  const { times } = started(75);
  expect(vi.getTimerCount()).toBe(1);
  fire();
  expect([times, vi.getTimerCount()]).toEqual([[75], 1]);
});

test('setting the same step again, as each key does, does not put the tick off', () => {
  const { clock, times } = started(75);
  vi.advanceTimersByTime(50);
  clock.setStep(75);
  fire();
  expect(times).toEqual([75]);
});

test('a tick can stop the clock, which then holds no timer, and starts afresh', () => {
  const { clock, times } = started(75, (count) => count === 2 && clock.setStep(undefined));
  vi.advanceTimersByTime(1000);
  expect(vi.getTimerCount()).toBe(0);
  clock.setStep(20);
  fire();
  expect(times).toEqual([75, 150, 1020]);
});
