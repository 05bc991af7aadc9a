import { useMemo } from 'preact/hooks';
import { dataUrlOf, type Frame } from './frame.js';

/** One frame, as a picture that its style can enlarge. */
export function SpriteIcon({ frame }: { readonly frame: Frame }) {
  const url = useMemo(() => dataUrlOf(frame), Object.values(frame));
  return <img class="sprite" src={url} alt="" />;
}
