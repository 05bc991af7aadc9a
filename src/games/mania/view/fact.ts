// What a thing does, in sentences made from its components, so that they hold for a mod's types too.

import type { Component, Fields, ValuesOf } from 'undercroft';
import type { ManiaGame } from '../rules/game.js';

/** Reads a component of an entity, or of a type. */
export type Parts = <F extends Fields>(component: Component<F>) => ValuesOf<F> | undefined;

export type Fact = (parts: Parts, game: ManiaGame) => string | undefined;

/** What to say of whatever has a component. */
export function about<F extends Fields>(
  component: Component<F>,
  say: string | ((values: ValuesOf<F>, game: ManiaGame, parts: Parts) => string | undefined),
): Fact {
  return (parts, game) => {
    const values = parts(component);
    return values && (typeof say === 'string' ? say : say(values, game, parts));
  };
}
