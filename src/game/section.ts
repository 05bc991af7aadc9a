import type { FieldType } from '../engine/ecs/field.js';
import type { Rules } from './rules.js';

/** A part of a game's YAML beside `entities`, such as its settings. Mods can change it like any other. */
export interface Section<T = unknown> {
  readonly name: string;
  readonly type: FieldType<T>;
  /** Its checked value, as in `Settings.in(step)`. */
  in(holder: { readonly rules: Rules }): T;
}

export function defineSection<T>(name: string, type: FieldType<T>): Section<T> {
  return { name, type, in: ({ rules }) => rules.content.sections[name] as T };
}
