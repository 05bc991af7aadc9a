import { effectsOf, type Prefab, type Problems, partOf, type Rules, type SourceFile } from 'undercroft';
import { plural } from 'undercroft/kit';
import { Boss, OUTSIDE, Solid, Spawner, SpawnOnDeath } from '../rules/components/index.js';
import { Settings } from '../rules/content/sections.js';
import { type Dungeon, FIRST_ROOM, type RoomPlan } from './dungeon.js';

/** The rooms that could be read. Nothing is said of what a mistake, already reported, may have hidden. */
export interface Draft {
  readonly rooms: ReadonlyMap<number, RoomPlan>;
  readonly doubtfulRooms: ReadonlySet<number>;
  readonly hasNamelessRoom: boolean;
}

/** Checks how the rooms fit together. */
export function checkLayout(draft: Draft, file: SourceFile, rules: Rules, problems: Problems): Dungeon {
  const { rooms, doubtfulRooms } = draft;
  const start = { file, offset: file.text.search(/\S/) };
  const first = rooms.get(FIRST_ROOM);
  if (isMissing(draft, FIRST_ROOM)) {
    problems.error(start, `there is no room ${FIRST_ROOM} for the party to start in`);
  }
  if (first && !first.entrances.has(OUTSIDE) && !doubtfulRooms.has(FIRST_ROOM)) {
    problems.error(first.at, `room ${FIRST_ROOM} has no entrance: a door that leads to ${OUTSIDE}`);
  }

  const { maxPlayers } = Settings.in(rules);
  const reachable = reachableRooms(rooms);
  const isWhole = first !== undefined && doubtfulRooms.size === 0 && !draft.hasNamelessRoom;
  let capacity = maxPlayers;
  for (const room of rooms.values()) {
    checkDoors(room, draft, problems);
    const free = checkSpace(room, maxPlayers, problems);
    if (reachable.has(room.id)) capacity = Math.min(capacity, free);
    else if (isWhole) problems.warning(room.at, `room ${room.id} cannot be reached from room ${FIRST_ROOM}`);
  }
  if (isWhole && !hasBoss(rooms, rules)) {
    problems.warning(start, 'there is no boss, so this dungeon cannot be won');
  }
  return { rooms, capacity };
}

function isMissing({ rooms, doubtfulRooms, hasNamelessRoom }: Draft, id: number): boolean {
  return !rooms.has(id) && !doubtfulRooms.has(id) && !hasNamelessRoom;
}

function checkDoors(room: RoomPlan, draft: Draft, problems: Problems): void {
  for (const { leadsTo, at } of room.placements) {
    if (leadsTo === undefined || leadsTo === OUTSIDE) continue;
    const target = draft.rooms.get(leadsTo);
    if (isMissing(draft, leadsTo)) {
      problems.warning(at, `there is no room ${leadsTo}, so this door never opens`);
    } else if (target && !target.entrances.has(room.id) && !draft.doubtfulRooms.has(leadsTo)) {
      problems.warning(at, `room ${leadsTo} has no door back to room ${room.id}, so this door is one-way`);
    }
  }
}

/** Returns the number of free cells. */
function checkSpace(room: RoomPlan, maxPlayers: number, problems: Problems): number {
  const taken = room.placements.filter(({ prefab, x }) => x >= 0 && partOf(prefab, Solid));
  const free = room.width * room.height - taken.length;
  if (free === 0) {
    problems.error(room.at, `room ${room.id} has no free field for the party`);
  } else if (free < maxPlayers) {
    problems.warning(
      room.at,
      `room ${room.id} has only ${plural(free, 'free field')}, so a larger party cannot play`,
    );
  }
  return free;
}

function reachableRooms(rooms: Draft['rooms']): Set<number> {
  const reached = new Set([FIRST_ROOM]);
  // A Set's loop also visits what is added on the way.
  for (const id of reached) {
    for (const neighbour of rooms.get(id)?.entrances.keys() ?? []) reached.add(neighbour);
  }
  return reached;
}

/** A boss that something in the dungeon spawns counts too. */
export function hasBoss(rooms: Draft['rooms'], rules: Rules): boolean {
  const types = new Set<Prefab>();
  for (const room of rooms.values()) for (const { prefab } of room.placements) types.add(prefab);
  for (const type of types) {
    if (partOf(type, Boss)) return true;
    const spawned = [partOf(type, Spawner)?.entity, partOf(type, SpawnOnDeath)?.entity];
    // Whatever an effect names may come into play: by `spawn`, by `become`, or as a status that does either.
    for (const name of [...spawned, ...effectsOf(rules, type.name).map(({ value }) => value)]) {
      const named = rules.prefabs.get(String(name));
      if (named) types.add(named);
    }
  }
  return false;
}
