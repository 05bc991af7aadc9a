import { type WrittenPresentation, withLevelSheets } from '../content/presentation/presentation.js';
import { NO_PRESENTATION } from '../content/presentation/sections.js';
import type { Content } from '../content/schema.js';
import type { GameDefinition } from './definition.js';

/** The art and sounds of some content, with the sheets that a level names. */
export function presentationOf(
  definition: GameDefinition,
  content: Content | undefined,
  level: unknown,
): WrittenPresentation {
  return withLevelSheets(content?.presentation ?? NO_PRESENTATION, definition.level.sheetsOf?.(level));
}
