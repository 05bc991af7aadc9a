import { stringify } from 'yaml';
import type { MergedEntity } from '../../../content/mods/inheritance.js';
import { ENTITY_NAME } from '../../../content/mods/mod-file.js';
import { InputError, Problems } from '../../../content/problems.js';
import { positionOf, type SourceFile } from '../../../content/source.js';
import { plainValue } from '../../../content/trees/tree.js';
import { parseYaml } from '../../../content/trees/yaml-tree.js';
import type { LevelFormat } from '../../../game/level-format.js';
import { insertion, type TextEdit } from '../../../game/levels/painter.js';
import type { Compiled } from '../build/builder.js';

type Values = Record<string, Record<string, unknown>>;

const SPARE_CHARACTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ&%!?~^';
/** A `code` that at least this many types have is taken for an identifier, which no two may share. */
const FEWEST_WITH_CODES = 4;
/** Two types belong in one file if they share more than this part of their components. */
const LEAST_LIKENESS = 0.5;

/** `Cave Spider` is `cave_spider`. */
export function typeNameOf(title: string): string {
  const words = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('_') ?? '';
}

/** The file that has the types most like this parent, if any of `paths` has one that is alike enough. */
export function fileForHeirOf(parent: MergedEntity, paths: readonly string[], { compilation }: Compiled) {
  if (paths.includes(parent.at.file.path)) return parent.at.file.path;
  const componentsOf = (entity: MergedEntity) => [...entity.components.entries.keys()];
  const wanted = componentsOf(modelOf(parent, compilation.entities));
  let best = { path: undefined as string | undefined, likeness: LEAST_LIKENESS };
  for (const entity of compilation.entities.filter(({ at }) => paths.includes(at.file.path))) {
    const own = componentsOf(entity);
    const likeness = own.filter((name) => wanted.includes(name)).length / new Set([...own, ...wanted]).size;
    if (likeness > best.likeness) best = { path: entity.at.file.path, likeness };
  }
  return best.path;
}

/** The type whose values a new type starts with. An abstract parent lacks some, so its nearest heir stands in. */
function modelOf(parent: MergedEntity, entities: readonly MergedEntity[]): MergedEntity {
  if (!parent.isAbstract) return parent;
  const heirs = entities.filter(
    ({ isAbstract, ancestors }) => !isAbstract && ancestors.includes(parent.name),
  );
  return heirs.toSorted((a, b) => a.ancestors.length - b.ancestors.length)[0] ?? parent;
}

/** Adds a type that extends another. The parent's own values are written out, so that they are there to change. */
export function newTypeEdit(
  file: SourceFile,
  title: string,
  parent: MergedEntity,
  compiled: Compiled,
  format: LevelFormat,
): TextEdit {
  const name = typeNameOf(title);
  const { entities } = compiled.compilation;
  if (!ENTITY_NAME.test(name)) throw new InputError('A name starts with a letter from A to Z.');
  if (entities.some((entity) => entity.name === name)) {
    throw new InputError(`There is already a type named ${name}.`);
  }
  const model = modelOf(parent, entities);
  const components = model === parent ? (plainValue(parent.own) as Values) : additionsOf(model, parent);
  const legend = format.legendOf?.(compiled.rules);
  const identity = identityOf(title.trim(), model, compiled, legend && [...legend.keys()]);
  for (const [component, values] of Object.entries(identity)) {
    components[component] = { ...components[component], ...values };
  }
  const lines = Object.entries(components).flatMap(([component, values]) => linesOf(component, values, 2));
  const heading: Line[] = [
    [0, `${yamlOf(name)}:`],
    [1, `extends: ${yamlOf(parent.name)}`],
    [1, 'components:'],
  ];
  return insertionInto(file, [...heading, ...lines]);
}

/** The components in which an heir differs from its ancestor. */
function additionsOf(heir: MergedEntity, ancestor: MergedEntity): Values {
  const inherited = plainValue(ancestor.components) as Values;
  const differing = Object.entries(plainValue(heir.components) as Values).filter(
    ([name, values]) => JSON.stringify(values) !== JSON.stringify(inherited[name]),
  );
  return Object.fromEntries(differing);
}

/**
 * The values that a type may not share with another: its name, its character, and codes such as an item's.
 * In a game with a map legend it also gets a Marker, which puts it in the legend and so in the palette.
 */
function identityOf(
  title: string,
  model: MergedEntity,
  { rules }: Compiled,
  legendChars: readonly string[] | undefined,
): Values {
  const all = Object.values(rules.content.entities);
  const inherited = plainValue(model.components) as Values;
  const usedBy = (component: string, field: string) => all.flatMap((type) => type[component]?.[field] || []);
  const letters = typeNameOf(title).replaceAll('_', '').toUpperCase();
  const taken = [...usedBy('Glyph', 'char'), ...usedBy('Marker', 'char'), ...(legendChars ?? [])].map(
    (char) => String(char).toUpperCase(),
  );
  const char =
    [...letters.replace(/\d/g, ''), ...SPARE_CHARACTERS].find((each) => !taken.includes(each)) ?? '?';

  const identity: Values = {};
  for (const [component, values] of Object.entries(inherited)) {
    for (const [field, value] of Object.entries(values)) {
      const used = usedBy(component, field);
      if (!/^(code|aliases)$/.test(field) || (field === 'code' && used.length < FEWEST_WITH_CODES)) continue;
      const codes = ['', ...SPARE_CHARACTERS].map((last) =>
        (letters.slice(0, last ? 3 : 4) + last).padEnd(4, 'X'),
      );
      const fresh = Array.isArray(value) ? [] : codes.find((code) => !used.includes(code));
      identity[component] = { ...identity[component], [field]: fresh };
    }
  }
  const isDrawn = inherited.Glyph !== undefined || model.isAbstract;
  const hasMarker = inherited.Marker !== undefined || (legendChars && isDrawn && !inherited.Status);
  return {
    Name: { text: title },
    ...(isDrawn && { Glyph: { char } }),
    ...(hasMarker && { Marker: { char } }),
    ...identity,
  };
}

type Line = readonly [depth: number, text: string];

/** A value on one line. Text that YAML would read as something else, such as `Null` or `007`, is quoted. */
function yamlOf(value: unknown): string {
  const style = {
    collectionStyle: 'flow',
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
  } as const;
  return stringify(value, { ...style, aliasDuplicateObjects: false }).trimEnd();
}

/** A mapping of mappings, such as `On`, gets a line for each entry. */
function linesOf(key: string, value: unknown, depth: number): Line[] {
  const isMapping = (each: unknown) => typeof each === 'object' && each !== null && !Array.isArray(each);
  const entries = isMapping(value) ? Object.entries(value as object) : [];
  if (!entries.some(([, each]) => isMapping(each))) return [[depth, `${yamlOf(key)}: ${yamlOf(value)}`]];
  return [[depth, `${yamlOf(key)}:`], ...entries.flatMap(([name, each]) => linesOf(name, each, depth + 1))];
}

/** Inserts lines at the end of `entities`, with the file's own indentation. */
function insertionInto(file: SourceFile, lines: readonly Line[]): TextEdit {
  const { text } = file;
  const root = parseYaml(file, new Problems());
  if (!root) throw new InputError(`Mend ${file.path} first.`);
  const sections = root.kind === 'mapping' ? root.entries : undefined;
  const entities = sections?.get('entities');
  if (entities?.value.kind === 'mapping' && text[entities.value.at.offset] === '{') {
    throw new InputError(`The entities of ${file.path} are written in { }; choose another file.`);
  }
  const step = entities?.value.kind === 'mapping' ? positionOf(entities.value.at).before.length : 2;
  const block = lines.map(([depth, line]) => `\n${' '.repeat(step * (depth + 1))}${line}`).join('');
  if (!entities) return insertion(text.length, `${/[^\n]$/.test(text) ? '\n' : ''}entities:${block}\n`);
  const next = [...sections!.values()].find(({ keyAt }) => keyAt.offset > entities.keyAt.offset);
  const before = text.slice(0, next?.keyAt.offset).split('\n');
  // A comment at the left edge belongs to the section after it.
  const end = before
    .slice(0, before.findLastIndex((line) => !/^(#.*|\s*)$/.test(line)) + 1)
    .join('\n').length;
  return insertion(end, entities.value.kind === 'mapping' ? `\n${block}` : block);
}
