import { isControl } from './dialog.js';

const DOUBLE_CLICK_MS = 400;
/** In CSS pixels. */
const DOUBLE_CLICK_DISTANCE = 12;

let lastClick: { readonly target: Node; readonly event: MouseEvent } | undefined;
/** What the pointer last went down on, or nothing if that press is being ignored. */
let pressed: Element | undefined;

/**
 * Keeps input that was meant for one thing from reaching whatever has just taken its place: the second half of a
 * double click, the click that follows a tap, and the repeats of a held key. A second call changes nothing.
 */
export function ignoreStrayInput(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}

function onPointerDown(event: PointerEvent): void {
  pressed = repeatsClickOnRemoved(event) ? undefined : (event.target as Element);
  if (!pressed) swallow(event);
}

function repeatsClickOnRemoved({ timeStamp, clientX, clientY }: PointerEvent): boolean {
  if (!lastClick || lastClick.target.isConnected) return false;
  const { event } = lastClick;
  const distance = Math.hypot(clientX - event.clientX, clientY - event.clientY);
  return timeStamp - event.timeStamp < DOUBLE_CLICK_MS && distance < DOUBLE_CLICK_DISTANCE;
}

function onClick(event: MouseEvent): void {
  // A click that a key or a script has made has no `detail`.
  if (event.detail === 0) return;
  const target = event.target as Element;
  // The board and the pad act before the click, which the browser then gives to whatever has come under the finger.
  const hasActed = pressed?.closest('canvas, .pad');
  if (!pressed || (hasActed && !hasActed.contains(target))) swallow(event);
  else lastClick = { target: target.closest('button') ?? target, event };
}

function onKeyDown(event: KeyboardEvent): void {
  const isButton = isControl(event.target) && !(event.target instanceof HTMLInputElement);
  if (event.repeat && isButton && (event.key === 'Enter' || event.key === ' ')) swallow(event);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
