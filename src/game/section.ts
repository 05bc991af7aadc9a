import type { FieldType } from '../engine/ecs/field.js';
import type { Rules } from './rules.js';

/** A part of a game's YAML beside `entities`, such as its settings. Mods can change it like any other. */
export interface Section<T = unknown> {
  readonly name: string;
  readonly type: FieldType<T>;
  /** Gives the section's checked value, from a step, a game or their rules, as in `Settings.in(step)`. */
  in(holder: Rules | { readonly setup: { readonly rules: Rules } } | { readonly rules: Rules }): T;
}

/**
 * Declares a section. List the result in the `sections` of `defineGame`.
 *
 * @example
 * const Settings = defineSection('settings', field.record({ growth: field.int({ min: 1 }) }));
 */
export function defineSection<T>(name: string, type: FieldType<T>): Section<T> {
  return {
    name,
    type,
    in(holder) {
      const rules = 'setup' in holder ? holder.setup.rules : 'rules' in holder ? holder.rules : holder;
      return rules.content.sections[name] as T;
    },
  };
}
