import { type WrittenPresentation, withLevelSheets } from '../content/presentation/presentation.js';
import { NO_PRESENTATION } from '../content/presentation/sections.js';
import type { GameDefinition } from './definition.js';
import type { Setup } from './game.js';

/** The art and sounds of a set-up, with its level's sheets. Rules that come from a save have none, and get today's. */
export function presentationOf(definition: GameDefinition, { rules, level }: Setup): WrittenPresentation {
  const today =
    rules.content.presentation ?? (rules.currentContent ?? definition.builtIn.content).presentation;
  return withLevelSheets(today ?? NO_PRESENTATION, definition.level.sheetsOf?.(level));
}
