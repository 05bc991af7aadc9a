/** A gamepad's control, by what it is for. */
export type PadControl = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'cancel' | 'undo' | 'restart';

/** By their numbers in the standard layout: A, B, X, Y, Start, and the direction pad. */
const BUTTONS: readonly (readonly [number, PadControl])[] = [
  [0, 'confirm'],
  [1, 'cancel'],
  [2, 'undo'],
  [3, 'restart'],
  [9, 'cancel'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const REPEATING: readonly PadControl[] = ['up', 'down', 'left', 'right', 'undo'];
const DEAD_ZONE = 0.5;
const FIRST_REPEAT_MS = 300;
const NEXT_REPEAT_MS = 130;

/** Calls `press` for each control that is pressed, and again while it is held, as a keyboard would. */
export function watchGamepads(press: (control: PadControl) => void): void {
  /** For each held control, when it next repeats. */
  const held = new Map<PadControl, number>();
  let request = 0;
  const poll = (now: number) => {
    const pads = connectedPads();
    request = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    const down = new Set(pads.flatMap(controlsDownOn));
    for (const control of held.keys()) if (!down.has(control)) held.delete(control);
    for (const control of down) {
      const due = held.get(control);
      if (due !== undefined && (now < due || !REPEATING.includes(control))) continue;
      held.set(control, now + (due === undefined ? FIRST_REPEAT_MS : NEXT_REPEAT_MS));
      press(control);
    }
  };
  const startPolling = () => {
    if (request === 0) request = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', startPolling);
  startPolling();
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may not be allowed to use gamepads.
    return [];
  }
}

function controlsDownOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): PadControl[] {
  const pressed = BUTTONS.filter(([number]) => buttons[number]?.pressed).map(([, control]) => control);
  return Math.hypot(x, y) < DEAD_ZONE ? pressed : [...pressed, directionOf(x, y)];
}

/** The nearest of the four directions. Down is positive. */
export function directionOf(x: number, y: number): 'up' | 'down' | 'left' | 'right' {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
