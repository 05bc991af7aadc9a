import type { SourceFile } from '../../content/source.js';
import { textsOf } from '../../game/define-game.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Painter } from '../../game/levels/painter.js';
import { painter as classes } from '../../games/classes/level/painter.js';
import { painter as kong } from '../../games/kong/level/painter.js';
import { BUILT_IN_DUNGEONS } from '../../games/mania/level/format.js';
import { painter as mania } from '../../games/mania/level/painter.js';
import { BUILT_IN_GAMES, gameOfMods } from '../games.js';

// What the workbench's page knows of the built-in games. Their painters are joined to them only here, so that
// no program and no exported page carries one.

const PAINTERS: Readonly<Record<string, Painter>> = { classes, kong, mania };

export const games: readonly GameDefinition[] = BUILT_IN_GAMES.map((game) => ({
  ...game,
  level: { ...game.level, painter: PAINTERS[game.name] },
}));

/** All the levels that come with a game. Dungeonmania starts on one dungeon, and offers the others by name. */
export function levelsOf({ name, level }: GameDefinition): readonly SourceFile[] {
  return name === 'mania' ? [...BUILT_IN_DUNGEONS.values()] : textsOf(level.files);
}

export { gameOfMods };
