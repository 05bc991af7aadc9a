import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import { offset, type Point, samePoint } from '../../../engine/grid/geometry.js';
import type { Key } from '../../../ui/screen.js';
import { ARROWS } from '../../../ui/widgets.js';
import { enemies, isInPlay, livingHeroes, party } from '../characters.js';
import type { ClassesGame } from '../game.js';
import { currentRoomId } from '../rooms.js';
import { type Aim, aimAt, targetsFor } from './aim.js';

/** The chosen hero and the cursor. */
export class Controls {
  hero: Entity = NO_ENTITY;
  cursor: Point = { x: 0, y: 0 };
  insistsOnAttack = false;
  private room: number | undefined;
  /** The enemy under the cursor, which the cursor follows as it moves. */
  private followed: Entity = NO_ENTITY;

  constructor(private readonly source: { readonly game: ClassesGame }) {
    this.catchUp();
  }

  get aim(): Aim | undefined {
    const { game } = this.source;
    return game.status === 'playing' ? aimAt(game, this.hero, this.cursor, this.insistsOnAttack) : undefined;
  }

  /** Whether the key was one of those that choose and point. */
  press(key: Key): boolean {
    const { world } = this.source.game;
    const way = ARROWS.get(key);
    const heroes = world.all(livingHeroes);
    if (way) this.pointAt(offset(this.cursor, way));
    else if (key === 'tab' || key === 'shift-tab') {
      this.choose(heroes.at((heroes.indexOf(this.hero) + (key === 'tab' ? 1 : -1)) % heroes.length));
    } else if (/^[1-9]$/.test(key)) this.choose(world.all(party)[Number(key) - 1]);
    else if (key === 'n') this.pointAtNextTarget();
    else if (key === 'a') this.insistsOnAttack = !this.insistsOnAttack;
    else if (key === 'escape') this.reset();
    else return false;
    return true;
  }

  /** To be called after the game has changed. */
  catchUp(): void {
    const { world } = this.source.game;
    this.insistsOnAttack = false;
    if (!world.all(livingHeroes).includes(this.hero)) this.hero = world.first(livingHeroes);
    const isElsewhere =
      this.room !== currentRoomId(world) || !world.grid.contains(this.cursor.x, this.cursor.y);
    this.room = currentRoomId(world);
    if (isElsewhere) this.reset();
    else if (isInPlay(world, this.followed)) this.cursor = world.positionOf(this.followed);
  }

  private reset(): void {
    const { world } = this.source.game;
    this.insistsOnAttack = false;
    this.pointAt(this.hero === NO_ENTITY ? { x: 0, y: 0 } : world.positionOf(this.hero));
  }

  /** A cursor that rests on the hero goes along to the next one. */
  private choose(hero: Entity | undefined): void {
    const { world } = this.source.game;
    if (hero === undefined || !isInPlay(world, hero)) return;
    const wasAtRest = samePoint(this.cursor, world.positionOf(this.hero));
    this.hero = hero;
    if (wasAtRest) this.pointAt(world.positionOf(hero));
  }

  private pointAtNextTarget(): void {
    const targets = targetsFor(this.source.game.world, this.hero);
    const next =
      targets[(targets.findIndex((target) => samePoint(target, this.cursor)) + 1) % targets.length];
    if (next) this.pointAt(next);
  }

  private pointAt(point: Point): void {
    const { world } = this.source.game;
    if (!world.grid.contains(point.x, point.y)) return;
    const occupant = world.solidAt(point.x, point.y);
    this.cursor = point;
    this.followed = world.all(enemies).includes(occupant) ? occupant : NO_ENTITY;
  }
}
