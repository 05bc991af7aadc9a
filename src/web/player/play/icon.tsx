import type { Look } from '../../../game/scene/scene.js';
import { currentArt } from '../art/art.js';
import { SpriteIcon } from '../art/sprite-icon.js';
import { ICON_BOX, ICON_MARGIN, iconPathOf } from '../board/sprites.js';
import { tintOf } from '../board/theme.js';

const SIDE = ICON_BOX + 2 * ICON_MARGIN;

/** A look beside a text that names it. */
export function Icon({ look }: { readonly look: Look }) {
  const art = currentArt();
  const frame = art.frameOf(art.spriteOf(look));
  const path = iconPathOf(look);
  return (
    <span class="icon" style={{ color: tintOf(look.color) }} aria-hidden="true">
      {frame ? (
        <SpriteIcon frame={frame} />
      ) : path ? (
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
