import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from '../../../engine/grid/generate/floor-plan.js';
import type { Scene } from '../../../game/scene/scene.js';

/** `upright` and `sideways` are a phone's two layouts, and `stacked` is for a narrow pane of the workbench. */
export type Layout = 'upright' | 'sideways' | 'stacked' | 'two-columns' | 'three-columns';

// In CSS pixels.
const TABLET_WIDTH = 700;
const SIDEWAYS_WIDTH = 540;
const SIDEWAYS_HEIGHT = 440;
const LAPTOP_WIDTH = 900;
const DESKTOP = { width: 1080, height: 700 };
/** Width to height. */
const WIDE_WINDOW = 1.3;
const WIDE_BOARD = 1.55;

export function isPhone(layout: Layout): boolean {
  return layout === 'upright' || layout === 'sideways';
}

/** The layout for the page that an element is in or, in the workbench, for the element's own size. */
export function useLayout(element: RefObject<HTMLElement | null>, scene: Scene): Layout {
  // The first Scene decides, so that the board does not jump about as rooms and panels change.
  const [first] = useState(scene);
  const [layout, setLayout] = useState(() => layoutFor({ width: innerWidth, height: innerHeight }, first));
  useLayoutEffect(() => {
    // A page is measured whole, because its masthead takes up room in some layouts and not in others.
    const page = element.current!.matches('#page > main > *') ? document.getElementById('page') : null;
    const measured = page ?? element.current!;
    const measure = () => {
      const size = measured.getBoundingClientRect();
      const fitting = layoutFor(size, first);
      if (size.width > 0) setLayout(fitting === 'upright' && !page ? 'stacked' : fitting);
    };
    measure();
    return onResize(measured, measure);
  }, []);
  return layout;
}

function layoutFor({ width, height }: Size, { board: { perspective, bounds }, panels }: Scene): Layout {
  const isWide = width >= SIDEWAYS_WIDTH && width / height > WIDE_WINDOW;
  if (isWide && height < SIDEWAYS_HEIGHT) return 'sideways';
  if (!isWide && width < TABLET_WIDTH) return 'upright';
  if (perspective === 'side' || panels.length < 2 || width < LAPTOP_WIDTH) return 'two-columns';
  // In a low window the panels need a column of their own. In a tall one they get it if the board leaves room.
  const hasRoom = width >= DESKTOP.width && bounds.width / bounds.height < WIDE_BOARD;
  return height < DESKTOP.height || hasRoom ? 'three-columns' : 'two-columns';
}

/** Each level includes the levels before it. */
const SQUEEZES = ['', 'tight', 'tight tighter', 'tight tighter tightest'];

/**
 * Sets an element's `data-squeeze` to the first level at which its content needs no scrolling. The style sheets
 * say what each level gives up. `content` stands for whatever changes the content's height.
 */
export function useSqueeze(element: RefObject<HTMLElement | null>, content: unknown): void {
  useLayoutEffect(() => {
    const box = element.current!;
    const squeeze = () => {
      for (const level of SQUEEZES) {
        box.dataset.squeeze = level;
        if (box.scrollHeight <= box.clientHeight + 1) return;
      }
    };
    squeeze();
    addEventListener('resize', squeeze);
    return () => removeEventListener('resize', squeeze);
  }, [content]);
}

/** Calls `listener` in the frame after a resize, since a change of layout within an observer's call is an error. */
function onResize(element: Element, listener: () => void): () => void {
  let request = 0;
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(listener);
  });
  observer.observe(element);
  return () => {
    cancelAnimationFrame(request);
    observer.disconnect();
  };
}
