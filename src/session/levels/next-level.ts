import type { GameDefinition } from '../../game/definition.js';
import type { Setup } from '../../game/game.js';
import type { LevelFormat, ListedLevel } from '../../game/level-format.js';
import { chosenLevel, indexOfLevel, listLevels, presentOptions } from '../../game/levels/sequence.js';
import type { GameInPlay } from '../../game/scene/render.js';

/** A level, and the set-up whose files and rules it is played with. */
export interface NextLevel {
  readonly level: ListedLevel;
  readonly collection: Setup;
}

/**
 * The first playable level after the one in play. `today` is the set-up that a new game would have. Its levels
 * come first, so that a player who goes on from an autosave gets the game's updates.
 */
export function levelAfter(
  { level: format }: GameDefinition,
  { game, setup }: GameInPlay,
  today: Setup = setup,
): NextLevel | undefined {
  const present = chosenLevel(format, setup, presentOptions(game, setup));
  if (!present) return undefined;
  for (const collection of [today, setup]) {
    const levels = listLevels(format, collection);
    let index = indexOfLevel(levels, present);
    // Of an excerpt's level that has been redrawn and has no name, only the number is left to go by.
    if (index < 0 && isExcerpt(format, setup))
      index = levels.findIndex(({ choice }) => choice === present.choice);
    if (index < 0) continue;
    const level = levels.slice(index + 1).find(({ isFlawed }) => !isFlawed);
    return level && { level, collection };
  }
  return undefined;
}

/** Whether a set-up holds only the level in play, as that of an autosave does. */
export function isExcerpt(format: LevelFormat, { files, level, options }: Setup): boolean {
  const [first] = format.excerpt?.(level, options) ?? [];
  return first !== undefined && first.text === files[0]?.text;
}
