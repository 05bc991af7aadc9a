import type { Gauge, Row } from '../game/scene/scene.js';
import { clamp } from './widgets.js';

/** The figure at the end of a row, or `''`. */
export function valueText({ value = '' }: Row): string {
  return String(value);
}

/** Rounded up to a tenth, so that a living entity never shows 0. The allowance is for a float's noise. */
const tenths = (amount: number) => Math.ceil(amount * 10 - 1e-9) / 10;

/** A gauge as text, such as `7.5/10`. */
export function gaugeText({ current, max }: Gauge): string {
  return `${tenths(current)}/${tenths(max)}`;
}

/** How full a gauge is, from 0 to 1, and the tone of its bar. */
export function gaugeLevel({ current, max }: Gauge) {
  const share = max > 0 ? clamp(current / max, 0, 1) : 0;
  return { share, tone: share > 0.5 ? 'good' : share > 0.25 ? 'warning' : 'bad' } as const;
}
