import type { Entity } from '../../../engine/ecs/entity.js';
import type { EntitySnapshot, Snapshot } from '../../../engine/ecs/snapshot.js';
import type { Board } from '../../../game/scene/scene.js';

/** What the inspector calls entities. A name that a board has shown, such as `Sea Snake 1`, is preferred. */
export class EntityNames {
  private readonly names = new Map<Entity, string>();
  /** The entities that a board has named. */
  private readonly drawn = new Set<Entity>();
  private readonly bearers = new Map<string, Set<Entity>>();

  /** Learns the names in one state of the game. A name is remembered after its entity has gone. */
  learn(world: Snapshot, { figures }: Board): void {
    for (const { entity, name } of figures) {
      this.drawn.add(entity);
      this.rename(entity, name);
    }
    for (const entity of world.entities) {
      if (!this.drawn.has(entity.id)) this.rename(entity.id, plainNameOf(entity));
    }
  }

  /** The serial number is added only to a name that several entities have. */
  of(entity: Entity): string {
    const name = this.names.get(entity);
    if (name === undefined) return `Entity #${entity}`;
    return this.bearers.get(name)!.size > 1 ? `${name} #${entity}` : name;
  }

  private rename(entity: Entity, name: string): void {
    const old = this.names.get(entity);
    if (old === name) return;
    if (old !== undefined) this.bearers.get(old)!.delete(entity);
    this.names.set(entity, name);
    this.bearers.set(name, (this.bearers.get(name) ?? new Set<Entity>()).add(entity));
  }
}

function plainNameOf({ type, components }: EntitySnapshot): string {
  return String(components.Name?.text ?? type);
}
