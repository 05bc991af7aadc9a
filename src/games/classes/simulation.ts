import type { Simulation } from 'undercroft';
import { blindSpots } from './bot/blind-spots.js';
import { hasBoss } from './level/check-layout.js';
import type { Level } from './level/level.js';
import { withoutMods } from './level/without-mods.js';
import { enemies } from './rules/characters.js';
import { Health, Progress } from './rules/components/index.js';
import type { ClassesGame } from './rules/game.js';
import type { PartyMember } from './rules/party.js';
import { currentRoomId } from './rules/rooms.js';

const LEAST_PATIENCE = 1000;
const PATIENCE_PER_CELL_ACROSS = 10;

export const simulation: Simulation<ClassesGame, Level> = {
  blindSpots,
  levelName: 'The built-in adventure',
  partyOf: ({ party }) => (party as readonly PartyMember[]).map(({ hero }) => hero),
  placeOf: ({ world }) => currentRoomId(world),
  harmOf: (event) => (event.type === 'damaged' ? event.lost : undefined),

  /** Enough actions to walk the whole dungeon many times over. */
  patience({ dungeon }) {
    let across = 0;
    for (const { width, height } of dungeon.rooms.values()) across += width + height;
    return LEAST_PATIENCE + PATIENCE_PER_CELL_ACROSS * across;
  },

  headway: ({ world }) => ({
    stage: world.get(world.root, Progress.completedRooms),
    left: world.all(enemies).reduce((sum, enemy) => sum + world.get(enemy, Health.current), 0),
  }),

  transpose(level, from, to) {
    const { dungeon, dropped } = withoutMods(level.dungeon, from, to);
    return { level: { ...level, dungeon }, dropped, canBeWon: hasBoss(dungeon.rooms, to) };
  },
};
