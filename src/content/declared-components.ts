import { type AnyComponent, defineComponent } from '../engine/ecs/component.js';
import { type FieldType, field } from '../engine/ecs/field.js';
import { remembered } from '../engine/memoised.js';
import { quote } from '../text/words.js';
import type { ContentSchema, Declarations, FieldDeclaration } from './schema.js';
import type { Path } from './trees/tree.js';

// Components that content declares under the top-level key `components`, with no code.

export const DECLARATIONS_KEY = 'components';

const declaredField = field.record({
  default: field.int({ default: 0, doc: 'Its value unless an entity type gives another.' }),
  min: field.int({ optional: true, doc: 'The least value. The verb `set` stops there.' }),
  max: field.int({ optional: true, doc: 'The greatest value. The verb `set` stops there.' }),
  doc: field.text({ default: '', doc: 'What the field means.' }),
});

const declaredComponent = field.record({
  doc: field.text({ default: '', doc: 'What the component means. Players see this too.' }),
  fields: field.table(declaredField, {
    keys: /^[A-Za-z]\w*$/,
    expects: 'a name for the field, such as points',
    doc: 'Whole numbers by name. A component with no fields is a tag.',
  }),
});

/** What may be written under the key. */
export const DECLARATIONS: FieldType<Declarations> = field.table(declaredComponent, {
  keys: /^[A-Z][A-Za-z0-9]*$/,
  expects: 'a name that starts with a capital, such as Mana',
  doc: 'New components by name: tags, and counters such as mana or charges.',
});

const declared = new WeakSet<AnyComponent>();
// Equal declarations share a component, so that the workbench does not define another at each keystroke.
const byDeclaration = new Map<string, AnyComponent>();

/** Whether a component was declared in YAML. */
export function isDeclared(component: AnyComponent): boolean {
  return declared.has(component);
}

/** False for a game that has a section of its own under the key. */
export function takesDeclarations({ sections }: ContentSchema): boolean {
  return !Object.hasOwn(sections, DECLARATIONS_KEY);
}

/** The schema with these declared components in place of any earlier ones. A component of the code keeps its name. */
export function withDeclared(schema: ContentSchema, declarations: Declarations | undefined): ContentSchema {
  if (!declarations && !schema.components.some(isDeclared)) return schema;
  const coded = schema.components.filter((component) => !isDeclared(component));
  const added = Object.entries(declarations ?? {})
    .filter(([name]) => !coded.some((component) => component.schema.name === name))
    .map(([name, declaration]) => componentOf(name, declaration));
  return { ...schema, components: [...coded, ...added] };
}

function componentOf(name: string, { doc, fields }: Declarations[string]): AnyComponent {
  const key = JSON.stringify([name, doc, fields]);
  const known = byDeclaration.get(key);
  if (known) return known;
  const types = Object.entries(fields).map(([fieldName, options]) => [fieldName, field.int(options)]);
  const component = defineComponent(name, { doc, fields: Object.fromEntries(types) });
  declared.add(component);
  return remembered(byDeclaration, key, component);
}

/** What is wrong with declarations that have the right shape. Each `path` starts at a component's name. */
export function mistakesInDeclarations(declarations: Declarations): { path: Path; message: string }[] {
  return Object.entries(declarations).flatMap(([component, { fields }]) =>
    Object.entries(fields).flatMap(([name, declaration]) => {
      const mistake = mistakeInField(name, declaration);
      return mistake ? { path: [component, 'fields', name], message: `${component}.${name} ${mistake}` } : [];
    }),
  );
}

function mistakeInField(name: string, declaration: FieldDeclaration): string | undefined {
  const { min = -Infinity, max = Infinity, default: start } = declaration;
  if (name === 'schema' || name in Object.prototype) return `needs another name; ${quote(name)} is reserved`;
  if (min > max) return `has a min of ${min}, which is above its max of ${max}`;
  if (start < min) return `needs a default of at least its min, ${min}`;
  return start > max ? `needs a default of at most its max, ${max}` : undefined;
}
