import { BorneStatuses, Status } from '../../components/statuses.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { Worklist } from '../../engine/ecs/worklist.js';
import type { World } from '../../engine/ecs/world.js';
import type { StepContext, Who } from '../context.js';
import { nameOf } from '../names.js';
import { tell } from './events.js';
import { lend, takeBack } from './grants.js';

const NONE: readonly Entity[] = [];
const newStatuses: Worklist = { query: defineQuery(Status), fields: [Status.isNew] };

/** A status as a view shows it. */
export interface StatusState {
  readonly type: string;
  readonly name: string;
  readonly turnsLeft: number;
  /** Only for a status that stacks. */
  readonly stacks?: number;
}

/** The status entities on a bearer, oldest first. */
export function statusEntitiesOf(world: World, bearer: Entity): readonly Entity[] {
  if (!world.has(bearer, BorneStatuses)) return NONE;
  return world.get(bearer, BorneStatuses.list).filter((status) => world.has(status, Status));
}

/** The statuses of an entity, oldest first. */
export function statusesOf(world: World, bearer: Entity): StatusState[] {
  return statusEntitiesOf(world, bearer).map((status) => ({
    type: world.typeOf(status),
    name: nameOf(world, status),
    turnsLeft: world.get(status, Status.turnsLeft),
    ...stacksField(world, status),
  }));
}

/** The field `stacks`, if the status stacks. */
export function stacksField(world: World, status: Entity): { readonly stacks?: number } {
  return world.get(status, Status.stacks) > 0 ? { stacks: world.get(status, Status.stackCount) } : {};
}

/** What an entity's JSON gains while it is under any status. */
export interface StatusesField {
  readonly statuses?: readonly Omit<StatusState, 'name'>[];
}

/** The field `statuses` for an entity's JSON, or no field if the entity has no status. */
export function statusesField(world: World, bearer: Entity): StatusesField {
  const statuses = statusesOf(world, bearer).map(({ name: _name, ...state }) => state);
  return statuses.length > 0 ? { statuses } : {};
}

/** What an entity's statuses add to one of the game's stats. */
export function bonusOf(world: World, bearer: Entity, stat: string): number {
  let bonus = 0;
  for (const status of statusEntitiesOf(world, bearer)) {
    bonus += (world.get(status, Status.adds)[stat] ?? 0) * world.get(status, Status.stackCount);
  }
  return bonus;
}

/** The status that keeps an entity from acting, or `NO_ENTITY`. */
export function hindranceOf(world: World, bearer: Entity): Entity {
  if (!world.has(bearer, BorneStatuses)) return NO_ENTITY;
  return statusEntitiesOf(world, bearer).find((status) => world.get(status, Status.skipsTurn)) ?? NO_ENTITY;
}

/** Whether an entity is free of any status that makes it skip its turn. */
export function canAct(world: World, entity: Entity): boolean {
  return hindranceOf(world, entity) === NO_ENTITY;
}

/** Whether a status makes an entity skip its turn. If so, the log says why. */
export function skipsTurn(world: World, step: StepContext, entity: Entity): boolean {
  const status = hindranceOf(world, entity);
  if (status !== NO_ENTITY) tell(step, { what: 'skipped', who: step.who(entity), status: step.who(status) });
  return status !== NO_ENTITY;
}

export function findStatus(world: World, bearer: Entity, type: string): Entity {
  return statusEntitiesOf(world, bearer).find((status) => world.typeOf(status) === type) ?? NO_ENTITY;
}

/** Gives a status, or starts it afresh. `isNew` tells that the bearer's turn is under way. */
export function applyStatus(
  world: World,
  step: StepContext,
  bearer: Entity,
  type: string,
  { giver, isNew }: { readonly giver: Who; readonly isNew: boolean },
): void {
  let status = findStatus(world, bearer, type);
  const stacksBefore = status === NO_ENTITY ? 0 : world.get(status, Status.stackCount);
  if (status === NO_ENTITY) {
    status = world.spawn(world.prefab(type));
    world.add(bearer, BorneStatuses, { list: [...statusEntitiesOf(world, bearer), status] });
  }
  const values = world.values(status, Status)!;
  const { turns } = values;
  const blame = { giverId: giver.id, giverType: giver.type, giverName: giver.name };
  const stackCount = Math.min(stacksBefore + 1, Math.max(1, values.stacks));
  world.add(status, Status, { ...values, ...blame, turnsLeft: turns, isNew, stackCount });
  lend(world, step, bearer, statusEntitiesOf(world, bearer));
  tell(step, {
    what: 'gained',
    who: step.who(bearer),
    status: step.who(status),
    turns,
    ...stacksField(world, status),
  });
}

export function giverOf(world: World, status: Entity): Who | undefined {
  const values = world.values(status, Status);
  return values && { id: values.giverId, type: values.giverType, name: values.giverName };
}

export function endStatus(
  world: World,
  step: StepContext,
  bearer: Entity,
  status: Entity,
  what: 'cured' | 'woreOff',
): void {
  tell(step, { what, who: step.who(bearer), status: step.who(status) });
  const hasLent = world.get(status, Status.lent).length > 0;
  // Another status may grant the same component, or a component that requires it.
  const loans = hasLent ? takeBack(world, step, bearer, statusEntitiesOf(world, bearer), status) : {};
  world.despawn(status);
  const list = statusEntitiesOf(world, bearer);
  if (hasLent) lend(world, step, bearer, list, loans);
  if (list.length > 0) world.set(bearer, BorneStatuses.list, list);
  else world.remove(bearer, BorneStatuses);
}

/** Removes all statuses. An entity may stay in the world after leaving the game, as a fallen hero does. */
export function clearStatuses(world: World, bearer: Entity): void {
  for (const status of statusEntitiesOf(world, bearer)) world.despawn(status);
  world.remove(bearer, BorneStatuses);
}

/** Whether the turn that is ending counts for a status. */
export function isDue(world: World, status: Entity): boolean {
  return world.has(status, Status) && !world.get(status, Status.isNew);
}

/** Counts a turn off a status. If that was its last, `expire` runs while the bearer still has the status. */
export function countDown(
  world: World,
  step: StepContext,
  bearer: Entity,
  status: Entity,
  expire: () => void,
): void {
  world.increase(status, Status.turnsLeft, -1);
  if (world.get(status, Status.turnsLeft) > 0) return;
  expire();
  // The status's own effects may have ended or renewed the status.
  if (world.values(status, Status)?.turnsLeft === 0) endStatus(world, step, bearer, status, 'woreOff');
}

/** Once the turns that were under way have all ended, the statuses gained in them start to count. */
export function startCounting(world: World): void {
  for (const status of world.waitingOn(newStatuses)) world.set(status, Status.isNew, false);
}
