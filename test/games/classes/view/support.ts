import { onTestFinished } from 'vitest';
import { IDLE_ZOMBIES } from '../scenario.js';
import { openScreen } from './open-screen.js';

// The party starts on (2,1), (2,2) and (3,2).
export const ARENA = 'DUNGEON\n1:4,3;D:3,1:0;Z:1,2:1;T:3,4:1,NHEP,1;D:1,4:2\n2:3,3;D:3,2:1;L:1,2:1';

/** A window in which no line of the log or of a card is wrapped or left out. */
export const LARGE = { columns: 200, rows: 50 };

/** The arena with an idle zombie, unless the options say otherwise. */
export async function open({ mods = [], ...options } = {}) {
  const screen = await openScreen({ dungeon: ARENA, mods: [IDLE_ZOMBIES, ...mods], ...options });
  onTestFinished(() => screen.close());
  const cellOf = (text) => screen.cell(screen.find(text).x, screen.find(text).y);
  return { ...screen, cellOf };
}
