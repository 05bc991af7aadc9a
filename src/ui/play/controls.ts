import { Position } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { offset, type Point, samePoint } from '../../engine/grid/geometry.js';
import type { Game } from '../../game/game.js';
import { isWithin } from '../../game/scene/board.js';
import type { Scene } from '../../game/scene/scene.js';
import type { Focus } from '../../game/scene/view.js';
import type { Session } from '../../session/session.js';

/** The chosen actor, the cursor, and what is being aimed. */
export class Controls<G extends Game> {
  private actor: Entity = NO_ENTITY;
  private cursor: Point | undefined;
  private mode = '';
  /** The foe under the cursor, which the cursor follows as it moves. */
  private followed: Entity = NO_ENTITY;
  /** The targets have been ranked anew since the player last pointed, so "next" starts from the best target. */
  private hasNewTargets = false;
  /** A mouse is over the cursor's cell, so the cursor stays there whatever moves. */
  private isPinned = false;

  constructor(private readonly session: Session<G>) {}

  /** The focus is valid even in the middle of a step, when the actor may just have died. */
  get focus(): Focus {
    const { definition, game } = this.session;
    const actors = definition.view.actors?.(game) ?? [];
    if (!actors.includes(this.actor)) this.actor = actors[0] ?? NO_ENTITY;
    return { actor: this.actor, cursor: this.cursor, mode: this.mode };
  }

  get actorPlace(): Point | undefined {
    return this.session.game.world.values(this.focus.actor, Position);
  }

  /** The cell under the mouse, while the cursor is there. */
  get pinnedCell(): Point | undefined {
    return this.isPinned ? this.cursor : undefined;
  }

  /** A cursor that rests on the actor moves to the newly chosen actor. */
  select(actor: Entity): void {
    const wasAtRest = this.cursor && this.actorPlace && samePoint(this.cursor, this.actorPlace);
    this.actor = actor;
    this.hasNewTargets = true;
    if (wasAtRest && !this.isPinned) this.cursor = this.actorPlace;
  }

  point(cell: Point | undefined, { board }: Scene): void {
    const foe = cell && board.figures.find(({ at, side }) => side === 'foe' && samePoint(at, cell));
    this.cursor = cell;
    this.hasNewTargets = false;
    this.isPinned = false;
    this.followed = foe?.entity ?? NO_ENTITY;
  }

  pin(cell: Point, scene: Scene): void {
    this.point(cell, scene);
    this.isPinned = true;
  }

  unpin(): void {
    this.isPinned = false;
  }

  nudge(way: Point, scene: Scene): void {
    const cell = offset(this.cursor ?? this.actorPlace ?? scene.board.centre, way);
    if (isWithin(scene.board.bounds, cell)) this.point(cell, scene);
  }

  pointAtNextTarget(scene: Scene): void {
    const { cursor } = this;
    const targets = scene.targets.filter(
      (at, index, all) => all.findIndex((other) => samePoint(at, other)) === index,
    );
    const current = cursor ? targets.findIndex((target) => samePoint(target, cursor)) : -1;
    const next = this.hasNewTargets && current !== 0 ? 0 : (current + 1) % targets.length;
    this.point(targets[next] ?? cursor ?? this.actorPlace, scene);
  }

  aim(mode: string): void {
    this.mode = mode;
  }

  /** `resting` is where the cursor goes: on the actor, or nowhere. */
  reset(resting: Point | undefined): void {
    this.mode = '';
    this.cursor = resting;
    this.isPinned = false;
    this.followed = NO_ENTITY;
  }

  /** To be called after the game has changed. A cursor that rested on the actor, at `before`, follows the actor. */
  catchUp(before: Point | undefined): void {
    const { cursor } = this;
    const wasAtRest = cursor && before && samePoint(cursor, before);
    this.hasNewTargets = true;
    this.mode = '';
    if (this.isPinned) return;
    this.cursor = wasAtRest
      ? this.actorPlace
      : (this.session.game.world.values(this.followed, Position) ?? cursor);
  }
}
