import type { Content, ContentSchema } from '../../content/schema.js';
import { componentsByName } from '../../engine/ecs/component.js';
import type { Fields, FieldType } from '../../engine/ecs/field.js';
import type { ComponentData, Snapshot } from '../../engine/ecs/snapshot.js';
import { isPlainObject } from '../../engine/ecs/validate.js';

// A save holds its own content. What an update of the game has added since is a gap, which today's content fills.

/** A type, component, field or row that today's content has and a save's content lacks. */
export interface Gap {
  /** Such as `['entities', 'rat', 'Health', 'max']`. */
  readonly path: readonly string[];
  readonly value: unknown;
}

type Path = Gap['path'];

export const nameOfGap = ({ path }: Gap): string => path.join('.');

export function gapsIn(saved: Content, today: Content, schema: ContentSchema): Gap[] {
  const components = componentsByName(schema.components);
  const gaps: Gap[] = [];

  /** Notes the keys that `old` lacks, and calls `descend` for the keys that both values have. */
  function compare(old: unknown, now: unknown, path: Path, descend: Descend, keepsKey = (_: string) => true) {
    if (!isPlainObject(old) || !isPlainObject(now)) return;
    for (const [key, value] of Object.entries(now)) {
      if (Object.hasOwn(old, key)) descend(old[key], value, [...path, key], key);
      else if (value !== undefined && keepsKey(key)) gaps.push({ path: [...path, key], value });
    }
  }
  // An absent optional field is a choice, such as an effect that does no damage, and not a gap.
  const record = (old: unknown, now: unknown, path: Path, fields: Fields = {}) =>
    compare(
      old,
      now,
      path,
      (oldValue, value, inner, key) => typed(oldValue, value, inner, fields[key]),
      (key) => !fields[key]?.optional,
    );
  const typed = (old: unknown, now: unknown, path: Path, type: FieldType | undefined): void => {
    if (type?.kind === 'record') record(old, now, path, type.fields);
    if (type?.kind !== 'table') return;
    // The rows of a component, such as a monster's effects, are its tuning, and stay as they were saved.
    const gainsRows = path[0] === 'sections';
    const row: Descend = (oldRow, newRow, inner) => typed(oldRow, newRow, inner, type.of);
    compare(old, now, path, row, () => gainsRows);
  };
  const component: Descend = (old, now, path, name) =>
    record(old, now, path, components.get(name)?.schema.types);

  compare(saved.components ?? {}, today.components, ['components'], (old, now, path) =>
    compare(old, now, path, (oldFields, fields, inner) => compare(oldFields, fields, inner, () => {})),
  );
  compare(saved.entities, today.entities, ['entities'], (old, now, path) =>
    compare(old, now, path, component),
  );
  record(saved.sections, today.sections, ['sections'], schema.sections);
  return gaps;
}

/** A save's levels were drawn with the save's markers, so no type may gain a Marker that a saved type has. */
export function withoutTakenMarkers(gaps: readonly Gap[], saved: Content): Gap[] {
  const taken = new Set(Object.values(saved.entities).flatMap((type) => type.Marker?.char ?? []));
  const isTaken = (marker: unknown) => isPlainObject(marker) && taken.has(marker.char as string);
  return gaps.flatMap((gap) => {
    const [part, , component] = gap.path;
    if (part !== 'entities' || !isPlainObject(gap.value)) return gap;
    if (component === 'Marker') return isTaken(gap.value) ? [] : gap;
    const { Marker, ...others } = gap.value;
    return component === undefined && isTaken(Marker) ? { ...gap, value: others } : gap;
  });
}

type Descend = (old: unknown, now: unknown, path: Path, key: string) => void;

/** A copy of `target` with the value at the path, unless `target` has a value there or lacks the path's parent. */
function filled<T>(target: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined || !isPlainObject(target)) return target;
  const isPresent = Object.hasOwn(target, key);
  if (rest.length === 0) return isPresent ? target : { ...target, [key]: value };
  return isPresent ? { ...target, [key]: filled(target[key], rest, value) } : target;
}

export function fillContent(content: Content, gaps: readonly Gap[]): Content {
  const gainsComponents = gaps.some(({ path }) => path[0] === 'components');
  const start = gainsComponents ? { ...content, components: content.components ?? {} } : content;
  return gaps.reduce((result, { path, value }) => filled(result, path, value), start);
}

/** Gives each entity the components and fields that its type has gained. */
export function fillEntities(world: Snapshot, gaps: readonly Gap[]): Snapshot {
  const ofTypes = gaps.filter(({ path }) => path[0] === 'entities' && path.length > 2);
  if (ofTypes.length === 0) return world;
  const entities = world.entities.map((entity) => {
    const fill = (data: ComponentData, { path: [, type, ...path], value }: Gap) =>
      type === entity.type ? filled(data, path, value) : data;
    return { ...entity, components: ofTypes.reduce(fill, entity.components) };
  });
  return { ...world, entities };
}
