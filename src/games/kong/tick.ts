import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import type { Sink } from '../../game/game.js';
import { Step } from '../../game/step.js';
import type { Campaign } from './campaign.js';
import { Player, Position, Progress } from './components.js';
import type { KongEvent } from './events.js';
import { Terrain } from './terrain.js';

export const players = defineQuery(Player, Position);

export type Ending = { readonly phase: 'death'; readonly cause: string } | { readonly phase: 'victory' };

/** What the systems of Donkey Kong share during one tick. */
export class Tick extends Step<KongEvent> {
  /** @internal Set once something has cut the tick short. */
  ending: Ending | undefined;

  /** @internal */
  constructor(
    private readonly world: World,
    /** @internal */
    readonly campaign: Campaign,
    /** The letters pressed for this tick, in order and in lower case. */
    readonly keys: string,
    messages: ReadonlyMap<string, string>,
    sink: Sink<KongEvent> | undefined,
  ) {
    super(messages, sink);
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
  kill(cause: string): void {
    this.ending ??= { phase: 'death', cause: String(cause) };
  }

  /** Completes the level. The tick ends after the system that is running. */
  win(): void {
    this.ending ??= { phase: 'victory' };
  }
}
