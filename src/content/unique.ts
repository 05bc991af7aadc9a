import type { AnyComponent } from '../engine/ecs/component.js';
import { quote } from '../text/words.js';
import type { Problems } from './problems.js';
import type { WrittenEntity } from './schema.js';
import { describeLocation } from './source.js';

/** Says which values of an entity type must be unique, and where they are written. */
export interface UniqueRule {
  /** What messages call the value, such as `letter`. */
  readonly noun: string;
  /** Where the value is written. */
  readonly component: AnyComponent | ((entity: WrittenEntity) => AnyComponent);
  readonly field: string;
  /** The values that an entity claims, in the form in which they are compared. */
  claims(entity: WrittenEntity): readonly string[];
}

/** Reports each entity type that claims a value which an earlier type has claimed. */
export function requireUnique(
  entities: readonly WrittenEntity[],
  rule: UniqueRule,
  problems: Problems,
): void {
  const owners = new Map<string, WrittenEntity>();
  const componentOf = (entity: WrittenEntity) =>
    typeof rule.component === 'function' ? rule.component(entity) : rule.component;
  for (const entity of entities) {
    for (const value of rule.claims(entity)) {
      const owner = owners.get(value) ?? entity;
      owners.set(value, owner);
      if (owner === entity) continue;
      const there = describeLocation(owner.locate(componentOf(owner), rule.field));
      const clash = `${entity.prefab.name} has the ${rule.noun} ${quote(value)}, as ${owner.prefab.name} does (${there})`;
      const advice = `give it a ${componentOf(entity).schema.name}.${rule.field} of its own`;
      problems.error(entity.locateOwn(componentOf(entity), rule.field), `${clash}; ${advice}`);
    }
  }
}
