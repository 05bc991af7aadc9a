import {
  defineQuery,
  type Entity,
  type EntityState,
  type Field,
  type GameState,
  NO_ENTITY,
  type Rules,
  type StatusesField,
  type World,
} from 'undercroft';
import { statusesField } from 'undercroft/kit';
import type { Dungeon } from '../level/dungeon.js';
import { armorValueOf, labelOf, party, who } from './characters.js';
import { legalActions } from './commands/commands.js';
import { Door, Equipment, Glyph, Health, Lock, Player, Position, Progress } from './components/index.js';
import type { ItemLine } from './events.js';
import { inSlot, itemLine, itemLines } from './gear.js';
import { currentRoomId } from './rooms.js';

/** An entity as a player sees it: what is in a chest stays hidden. */
export interface ClassesEntity extends EntityState, StatusesField {
  readonly name: string;
  /** The label that the map shows, such as `W` or `Z1`. */
  readonly label: string;
  readonly health?: { readonly current: number; readonly max: number };
  readonly armorValue?: number;
  readonly locked?: true;
  readonly leadsTo?: number;
  /** The codes of what a hero has equipped. */
  readonly equipment?: { readonly weapon: string | null; readonly armor: string | null };
  readonly inventory?: readonly ItemLine[];
}

/** What `play --json` prints of Dungeons & Classes. */
export interface ClassesState extends GameState {
  readonly entities: readonly ClassesEntity[];
  readonly room: { readonly id: number; readonly width: number; readonly height: number };
  readonly rooms: { readonly completed: number; readonly total: number };
  readonly actionsTaken: number;
  /** The actions that are left until the enemies act. */
  readonly actionsLeft: number;
  /** Every command that would be accepted as an action now. */
  readonly actions: readonly string[];
}

export const onTheMap = defineQuery(Glyph, Position);

export function actionsLeft(world: World): number {
  return world.count(party) - world.get(world.root, Progress.phaseActions);
}

export function stateOf(world: World, rules: Rules, dungeon: Dungeon): ClassesState {
  const { width, height } = world.grid;
  const isPlaying = world.get(world.root, Progress.status) === 'playing';
  return {
    room: { id: currentRoomId(world), width, height },
    rooms: { completed: world.get(world.root, Progress.completedRooms), total: dungeon.rooms.size },
    actionsTaken: world.get(world.root, Progress.actions),
    actionsLeft: actionsLeft(world),
    entities: world.all(onTheMap).map((entity) => describeEntity(world, entity)),
    actions: isPlaying ? legalActions(world, rules) : [],
  };
}

export function describeEntity(world: World, entity: Entity): ClassesEntity {
  const { id, type, name } = who(world, entity);
  const codeIn = (slot: Field<Entity>) => {
    const item = inSlot(world, entity, slot);
    return item === NO_ENTITY ? null : itemLine(world, item).code;
  };
  return {
    id,
    type,
    position: world.positionOf(entity),
    name,
    label: labelOf(world, entity),
    ...(world.has(entity, Health) && {
      health: world.values(entity, Health),
      armorValue: armorValueOf(world, entity),
    }),
    ...statusesField(world, entity),
    ...(world.has(entity, Lock) && { locked: true }),
    ...(world.has(entity, Door) && { leadsTo: world.get(entity, Door.to) }),
    ...(world.has(entity, Player) && {
      equipment: { weapon: codeIn(Equipment.weapon), armor: codeIn(Equipment.armor) },
      inventory: itemLines(world, entity),
    }),
  };
}
