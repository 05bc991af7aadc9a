import { withDeclared } from '../declared-components.js';
import { readPresentation, withoutSprite } from '../presentation/read.js';
import type { Problems } from '../problems.js';
import { referencesTo } from '../references.js';
import type { Content, ContentSchema } from '../schema.js';
import { describeLocation, type SourceFile } from '../source.js';
import { emptyMapping, type Mapping, merge, plainValue } from '../trees/tree.js';
import { type References, Validator } from '../validate.js';
import { readDeclarations } from './declarations.js';
import { checkEntry, componentNamesOf, EntityChecker } from './entity-checker.js';
import { type MergedEntity, mergeEntities } from './inheritance.js';
import { type Definition, readModFile } from './mod-file.js';
import { warnOfClashes, warnOfMisspeltPatches } from './mod-warnings.js';

export interface Compilation {
  /** The game's schema, with the components that the files declare. */
  readonly schema: ContentSchema;
  readonly content: Content;
  /** Every entity, abstract ones too, with the place that each value came from. */
  readonly entities: readonly MergedEntity[];
  readonly sections: Mapping;
}

const NOWHERE = { file: { path: '(no content)', text: '' }, offset: 0 };

/** Merges a game's own files and then the mods, in order, and checks the result. */
export function compileContent(
  coded: ContentSchema,
  sources: { readonly base: readonly SourceFile[]; readonly mods: readonly SourceFile[] },
  problems: Problems,
): Compilation | undefined {
  const errorsBefore = problems.errorCount;
  const read = (files: readonly SourceFile[], areMods: boolean) =>
    files.flatMap((file) => readModFile(file, coded, problems, areMods) ?? []);
  const mods = read(sources.mods, true);
  const base = read(sources.base, false);
  // Without one of the game's own files, all that follows would seem wrong.
  if (base.length < sources.base.length) return undefined;
  const files = [...base, ...mods];
  warnOfClashes(mods, base, problems);

  const definitions = files.flatMap((file) => file.definitions);
  const entities = mergeEntities(definitions, problems);
  if (!entities) return undefined;
  const sections = files.reduce((merged, file) => merge(merged, file.sections), emptyMapping(NOWHERE));
  const components = readDeclarations(coded, sections, problems);
  // Without its declared components, each entity that has one would seem wrong.
  if (!components) return undefined;
  const declared = Object.keys(components).length > 0 ? { components } : {};
  const schema = withDeclared(coded, declared.components);
  const references = referencesBetween(schema, entities, sections, definitions);
  warnOfMisspeltPatches(entities, base, problems);
  const checker = new EntityChecker(schema, sources.base, references, problems);
  const sound = entities.flatMap((entity) => {
    const { data, isSound } = checker.check(entity);
    return isSound ? { data, written: checker.describe(entity, data) } : [];
  });
  const writtenEntities = sound.map(({ written }) => written);
  schema.check?.(writtenEntities, problems);
  const content = {
    ...declared,
    entities: Object.fromEntries(
      sound.map(({ data, written }) => [written.prefab.name, withoutSprite(data, schema)]),
    ),
    sections: checkSections(schema, sections, references, problems),
    presentation: readPresentation(schema, sections, writtenEntities, references, problems),
  };
  return problems.errorCount > errorsBefore ? undefined : { schema, content, entities, sections };
}

function referencesBetween(
  schema: ContentSchema,
  entities: readonly MergedEntity[],
  sections: Mapping,
  definitions: readonly Definition[],
): References {
  const unusable = new Map<string, string>();
  for (const { name, at, removes } of definitions) {
    if (removes) unusable.set(name, `${describeLocation(at)} removes`);
  }
  for (const { name, isAbstract } of entities) if (isAbstract) unusable.set(name, 'is abstract');
  const spawnable = entities.filter((entity) => !entity.isAbstract);
  const names = new Map(
    spawnable.map((entity) => [entity.name, entity.isWhole ? componentNamesOf(entity) : undefined]),
  );
  return referencesTo(names, plainValue(sections) as Record<string, unknown>, schema, unusable);
}

function checkSections(
  schema: ContentSchema,
  sections: Mapping,
  references: References,
  problems: Problems,
): Content['sections'] {
  const validator = new Validator('content', references);
  const checked = Object.entries(schema.sections).map(([name, type]) => {
    const entry = sections.entries.get(name) ?? { keyAt: sections.at, value: emptyMapping(sections.at) };
    return [name, checkEntry(entry, type, name, validator, problems)];
  });
  schema.checkSections?.(sections, problems);
  return Object.fromEntries(checked);
}
