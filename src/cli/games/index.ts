import { quote, suggestion } from '../../text/words.js';
import { UsageError } from '../failure.js';
import { classesFrontEnd } from './classes.js';
import type { FrontEnd } from './front-end.js';

export const DEFAULT_GAME: FrontEnd = classesFrontEnd;

export const FRONT_ENDS: readonly FrontEnd[] = [classesFrontEnd];

export function gameNameOf(frontEnd: FrontEnd): string {
  return frontEnd.definition.schema.game;
}

export function findFrontEnd(name: unknown): FrontEnd | undefined {
  return FRONT_ENDS.find((frontEnd) => gameNameOf(frontEnd) === name);
}

export function unknownGame(name: string): string {
  return `unknown game ${quote(name)}${suggestion(name, FRONT_ENDS.map(gameNameOf))}`;
}

/** For a name from the command line. */
export function frontEndNamed(name: string): FrontEnd {
  const frontEnd = findFrontEnd(name);
  if (!frontEnd) throw new UsageError(unknownGame(name));
  return frontEnd;
}
