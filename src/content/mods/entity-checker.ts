import { type AnyComponent, componentsByName } from '../../engine/ecs/component.js';
import { type FieldType, field } from '../../engine/ecs/field.js';
import type { ComponentData } from '../../engine/ecs/snapshot.js';
import { listOf, nearestName, quote } from '../../text/words.js';
import type { Problems } from '../problems.js';
import { type ContentSchema, prefabFrom, type WrittenEntity } from '../schema.js';
import type { SourceFile } from '../source.js';
import { type Entry, follow, isRemoval, type Mapping, type Path, plainValue } from '../trees/tree.js';
import { type References, Validator } from '../validate.js';
import type { MergedEntity } from './inheritance.js';

/** A game has these only if it has effects. */
const EFFECT_COMPONENTS = ['On', 'Status', 'Table'];

/** Checks a written value, and reports each mistake at its own place. Gives `undefined` after any mistake. */
export function checkEntry(
  entry: Entry,
  type: FieldType,
  label: string,
  validator: Validator,
  problems: Problems,
): unknown {
  const { value, mistakes } = validator.check(type, plainValue(entry.value), label);
  for (const { path, atKey, message } of mistakes) {
    const found = follow(entry, path);
    problems.error(atKey || !found.whole ? found.keyAt : found.value.at, message);
  }
  return mistakes.length === 0 ? value : undefined;
}

export function componentNamesOf(entity: MergedEntity): string[] {
  const kept = [...entity.components.entries].filter(([, entry]) => !isRemoval(entry.value));
  return kept.map(([name]) => name);
}

/** Checks merged entities against the schemas of their components. */
export class EntityChecker {
  private readonly components: ReadonlyMap<string, AnyComponent>;
  private readonly types: ReadonlyMap<string, FieldType>;
  private readonly strict: Validator;
  private readonly lenient: Validator;

  constructor(
    { components }: ContentSchema,
    /** The game's own files, as opposed to mods. */
    private readonly ownFiles: readonly SourceFile[],
    references: References,
    private readonly problems: Problems,
  ) {
    this.components = componentsByName(components);
    const writable = components.filter(({ schema }) => !schema.runtime);
    this.types = new Map(writable.map(({ schema }) => [schema.name, field.record(schema.types)]));
    this.strict = new Validator('content', references);
    this.lenient = new Validator('template', references);
  }

  /** The entity's valid components, and whether all its components are valid. */
  check(entity: MergedEntity): { data: ComponentData; isSound: boolean } {
    const namesAreKnown = this.checkNames(entity.components);
    const isComplete = entity.isWhole && namesAreKnown && !entity.isAbstract;
    const data: Record<string, Record<string, unknown>> = {};
    const names = componentNamesOf(entity).filter((name) => this.types.has(name));
    for (const name of names) {
      const values = this.checkComponent(name, entity.components.entries.get(name)!, isComplete);
      if (values) data[name] = values;
    }
    const hasCompanions = isComplete && this.checkCompanions(entity, names);
    return { data, isSound: hasCompanions && Object.keys(data).length === names.length };
  }

  describe(entity: MergedEntity, data: ComponentData): WrittenEntity {
    const locateIn = (components: Mapping, component: AnyComponent, path: Path) => {
      const found = follow({ keyAt: entity.at, value: components }, [component.schema.name, ...path]);
      return path.length > 0 && found.whole && found.value.kind !== 'mapping' ? found.value.at : found.keyAt;
    };
    return {
      prefab: prefabFrom(entity.name, data, this.components),
      at: entity.at,
      locate: (component, ...path) => locateIn(entity.components, component, path),
      locateOwn: (component, ...path) => locateIn(entity.own, component, path),
    };
  }

  private checkNames(components: Mapping): boolean {
    const unknown = [...components.entries].filter(([name]) => !this.types.has(name));
    for (const [name, { keyAt }] of unknown) this.problems.error(keyAt, this.whyUnknown(name, keyAt.file));
    return unknown.length === 0;
  }

  private whyUnknown(name: string, file: SourceFile): string {
    if (this.components.has(name)) return `${name} is added by the game as it runs; content cannot use it`;
    if (EFFECT_COMPONENTS.includes(name) && !this.types.has('On'))
      return `${name} needs a game with effects; give defineGame the option "effects: {}"`;
    const nearest = nearestName(name, this.types.keys());
    const remedy = this.ownFiles.includes(file)
      ? 'it is new, declare it under "components:", or list it in the components of defineGame'
      : 'a plugin defines it, give that with --mod; a new one can be declared under "components:"';
    return `unknown component ${quote(name)}; ${nearest ? `did you mean "${nearest}"? If` : 'if'} ${remedy}`;
  }

  private checkComponent(
    name: string,
    entry: Entry,
    isComplete: boolean,
  ): Record<string, unknown> | undefined {
    if (entry.value.kind === 'scalar' && entry.value.value === '') {
      this.problems.error(
        entry.keyAt,
        `${name} is left blank; write "${name}: {}" to add it, or null to remove it`,
      );
      return undefined;
    }
    const validator = isComplete ? this.strict : this.lenient;
    return checkEntry(entry, this.types.get(name)!, name, validator, this.problems) as Record<
      string,
      unknown
    >;
  }

  private checkCompanions(entity: MergedEntity, names: readonly string[]): boolean {
    const { entries } = entity.components;
    const reported = new Set<string>();
    for (const name of names) {
      const { requires } = this.components.get(name)!.schema;
      const missing = requires.filter((companion) => !names.includes(companion) && !reported.has(companion));
      if (missing.length === 0) continue;
      for (const companion of missing) reported.add(companion);
      // Blame the removal if there is one: the component that needs it may well be inherited.
      const { keyAt } = entries.get(missing[0]!) ?? entries.get(name)!;
      this.problems.error(keyAt, `${name} needs the entity to have ${listOf(missing, 'and')} too`);
    }
    return reported.size === 0;
  }
}
