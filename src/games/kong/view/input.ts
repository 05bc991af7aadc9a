import { type Action, defineQuery, type RealTime } from 'undercroft';
import { Hazard, Player, Position, Walker } from '../rules/components.js';
import { type KongGame, levelOf } from '../rules/game.js';
import { HEADINGS, KEY, KEYS_PER_TICK } from '../rules/keys.js';
import { Settings } from '../rules/sections.js';
import { Terrain } from '../rules/terrain.js';

/** How many cells before a ladder a press is kept for it. */
const LADDER_REACH = 3;
/** With a danger this near ahead of Mario, the key for up is meant as a jump. */
const DANGER_REACH = 8;

const dangers = defineQuery(Hazard, Position);

function keyAction(label: string, letter: string, keys: string[], more: Partial<Action> = {}): Action {
  return { label, keys, intent: { kind: 'command', command: letter }, isProminent: true, ...more };
}

export const KEY_ACTIONS: readonly Action[] = [
  keyAction('run left', KEY.left, ['left', KEY.left], { group: 'run', way: { x: -1, y: 0 } }),
  keyAction('run right', KEY.right, ['right', KEY.right], { group: 'run', way: { x: 1, y: 0 } }),
  keyAction('jump, climb', KEY.up, ['up', KEY.up], { way: { x: 0, y: -1 } }),
  keyAction('climb down', KEY.down, ['down', KEY.down], { way: { x: 0, y: 1 }, isProminent: false }),
  keyAction('stop', KEY.stay, [' ', KEY.stay], { way: { x: 0, y: 0 } }),
  keyAction('hammer', KEY.hammer, [KEY.hammer, 'enter']),
];

/** The letter that a key stands for in a tick, if any. */
export function letterOf(key: string): string | undefined {
  const { intent } = KEY_ACTIONS.find(({ keys }) => keys?.includes(key.replace('shift-', ''))) ?? {};
  return intent?.kind === 'command' ? intent.command : undefined;
}

/** Whether Mario, running on, is about to come to a ladder that `key` would climb, and is not at one yet. */
function isLadderAhead(game: KongGame, key: string, heading: number): boolean {
  const { world, player: mario } = game;
  if (heading === 0 || !world.has(mario, Position)) return false;
  if (world.get(mario, Player.onLadder) || world.get(mario, Player.rising) > 0) return false;
  const { x, y } = world.positionOf(mario);
  const isThreatened = world.all(dangers).some((danger) => {
    const at = world.positionOf(danger);
    const distance = (at.x - x) * heading;
    return at.y === y && distance > 0 && distance <= DANGER_REACH;
  });
  if (key === KEY.up && isThreatened) return false;

  const terrain = new Terrain(world.grid, levelOf(game));
  for (let distance = 0; distance <= LADDER_REACH; distance++) {
    const cell = { x: x + distance * heading, y };
    if (distance > 0 && terrain.isSolid(cell.x, y)) return false;
    if (!terrain.isOnGround(cell)) return false;
    if (key === KEY.up ? terrain.isLadder(cell.x, y) : terrain.canClimbDown(cell)) return distance > 0;
  }
  return false;
}

/** At a run Mario is on a ladder's cell for one tick, so up or down waits for a ladder that is just ahead. */
function take(waiting: string[], game: KongGame): string {
  let heading = game.world.values(game.player, Walker)?.heading ?? 0;
  let keys = '';
  for (let index = 0; index < waiting.length && keys.length < KEYS_PER_TICK; ) {
    const key = waiting[index]!;
    const isOverruled = waiting.slice(index + 1).some((later) => (HEADINGS[later] ?? heading) !== heading);
    if ((key === KEY.up || key === KEY.down) && !isOverruled && isLadderAhead(game, key, heading)) {
      index++;
    } else {
      keys += waiting.splice(index, 1).join('');
      heading = HEADINGS[key] ?? heading;
    }
  }
  return keys;
}

export const realTime: RealTime<KongGame> = {
  tickMs: ({ rules }) => Settings.in(rules).tickMs,
  idle: '',
  take,
};
