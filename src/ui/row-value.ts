import type { Row } from '../game/scene/scene.js';

/** The figure at the end of a row, or `''`. */
export function valueText({ value = '' }: Row): string {
  return String(value);
}
