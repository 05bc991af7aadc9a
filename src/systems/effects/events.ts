import type { Entity } from '../../engine/ecs/entity.js';
import type { Point } from '../../engine/grid/geometry.js';
import { plural } from '../../text/words.js';
import type { Who } from '../names.js';

/** Why something has happened. Every event that an effect sets off has one as its `why`. */
export interface Cause {
  readonly effect: string;
  readonly trigger: string;
  /** The status or item that has the effect, or else the bearer. */
  readonly source: Who;
  readonly bearer: Who;
  /** Who is to blame: for what a status does to its bearer, whoever gave it; otherwise the bearer. */
  readonly blame: Who;
}

/** An effect that is going off, and those that have led to it. */
export interface Chain {
  readonly cause: Cause;
  readonly self: Entity;
  readonly length: number;
  readonly previous: Chain | undefined;
}

/** The kinds of `EffectEvent`, which `what` tells apart. */
export type Happening =
  /** Comes before the events of a verb such as `damage`, which do not say why they happen. */
  | { readonly what: 'fired'; readonly who: Who }
  | {
      readonly what: 'gained';
      readonly who: Who;
      readonly status: Who;
      readonly turns: number;
      readonly stacks?: number;
    }
  | { readonly what: 'cured' | 'woreOff' | 'skipped'; readonly who: Who; readonly status: Who }
  | { readonly what: 'became'; readonly who: Who; readonly was: Who }
  | { readonly what: 'teleported'; readonly who: Who; readonly to: Point }
  /** A push that sets something off on its way has a further event for the rest of the way. */
  | {
      readonly what: 'pushed';
      readonly who: Who;
      readonly from: Point;
      readonly to: Point;
      readonly isPull: boolean;
    }
  /** `spared` has been taken off incoming harm. It is negative if the harm has grown. */
  | { readonly what: 'reduced'; readonly who: Who; readonly spared: number }
  | {
      readonly what: 'dropped' | 'received' | 'taken';
      readonly who: Who;
      readonly item: Who;
      readonly count: number;
    }
  | { readonly what: 'vanished' | 'cutShort'; readonly who: Who };

/** What effects and statuses do, beside the game's own events. `text` is a sentence for the log. */
export type EffectEvent = Happening & {
  readonly type: 'effect';
  readonly text: string;
  readonly why?: Cause;
};

/** The effect that has set off an event, or `undefined` if no effect has. */
export function causeOf(event: { readonly type: string; readonly why?: Cause }): Cause | undefined {
  return event.why;
}

/** What came of an effect whose trigger has fired, for the workbench's timeline. */
export interface EffectNote {
  readonly cause: Cause;
  /** Why the effect has not fired, such as `its chance of 50% failed`. It is absent if the effect has fired. */
  readonly hindrance?: string | undefined;
}

interface Teller {
  readonly chain: Chain | undefined;
  emit(event: EffectEvent): void;
}

/** Emits what an effect or a status has done, with a sentence for the log. */
export function tell(step: Teller, happening: Happening): void {
  step.emit({ type: 'effect', ...happening, text: sentenceOf(happening, step.chain?.cause) });
}

/**
 * Names a cause for the log, such as `Poison` or `Spider's venom`. In a sentence about the spider, that is just
 * `venom`.
 */
export function reasonOf({ effect, source, bearer }: Cause, subject?: Who): string {
  if (source.id !== bearer.id) return source.name;
  const words = effect.replace(/[_-]/g, ' ');
  return subject?.id === bearer.id ? words : `${bearer.name}'s ${words}`;
}

/** A status's name with its stacks, if it has several: `Venom x3`. */
export function stackedName({ name, stacks = 1 }: { name: string; stacks?: number | undefined }): string {
  return stacks > 1 ? `${name} x${stacks}` : name;
}

function sentenceOf(happening: Happening, cause: Cause | undefined): string {
  const { name } = happening.who;
  const reason = cause && reasonOf(cause, happening.who);
  const why = reason ? ` (${reason})` : '';
  switch (happening.what) {
    case 'fired':
      return `${name}'s ${reason} takes effect.`;
    case 'gained': {
      const { status, stacks, turns } = happening;
      return `${name} gets "${stackedName({ name: status.name, stacks })}" for ${plural(turns, 'turn')}${why}.`;
    }
    case 'cured':
      return `${name} is rid of "${happening.status.name}"${why}.`;
    case 'woreOff':
      return `${name}'s "${happening.status.name}" wears off.`;
    case 'skipped':
      return `${name} cannot act (${happening.status.name}).`;
    case 'became':
      return `${happening.was.name} becomes ${name}${why}.`;
    case 'teleported':
      return `${name} is teleported${why}.`;
    case 'pushed':
      return `${name} is ${happening.isPull ? 'pulled' : 'pushed'}${why}.`;
    case 'reduced': {
      const amount = Number(Math.abs(happening.spared).toFixed(2));
      return happening.spared > 0
        ? `${name} is spared ${amount} damage${why}.`
        : `${name} takes ${amount} more damage${why}.`;
    }
    case 'taken':
      return `${name} loses ${happening.count} x ${happening.item.name}${why}.`;
    case 'dropped':
      return `${name} leaves ${happening.count} x ${happening.item.name}.`;
    case 'received':
      return `${name} gets ${happening.count} x ${happening.item.name}${why}.`;
    case 'vanished':
      return `${name} vanishes${why}.`;
    case 'cutShort':
      return `The chain of effects is too long, and ends at ${name}.`;
  }
}
