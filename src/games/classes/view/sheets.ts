import type { LogLine } from '../../../game/scene/scene.js';
import { listOf } from '../../../text/words.js';
import { OUTSIDE } from '../rules/components/index.js';
import type { ClassesEvent } from '../rules/events.js';
import type { ClassesGame } from '../rules/game.js';
import { currentRoomId } from '../rules/rooms.js';
import { visitedRooms } from './overview.js';
import { helpText } from './text/help.js';
import { inventorySheet, playerSheet, positionsSheet } from './text/sheets.js';

/** What a typed display command writes into the log. */
export function sheetFor(game: ClassesGame, { what, hero }: ClassesEvent & { type: 'display' }): LogLine[] {
  const { world, rules, level } = game;
  const sheets = {
    positions: () => positionsSheet(world),
    player: () => playerSheet(world, Number(hero?.id)),
    inventory: () => inventorySheet(world, Number(hero?.id)),
    story: () => level.story.prose(`N_ROOM_${currentRoomId(world)}`) || 'This room has no story.',
    map: () => doorsSheet(game),
    help: () => helpText(rules),
    quit: () => '',
  };
  const lines = sheets[what]().split('\n').filter(Boolean);
  return lines.map((text) => ({ text, tone: what === 'story' ? 'story' : 'plain' }));
}

function doorsSheet({ world, level }: ClassesGame): string {
  const lines = visitedRooms(world).map((id) => {
    const neighbours = [...level.dungeon.rooms.get(id)!.entrances.keys()].sort((a, b) => a - b);
    const ways = neighbours.map((to) => (to === OUTSIDE ? 'outside' : `to room ${to}`));
    return `Room ${id} leads ${listOf(ways, 'and') || 'nowhere'}.\n`;
  });
  return lines.join('');
}
