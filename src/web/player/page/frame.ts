import { isControl } from '../play/dialog.js';

/** How far each key scrolls, as a share of the height of what it scrolls. */
const SCROLLS: Readonly<Record<string, number>> = {
  ArrowUp: -0.1,
  ArrowDown: 0.1,
  ArrowLeft: 0,
  ArrowRight: 0,
  PageUp: -0.8,
  PageDown: 0.8,
  ' ': 0.8,
  Home: -1000,
  End: 1000,
};

/**
 * In a frame, a browser passes a scrolling key that the game has not used on to the page around the frame.
 * This makes such keys scroll the game's own content, and nothing else.
 */
export function containScrolling(): void {
  if (window.parent === window) return;
  addEventListener('keydown', (event) => {
    const share = SCROLLS[event.key];
    if (share === undefined || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (isUsedBy(event.target, event.key)) return;
    event.preventDefault();
    const scroller = scrollerOf(event.target);
    scroller.scrollBy(0, share * scroller.clientHeight);
  });
}

/** Whether the focused control has its own use for a key, as a text box has for the arrows. */
function isUsedBy(target: EventTarget | null, key: string): boolean {
  if (key === ' ' && isControl(target)) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('input[type=radio]')) return key.startsWith('Arrow');
  if (target.matches('input[type=text]')) return !key.startsWith('Page');
  return target.matches('input[type=range], textarea, select');
}

function scrollerOf(target: EventTarget | null): Element {
  let element =
    target instanceof Element && target !== document.body ? target : document.querySelector('main > *');
  for (; element; element = element.parentElement) {
    const scrolls = ['auto', 'scroll'].includes(getComputedStyle(element).overflowY);
    if (scrolls && element.scrollHeight > element.clientHeight) return element;
  }
  return document.documentElement;
}
