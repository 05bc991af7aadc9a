import type { LogLine } from 'undercroft';
import { listOf } from 'undercroft/kit';
import { OUTSIDE } from '../rules/components/index.js';
import type { DisplayEvent } from '../rules/events.js';
import type { ClassesGame } from '../rules/game.js';
import { currentRoomId, visitedRooms } from '../rules/rooms.js';
import { sheetText } from './text/sheets.js';

/** What a typed display command writes into the log. */
export function sheetFor(game: ClassesGame, event: DisplayEvent): LogLine[] {
  if (event.what === 'story') {
    const story = game.level.story.prose(`N_ROOM_${currentRoomId(game.world)}`);
    return [{ text: story || 'This room has no story.', tone: 'story' }];
  }
  const lines = (event.what === 'map' ? doorsSheet(game) : sheetText(game, event)).split('\n');
  return lines.filter(Boolean).map((text) => ({ text, tone: 'plain' }));
}

function doorsSheet({ world, level }: ClassesGame): string {
  const lines = visitedRooms(world).map((id) => {
    const neighbours = [...level.dungeon.rooms.get(id)!.entrances.keys()].sort((a, b) => a - b);
    const ways = neighbours.map((to) => (to === OUTSIDE ? 'outside' : `to room ${to}`));
    return `Room ${id} leads ${listOf(ways, 'and') || 'nowhere'}.\n`;
  });
  return lines.join('');
}
