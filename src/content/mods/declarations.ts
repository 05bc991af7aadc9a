import * as shared from '../../components/index.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import {
  DECLARATIONS,
  DECLARATIONS_KEY,
  isDeclared,
  mistakesInDeclarations,
  takesDeclarations,
} from '../declared-components.js';
import type { Problems } from '../problems.js';
import { isNumeric } from '../readings.js';
import { NO_REFERENCES } from '../references.js';
import { type ContentSchema, componentsOf, type Declarations } from '../schema.js';
import { follow, type Mapping } from '../trees/tree.js';
import { Validator } from '../validate.js';
import { checkEntry } from './entity-checker.js';

/** The components that the merged files declare, or `undefined` after a mistake in a declaration. */
export function readDeclarations(
  schema: ContentSchema,
  sections: Mapping,
  problems: Problems,
): Declarations | undefined {
  const entry = sections.entries.get(DECLARATIONS_KEY);
  if (!entry || !takesDeclarations(schema)) return {};
  const validator = new Validator('content', NO_REFERENCES);
  const declarations = checkEntry(entry, DECLARATIONS, DECLARATIONS_KEY, validator, problems) as
    | Declarations
    | undefined;
  if (!declarations) return undefined;

  const mistakes = mistakesInDeclarations(declarations);
  for (const [name, { fields }] of Object.entries(declarations)) {
    const existing = componentsOf(schema).get(name);
    if (!existing || isDeclared(existing)) continue;
    if (canStandIn(existing, Object.keys(fields))) {
      problems.warning(
        follow(entry, [name]).keyAt,
        `this game has a component ${name} of its own, which is used instead`,
      );
    } else {
      const advice = 'use that one without declaring it, or rename yours';
      mistakes.push({ path: [name], message: `there is already a component named ${name}; ${advice}` });
    }
  }
  for (const { path, message } of mistakes) problems.error(follow(entry, path).keyAt, message);
  return mistakes.length === 0 ? declarations : undefined;
}

/** A mod for every game may declare what one game or plugin has in code, but never a component that all games share. */
function canStandIn(own: AnyComponent, declaredFields: readonly string[]): boolean {
  const { fields, runtime } = own.schema;
  const isShared = Object.values<AnyComponent>(shared).includes(own);
  const names = fields.filter(isNumeric).map(({ name }) => name);
  return !isShared && !runtime && declaredFields.every((name) => names.includes(name));
}
