import type { Prefab } from '../../engine/ecs/prefab.js';
import type { Point } from '../../engine/grid/geometry.js';
import { describeEffects } from '../../systems/effects/describe.js';
import { stackedName } from '../../systems/effects/events.js';
import { prefabName } from '../../systems/names.js';
import { capitalised, plural } from '../../text/words.js';
import type { Rules } from '../rules.js';
import { lookOfType } from './looks.js';
import type { Action, Panel, Row, StatusMark } from './scene.js';

// The actions and rows that views are put together from.

/** Makes an action that gives a command. */
export function commandAction(label: string, command: string): Action {
  return { label, intent: { kind: 'command', command } };
}

/** Makes an action that opens a panel as a pop-up. */
export function openAction(label: string, panel: Panel): Action {
  return { label, intent: { kind: 'open', panel } };
}

/** Makes an action that opens a menu, or that says why there is nothing to choose from. */
export function menuAction(label: string, rows: readonly Row[], whenEmpty: string): Action {
  return rows.length > 0
    ? openAction(label, { title: capitalised(label), rows })
    : { label, warning: whenEmpty };
}

/** Makes an action that moves the cursor to a cell. */
export function pointAction(name: string, at: Point): Action {
  return { label: `Point at ${name}`, intent: { kind: 'point', at } };
}

/** Makes a row for each status, with the time that is left counted in ticks. */
export function statusRows(statuses: readonly StatusMark[]): Row[] {
  return statuses.map((status) => ({
    text: stackedName(status),
    value: plural(status.turnsLeft, 'tick'),
    tone: 'magic',
  }));
}

/** Makes a row for each effect of an entity type. */
export function effectRows(rules: Rules, type: string): Row[] {
  return describeEffects(rules, type).map((text) => ({ text, tone: 'magic' }));
}

/** Makes a row for each entity type in a list, with the number of entities of that type. */
export function censusRows(types: readonly Prefab[], noteOn?: (type: Prefab) => string | undefined): Row[] {
  return [...new Set(types)].map((type) => ({
    text: prefabName(type),
    look: lookOfType(type),
    value: `x${types.filter((other) => other === type).length}`,
    note: noteOn?.(type),
  }));
}
