import { referencesTo } from '../../content/references.js';
import type { Content, ContentSchema } from '../../content/schema.js';
import { Validator } from '../../content/validate.js';
import { type AnyComponent, componentsByName } from '../../engine/ecs/component.js';
import { type FieldType, field } from '../../engine/ecs/field.js';
import type { ComponentData, Snapshot } from '../../engine/ecs/snapshot.js';
import { isPlainObject } from '../../engine/ecs/validate.js';
import { quote } from '../../text/words.js';
import { CorruptValue } from './corrupt-value.js';

/** A stored game names a component, field, choice or section that the game does not have. */
export class UnknownName extends CorruptValue {}

const ABOUT_A_NAME = /has no field|cannot be "/;

/** Checks stored values against the game's schemas. A field that a value lacks takes its default. */
export class StoredValues {
  private readonly validator: Validator;
  private readonly types: ReadonlyMap<string, FieldType>;
  private readonly byName: ReadonlyMap<string, AnyComponent>;

  constructor(
    private readonly stored: Content,
    private readonly schema: ContentSchema,
  ) {
    const names = Object.entries(stored.entities).map(([name, data]) => [name, Object.keys(data)] as const);
    this.validator = new Validator('state', referencesTo(new Map(names), stored.sections, schema));
    this.byName = componentsByName(schema.components);
    this.types = new Map(schema.components.map(({ schema }) => [schema.name, field.record(schema.types)]));
  }

  content(): Content {
    const { stored, schema } = this;
    const entities = Object.entries(stored.entities).map(([name, data]) => [
      name,
      this.components(data, name),
    ]);
    for (const [name, value] of Object.entries(stored.sections)) {
      const isEmpty = isPlainObject(value) && Object.keys(value).length === 0;
      if (isEmpty || Object.hasOwn(schema.sections, name)) continue;
      throw new UnknownName('content', `unknown section ${quote(name)}`);
    }
    const sections = Object.entries(schema.sections).map(([name, type]) => {
      return [name, this.value(type, stored.sections[name] ?? {}, name)];
    });
    return { ...stored, entities: Object.fromEntries(entities), sections: Object.fromEntries(sections) };
  }

  snapshot(world: Snapshot): Snapshot {
    const entities = world.entities.map((entity) => {
      const ofType = this.stored.entities[entity.type] ?? {};
      return { ...entity, components: this.components(entity.components, `entity ${entity.id}`, ofType) };
    });
    return { ...world, entities };
  }

  value(type: FieldType, input: unknown, where: string, label = ''): unknown {
    const { value, mistakes } = this.validator.check(type, input, label);
    const message = mistakes[0]?.message;
    if (message === undefined) return value;
    throw ABOUT_A_NAME.test(message) ? new UnknownName(where, message) : new CorruptValue(where, message);
  }

  /** `ofType` is what the entity's type has, unless `data` is itself a type. */
  private components(data: ComponentData, where: string, ofType?: ComponentData): ComponentData {
    // In play, a plugin may add a component alone or remove a tag. But systems rely on a companion with fields.
    const mustHave = (companion: string) => !ofType || Object.keys(ofType[companion] ?? {}).length > 0;
    const checked = Object.entries(data).map(([name, values]) => {
      const type = this.types.get(name);
      if (!type) throw new UnknownName(where, `unknown component ${quote(name)}`);
      const { requires } = this.byName.get(name)!.schema;
      const missing = requires.find((companion) => !data[companion] && mustHave(companion));
      if (missing) throw new CorruptValue(where, `${name} needs the entity to have ${missing} too`);
      return [name, this.value(type, values, where, name)];
    });
    return Object.fromEntries(checked);
  }
}
