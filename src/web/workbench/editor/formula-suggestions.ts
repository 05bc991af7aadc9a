import { describeType } from '../../../content/describe.js';
import { isNumeric } from '../../../content/readings.js';
import type { ContentSchema } from '../../../content/schema.js';
import type { AnyComponent } from '../../../engine/ecs/component.js';

/** A word of a formula, or a part of a field's name. */
interface Word {
  readonly label: string;
  readonly detail?: string;
  readonly doc?: string;
}

const KEYWORDS: readonly Word[] = [
  { label: 'self', doc: 'The entity that has the effect, as in `self.Health.current`.' },
  { label: 'other', doc: 'The other party of the trigger, such as the victim of a hit.' },
  { label: 'target', doc: 'The entity that the verb is about to act on.' },
  { label: 'has', doc: '`target has NAME`: whether it has that component or status, or carries that item.' },
  { label: 'is', doc: '`target is TYPE`: whether it is of exactly that entity type.' },
  {
    label: 'count',
    doc: '`count(NAME)` on the map, `count(NAME here)`, or stacks and items by `count(NAME on self)`.',
  },
  { label: 'and' },
  { label: 'or' },
  { label: 'not' },
];

export function componentWords(components: readonly AnyComponent[]): Word[] {
  return components.map(({ schema }) => ({ label: schema.name, doc: schema.doc }));
}

/** The next part of `Component.field`, after the parts in `typed`. */
export function fieldWords({ components }: ContentSchema, [name, ...rest]: readonly string[]): Word[] {
  if (name === undefined)
    return componentWords(components.filter(({ schema }) => schema.fields.some(isNumeric)));
  const fields =
    rest.length > 0 ? [] : (components.find(({ schema }) => schema.name === name)?.schema.fields ?? []);
  return fields
    .filter(isNumeric)
    .map(({ name: label, type }) => ({ label, detail: describeType(type), doc: type.doc }));
}

/** What a formula that reads entities can say beside its variables and the names of entity types. */
export function readingWords(schema: ContentSchema): Word[] {
  return [
    ...(schema.variables ?? []).map((label) => ({ label })),
    ...KEYWORDS,
    ...componentWords(schema.components),
  ];
}
