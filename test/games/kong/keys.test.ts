import { expect, test } from 'vitest';
import { KeyQueue } from '../../../src/games/kong/screen/key-queue.js';
import { pressKey } from '../../../src/ui/keyboard.js';

test.each(['p', 'P', 'з', 'פ', 'enter'])('%s swings the hammer', (key) => {
  const queue = new KeyQueue();
  pressKey({ press: (pressed) => queue.add(pressed) }, key);
  expect(queue.take()).toBe('p');
});
