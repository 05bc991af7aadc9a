import { Position } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import type { Cell } from '../../engine/grid/area.js';
import type { Point } from '../../engine/grid/geometry.js';
import type { Who } from '../../systems/context.js';
import { causeOf } from '../../systems/effects/events.js';
import { cellsSeenBy } from '../../systems/maps/sight.js';
import type { GameEvent } from '../game.js';

/** What any event may say of whom it concerns, and where. */
interface Located extends GameEvent {
  readonly who?: Who;
  readonly by?: Who;
  readonly at?: Point;
}

/** What a player with Vision sees now. */
export class Sight {
  private constructor(
    private readonly world: World,
    private readonly cells: ReadonlySet<Cell>,
  ) {}

  /** `undefined` if all is in sight: the actor has no Vision, or has fallen. */
  static of(world: World, actor: Entity): Sight | undefined {
    const cells = cellsSeenBy(world, actor);
    return cells && new Sight(world, cells);
  }

  has({ x, y }: Point): boolean {
    return this.cells.has(this.world.grid.cellAt(x, y));
  }

  /** Leaves out the events of which every known place is out of sight. */
  witnessed<Event extends GameEvent>(events: readonly Event[]): Event[] {
    const lastPlaces = new Map<string, Point>();
    for (const { who, at } of events as readonly Located[]) if (who && at) lastPlaces.set(who.id, at);
    const placeOf = (who: Who | undefined) =>
      who && (this.world.values(Number(who.id), Position) ?? lastPlaces.get(who.id));
    return events.filter((event: Located) => {
      const people = [event.who, event.by, causeOf(event)?.bearer];
      const places = [event.at, ...people.map(placeOf)].filter((place) => place !== undefined);
      return places.length === 0 || places.some((place) => this.has(place));
    });
  }
}
