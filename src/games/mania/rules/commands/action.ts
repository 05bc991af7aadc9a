import {
  type Arguments,
  type Command,
  type Entity,
  type NamedParameters,
  NO_ENTITY,
  type Point,
} from 'undercroft';

export const STAND_STILL: Point = { x: 0, y: 0 };

/** What the actor does. Every action has been checked before a system sees it. */
export type Action =
  /** Takes a tick: a step, which may be none, and then the item, which may be `NO_ENTITY`. */
  | { readonly kind: 'move'; readonly step: Point; readonly item: Entity }
  | { readonly kind: 'build'; readonly type: string }
  | { readonly kind: 'interact'; readonly target: Entity }
  | { readonly kind: 'rewind'; readonly ticks: number }
  | {
      readonly kind: 'command';
      readonly command: Command<unknown>;
      readonly args: Arguments<NamedParameters>;
    };

export const WAIT: Action = { kind: 'move', step: STAND_STILL, item: NO_ENTITY };

export function takesTick(action: Action): boolean {
  return action.kind === 'move' || (action.kind === 'command' && !action.command.free);
}
