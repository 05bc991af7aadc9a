import { Glyph } from '../../../components/index.js';
import { parseSprite, unknownSheet } from '../../../content/presentation/frames.js';
import { Problems } from '../../../content/problems.js';
import { referencesTo } from '../../../content/references.js';
import { prefabFrom } from '../../../content/schema.js';
import type { Location } from '../../../content/source.js';
import { Validator } from '../../../content/validate.js';
import { type AnyComponent, componentsByName, type Field } from '../../../engine/ecs/component.js';
import { type FieldType, field } from '../../../engine/ecs/field.js';
import type { Prefab } from '../../../engine/ecs/prefab.js';
import { isPlainObject } from '../../../engine/ecs/validate.js';
import { listOf, quote, suggestion } from '../../../text/words.js';
import type { Rules } from '../../rules.js';
import { withPart } from './field-values.js';
import type { Property } from './properties.js';

/** A property that sets a field, such as `Health.max`. */
interface Setting extends Pick<Property, 'value' | 'at'> {
  readonly component: string;
  /** The field, and then the keys that lead into the field's value. */
  readonly path: readonly string[];
}

/** A property that points an entity field at other objects, by their ids or names. */
export interface Link extends Pick<Property, 'value' | 'at'> {
  readonly field: Field;
}

/** An entity type, as the properties of a tile or an object have changed it. */
export interface Variant {
  readonly prefab: Prefab;
  readonly links: readonly Link[];
}

/** Whether a map may point a field at other objects. A list of owned entities holds things that are off the map. */
export function isLinkable(type: FieldType): boolean {
  return type.kind === 'entity' || (type.kind === 'list' && type.of.kind === 'entity' && !type.of.owned);
}

/** Applies properties to entity types, and checks them as YAML is checked. */
export class FieldSetter {
  private readonly components: ReadonlyMap<string, AnyComponent>;
  private readonly validator: Validator;
  /** Objects with the same values share a prefab. */
  private readonly prefabs = new Map<string, Prefab>();

  constructor(
    private readonly rules: Rules,
    private readonly problems: Problems,
  ) {
    const { entities, sections } = rules.content;
    const componentNames = new Map(Object.entries(entities).map(([type, data]) => [type, Object.keys(data)]));
    this.components = componentsByName(rules.schema.components);
    this.validator = new Validator('content', referencesTo(componentNames, sections));
  }

  /**
   * A variant of each type that a tile or an object stands for. Later properties override earlier ones. A layer's
   * property passes over a type that lacks its component.
   */
  variantsOf(types: readonly string[], own: readonly Property[], ofLayer: readonly Property[]): Variant[] {
    if (types.length === 0) {
      this.warnOfUnused(own);
      return [];
    }
    const [shared, particular] = [this.settingsIn(ofLayer), this.settingsIn(own)];
    const has = (type: string, { component }: Setting) =>
      Object.hasOwn(this.rules.content.entities[type]!, component);
    for (const setting of [...shared, ...particular]) {
      const { component, at } = setting;
      if (!this.components.has(component)) {
        this.problems.error(
          at,
          `unknown component ${quote(component)}${suggestion(component, this.components.keys())}`,
        );
      } else if (component === 'Position') {
        this.problems.error(at, 'Position cannot be set by a property; move the object on the map');
      } else if (particular.includes(setting) && !types.some((type) => has(type, setting))) {
        this.problems.error(
          at,
          `the type ${listOf(types.map(quote), 'or')} has no ${component}; add that in YAML`,
        );
      }
    }
    this.warnOfBareFields(types, own);
    return types.map((type) =>
      this.variantOf(
        type,
        [...shared, ...particular].filter((each) => has(type, each)),
      ),
    );
  }

  private settingsIn(properties: readonly Property[]): Setting[] {
    return properties.flatMap(({ name, value, at, members }) => {
      const present = this.presentName(name);
      if (members && this.components.has(present)) {
        return this.settingsIn(members.map((member) => ({ ...member, name: `${name}.${member.name}` })));
      }
      const [component = '', ...path] = present.split('.');
      return path.length > 0 ? { component, path, value, at } : [];
    });
  }

  /** A property's name after the migrations of the save that holds the map. Empty if one of those has removed it. */
  private presentName(written: string): string {
    let name = written;
    for (const { from, to } of this.rules.content.renamed ?? []) {
      if (name !== from && !name.startsWith(`${from}.`)) continue;
      name = to === undefined ? '' : to + name.slice(from.length);
    }
    return name;
  }

  private variantOf(type: string, settings: readonly Setting[]): Variant {
    const data = { ...this.rules.content.entities[type]! };
    const links = new Map<Field, Link>();
    let changedAt: Location | undefined;
    for (const setting of settings) {
      const { component, path, value, at } = setting;
      const target = this.components.get(component)!.schema.fields.find(({ name }) => name === path[0]);
      if (target && isLinkable(target.type) && path.length === 1) {
        links.set(target, { field: target, value, at });
        continue;
      }
      data[component] = { ...data[component], ...this.checkedValue(setting, target, data[component]!) };
      changedAt = at;
    }
    const prefab = changedAt ? this.prefabOf(type, data, changedAt) : this.rules.prefabs.get(type)!;
    return { prefab, links: [...links.values()] };
  }

  /** The field's name with its new value, or nothing if the setting has a mistake. */
  private checkedValue(
    { component, path, value, at }: Setting,
    target: Field | undefined,
    values: Readonly<Record<string, unknown>>,
  ): Record<string, unknown> {
    const [name = '', ...rest] = path;
    // For a stray name the validator needs every field, so that it can suggest the right name.
    const fields = target ? { [name]: target.type } : this.components.get(component)!.schema.types;
    const input = { [name]: withPart(target?.type, values[name], rest, value) };
    const checked = this.validator.check(field.record(fields), input, component);
    const mistakes = checked.mistakes.filter((mistake) => mistake.path[0] === name);
    for (const { message } of mistakes) this.problems.error(at, message);
    if (mistakes.length === 0 && target === Glyph.sprite) this.checkSheet(String(value), at);
    return mistakes.length === 0 && isPlainObject(checked.value) ? checked.value : {};
  }

  /** The content of a save or a page lists no sheets, and its maps have been checked before. */
  private checkSheet(sprite: string, at: Location): void {
    const names = Object.keys(this.rules.content.presentation?.sheets ?? {});
    const name = parseSprite(sprite)?.sheet;
    if (name === undefined || names.length === 0 || names.includes(name)) return;
    this.problems.error(at, unknownSheet(name, names));
  }

  private prefabOf(type: string, data: Parameters<typeof prefabFrom>[1], at: Location): Prefab {
    const key = JSON.stringify([type, data]);
    const known = this.prefabs.get(key);
    if (known) return known;
    const prefab = prefabFrom(type, data, this.components);
    this.prefabs.set(key, prefab);
    this.checkAmongTypes(prefab, at);
    return prefab;
  }

  /** Runs the game's own checks of its types. The other types have passed those, so any error is the variant's. */
  private checkAmongTypes(variant: Prefab, at: Location): void {
    const prefabs = new Map(this.rules.prefabs).set(variant.name, variant);
    const written = [...prefabs.values()].map((prefab) => ({
      prefab,
      at,
      locate: () => at,
      locateOwn: () => at,
    }));
    const found = new Problems();
    this.rules.schema.check?.(written, found);
    for (const { severity, message } of found.report(at.file).problems) {
      if (severity === 'error') this.problems.error(at, message);
    }
  }

  private warnOfUnused(properties: readonly Property[]): void {
    for (const { component, path, at } of this.settingsIn(properties)) {
      if (!this.components.has(component)) continue;
      const name = quote([component, ...path].join('.'));
      this.problems.warning(at, `${name} has no effect, since the class here names no entity type`);
    }
  }

  /** Other tools' properties have no dot, so only a name that looks like a slip is worth a warning. */
  private warnOfBareFields(types: readonly string[], properties: readonly Property[]): void {
    for (const { name, at } of properties) {
      const parts = types.flatMap((type) => this.rules.prefabs.get(type)!.parts);
      const meant = parts
        .flatMap(({ component }) => component.schema.fields)
        .find((each) => each.name === name);
      if (meant)
        this.problems.warning(at, `${quote(name)} has no effect; did you mean ${quote(meant.label)}?`);
    }
  }
}
