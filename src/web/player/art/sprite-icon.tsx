import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawFrame, type Frame } from './frame.js';

/** One frame, as a picture that its style can enlarge. It is no canvas, so that the board is the page's only one. */
export function SpriteIcon({ frame }: { readonly frame: Frame }) {
  const image = useRef<HTMLImageElement>(null);
  const { picture, x, y, width, height, flipX, flipY, flipDiagonal } = frame;
  useLayoutEffect(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    drawFrame(canvas.getContext('2d')!, frame, { x: 0, y: 0, width, height });
    image.current!.src = canvas.toDataURL();
  }, [picture, x, y, width, height, flipX, flipY, flipDiagonal]);
  return <img ref={image} class="sprite" alt="" />;
}
