import { InputError } from '../../content/problems.js';
import type { Mods } from '../../game/mods.js';
import { openEnvelope, type StoredKind } from '../../session/stored-file.js';
import { quote, suggestion } from '../../text/words.js';
import { UsageError } from '../failure.js';
import { declaredGame } from '../load-mods.js';
import { classesFrontEnd } from './classes.js';
import type { FrontEnd } from './front-end.js';
import { kongFrontEnd } from './kong.js';
import { maniaFrontEnd } from './mania.js';

export const DEFAULT_GAME: FrontEnd = classesFrontEnd;

export const FRONT_ENDS: readonly FrontEnd[] = [classesFrontEnd, maniaFrontEnd, kongFrontEnd];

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

/** The game that the first mod names, if it names one. */
export function frontEndOfMods({ yaml: [first] }: Mods): FrontEnd | undefined {
  return first && findFrontEnd(declaredGame(first)?.name);
}

/** Where to look for a name: in the game that `--game` or the mods mean, or else in every game. */
export function frontEndsFor(game: string | undefined, mods: Mods): readonly FrontEnd[] {
  if (game !== undefined) return [frontEndNamed(game)];
  const modded = frontEndOfMods(mods);
  return modded || mods.plugins.length > 0 ? [modded ?? DEFAULT_GAME] : FRONT_ENDS;
}

/** The game that a save, or a recording's first line, belongs to. */
export function frontEndOfStored(kind: StoredKind, text: string, name: string): FrontEnd {
  const { game } = openEnvelope(kind, text, name);
  const frontEnd = findFrontEnd(game);
  if (!frontEnd) throw new InputError(`${name} is for an ${unknownGame(String(game))}`);
  return frontEnd;
}
