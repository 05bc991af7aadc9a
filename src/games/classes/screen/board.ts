import { wrap } from '../../../text/width.js';
import type { Frame } from '../../../ui/frame.js';
import type { Log } from '../../../ui/log.js';
import { clamp, DIM, HEADING, panel } from '../../../ui/widgets.js';
import { party } from '../characters.js';
import { Progress } from '../components/index.js';
import type { ClassesGame } from '../game.js';
import { currentRoomId } from '../rooms.js';
import { actionsLeft } from '../state.js';
import { scoreSheet } from '../text/sheets.js';
import { drawMap, type MapFocus } from './map-panel.js';
import { drawRoster, ROSTER_WIDTH } from './roster-panel.js';

const ENDING_TITLES = { won: 'Victory', lost: 'Defeat', fled: 'Flight', playing: '' } as const;
const LEAST_LOG_HEIGHT = 6;

/** The panels of a game: the map, the roster beside it (or the score, at the end) and the log below. */
export function drawBoard(frame: Frame, game: ClassesGame, focus: MapFocus | undefined, log: Log): void {
  const { world, level, status } = game;
  const wanted = Math.max(2 * world.count(party) + 7, world.grid.height + 3, frame.height >> 1);
  const height = clamp(wanted, 0, frame.height - LEAST_LOG_HEIGHT);
  const mapWidth = frame.width - ROSTER_WIDTH;

  const completed = `${world.get(world.root, Progress.completedRooms)}/${level.dungeon.rooms.size} completed`;
  const map = panel(frame.part({ width: mapWidth, height }), `Room ${currentRoomId(world)} (${completed})`);
  if (focus) drawMap(map, world, focus);
  else map.centred(map.height >> 1, 'The map is off.', DIM);

  const side = frame.part({ x: mapWidth, height });
  if (status === 'playing') {
    const left = actionsLeft(world);
    const pips = '●'.repeat(left) + '○'.repeat(world.count(party) - left);
    drawRoster(
      panel(side, `Party: ${pips} ${left} ${left === 1 ? 'action' : 'actions'} left`),
      world,
      focus?.hero ?? 0,
    );
  } else {
    drawScore(panel(side, ENDING_TITLES[status]), scoreSheet(world));
  }

  const below = frame.part({ y: height });
  log.draw(panel(below, 'Log'), below);
}

function drawScore(frame: Frame, score: string): void {
  const lines = score.trimEnd().split('\n');
  let y = 0;
  for (const line of lines) {
    const heading = line.match(/^-- (\w+)/)?.[1];
    for (const text of wrap(heading ?? line.trim(), frame.width)) {
      frame.text(0, y++, text, heading ? HEADING : {});
    }
  }
}
