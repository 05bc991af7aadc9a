import { defineQuery, type Entity, NO_ENTITY, type Point, placed, Step } from 'undercroft';
import { BOARD, type Level, type Levels } from '../level/level.js';
import { levelInPlay } from './campaign.js';
import { Player, Position, Progress } from './components.js';
import { entityState, type KongEvent } from './events.js';
import { Terrain } from './terrain.js';

export const players = defineQuery(Player, Position);

/** The phases of Donkey Kong. */
export type PhaseName = 'tick' | 'death' | 'victory';

/** What has cut a tick short, with the phase that runs in place of the rest of the tick. */
export type Interruption =
  { readonly phase: 'death'; readonly cause: string; readonly by: Entity } | { readonly phase: 'victory' };

/** What the systems of Donkey Kong, those of plugins included, share during one tick. */
export class Tick extends Step<KongEvent, PhaseName> {
  /** The letters that were pressed for this tick, in order and in lower case. */
  keys = '';
  interruption: Interruption | undefined;

  /** Mario. Each life is a new entity. */
  get player(): Entity {
    return this.world.first(players);
  }

  /** The level in play. */
  get level(): Level {
    return levelInPlay(this.world, this.setup.level as Levels);
  }

  get terrain(): Terrain {
    return new Terrain(this.world.grid, this.level);
  }

  /** The ticks since the level began. */
  get count(): number {
    return this.world.get(this.world.root, Progress.tick);
  }

  addScore(points: number): void {
    if (!Number.isFinite(points)) throw new Error(`points must be a number, not ${points}`);
    this.world.increase(this.world.root, Progress.score, points);
    this.emit({ type: 'scored', points });
  }

  /** Costs a life. The tick ends after the system that is running. */
  kill(cause: string, by: Entity = NO_ENTITY): void {
    this.interruption ??= { phase: 'death', cause: String(cause), by };
  }

  /** Completes the level. The tick ends after the system that is running. */
  win(): void {
    this.interruption ??= { phase: 'victory' };
  }

  /** Takes an entity that is smashed or has burst off the board. */
  destroy(entity: Entity, by: Entity): void {
    const at = this.world.positionOf(entity);
    this.world.remove(entity, Position);
    this.report('fell', { entity, by, at });
    this.world.despawn(entity);
  }

  /** Gives `NO_ENTITY` on a crowded board. Nothing here needs a cell to itself, so spawns could go on without end. */
  override spawn(type: string, near: Point): Entity {
    return this.world.count(placed) < BOARD.size ? super.spawn(type, near) : NO_ENTITY;
  }

  /** Only Mario touches things, whatever else is pushed about. */
  override touch(mover: Entity, from?: Point): void {
    if (mover === this.player) super.touch(mover, from);
  }

  override announce(newcomer: Entity): void {
    this.emit({ type: 'spawned', entity: entityState(this.world, newcomer) });
  }
}
