import type { Ending as GameEnding } from '../../../components/contest.js';
import type { Entity, Point, World } from '../../../engine/index.js';
import { defineQuery, NO_ENTITY, placed } from '../../../engine/index.js';
import { type Rules, type Setup, Step } from '../../../game/index.js';
import { completeHurt, type HurtOptions } from '../../../systems/index.js';
import { BOARD } from '../level/level.js';
import type { Campaign } from './campaign.js';
import { Hazard, Player, Position, Progress } from './components.js';
import { entityState, type KongEvent } from './events.js';
import { Terrain } from './terrain.js';

export const players = defineQuery(Player, Position);

export type PhaseName = 'tick' | 'death' | 'victory';

export type Ending =
  { readonly phase: 'death'; readonly cause: string; readonly by: Entity } | { readonly phase: 'victory' };

/** What the systems of Donkey Kong share during one tick. */
export class Tick extends Step<KongEvent, PhaseName> {
  declare readonly rules: Rules<Tick>;
  /** @internal Set once something has cut the tick short. */
  ending: Ending | undefined;

  /** @internal */
  constructor(
    world: World,
    setup: Setup,
    /** @internal */
    readonly campaign: Campaign,
    /** The letters pressed for this tick, in order and in lower case. */
    readonly keys: string,
    output?: unknown,
  ) {
    super(world, setup, output);
  }

  /** Mario. Each life is a new entity. */
  get player(): Entity {
    return this.world.first(players);
  }

  get terrain(): Terrain {
    return new Terrain(this.world.grid, this.campaign.level);
  }

  /** Ticks since the level began. */
  get count(): number {
    return this.world.get(this.world.root, Progress.tick);
  }

  addScore(points: number): void {
    if (!Number.isFinite(points)) throw new Error(`points must be a number, not ${points}`);
    this.world.set(this.world.root, Progress.score, this.world.get(this.world.root, Progress.score) + points);
    this.emit({ type: 'scored', points });
  }

  /** Costs a life. The tick ends after the system that is running. */
  kill(cause: string, by: Entity = NO_ENTITY): void {
    this.ending ??= { phase: 'death', cause: String(cause), by };
  }

  /** Completes the level. The tick ends after the system that is running. */
  win(): void {
    this.ending ??= { phase: 'victory' };
  }

  /** Nothing here has health: any harm costs Mario a life, and does nothing to the others. */
  override hurt(target: Entity, damage: number, by?: Entity | HurtOptions): void {
    const { attacker } = completeHurt(damage, by);
    if (target !== this.player || damage <= 0) return;
    this.kill(this.world.exists(attacker) ? this.world.typeOf(attacker) : 'hurt', attacker);
  }

  override heal(): void {}

  /** Mario, and whatever is a danger to him. */
  override creatures(): readonly Entity[] {
    return this.world.all(placed).filter((entity) => this.sideOf(entity) !== undefined);
  }

  override sideOf(entity: Entity): string | undefined {
    if (this.world.has(entity, Player)) return 'mario';
    return this.world.has(entity, Hazard) ? 'enemies' : undefined;
  }

  /** Gives `NO_ENTITY` on a crowded board: nothing here needs a cell to itself, so spawn could multiply without end. */
  override spawn(type: string, near: Point): Entity {
    return this.world.count(placed) < BOARD.size ? super.spawn(type, near) : NO_ENTITY;
  }

  /** @internal */
  override announce(newcomer: Entity): void {
    this.emit({ type: 'spawned', entity: entityState(this.world, newcomer) });
  }

  /** @internal Takes what is smashed or has burst off the board. */
  destroy(entity: Entity, by: Entity): void {
    const at = this.world.positionOf(entity);
    this.world.remove(entity, Position);
    this.report('fell', { entity, by, at });
    this.world.despawn(entity);
  }

  /** @internal */
  noticeVanishing(): void {
    if (this.world.count(players) === 0) this.kill('vanished');
  }

  protected override recordEnding(status: GameEnding): void {
    if (status === 'fled') throw new Error('Donkey Kong ends as won or lost, not as fled');
    this.world.set(this.world.root, Progress.status, status);
  }

  protected override goesOn(phase: PhaseName): boolean {
    if (phase !== 'tick') return !this.isOver;
    this.noticeVanishing();
    return !this.isOver && !this.ending;
  }
}
