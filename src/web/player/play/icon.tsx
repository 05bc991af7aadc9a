import type { Look } from '../../../game/scene/scene.js';
import { ICON_BOX, ICON_MARGIN, iconPathOf } from '../board/sprites.js';
import { TINTS } from '../board/theme.js';

const SIDE = ICON_BOX + 2 * ICON_MARGIN;

/** A look beside a text that names it. */
export function Icon({ look }: { readonly look: Look }) {
  const path = iconPathOf(look);
  return (
    <span class="icon" style={{ color: TINTS[look.color] }} aria-hidden="true">
      {path ? (
        <svg viewBox={`${-ICON_MARGIN} ${-ICON_MARGIN} ${SIDE} ${SIDE}`} aria-hidden="true">
          <path d={path} />
        </svg>
      ) : (
        <span class="token">{look.char}</span>
      )}
      {look.badge && <span class="badge">{look.badge}</span>}
    </span>
  );
}
