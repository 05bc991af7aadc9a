import { describeValue } from '../../../content/describe.js';
import type { MergedEntity } from '../../../content/mods/inheritance.js';
import { ENTITY_NAME } from '../../../content/mods/mod-file.js';
import { InputError, Problems } from '../../../content/problems.js';
import { positionOf, type SourceFile } from '../../../content/source.js';
import { plainValue } from '../../../content/trees/tree.js';
import { parseYaml } from '../../../content/trees/yaml-tree.js';
import { insertion, type TextEdit } from '../../../game/levels/painter.js';
import type { Compiled } from '../build/builder.js';

type Values = Record<string, Record<string, unknown>>;

const SPARE_CHARACTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ&%!?~^';
/** A value that so many types have, each its own, is taken for one that tells them apart. */
const FEWEST_TO_JUDGE = 4;

/** `Cave Spider` is `cave_spider`. */
export function typeNameOf(title: string): string {
  const words = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('_') ?? '';
}

/** Adds a type that extends another. It restates that one's own values, so that they are there to change. */
export function newTypeEdit(
  file: SourceFile,
  title: string,
  parent: MergedEntity,
  compiled: Compiled,
): TextEdit {
  const name = typeNameOf(title);
  if (!ENTITY_NAME.test(name)) throw new InputError('A name starts with a letter from A to Z.');
  if (compiled.compilation.entities.some((entity) => entity.name === name)) {
    throw new InputError(`There is already a type named ${name}.`);
  }
  const components = plainValue(parent.own) as Values;
  for (const [component, values] of Object.entries(identityOf(title.trim(), parent, compiled))) {
    components[component] = { ...components[component], ...values };
  }
  const lines = Object.entries(components).flatMap(([component, values]) => linesOf(component, values, 2));
  return insertionInto(file, [[0, `${name}:`], [1, `extends: ${parent.name}`], [1, 'components:'], ...lines]);
}

/** What a type may not share with another: its name, its character, and codes such as an item's. */
function identityOf(title: string, parent: MergedEntity, { rules }: Compiled): Values {
  const all = Object.values(rules.content.entities);
  const inherited = plainValue(parent.components) as Values;
  const usedBy = (component: string, field: string) => all.flatMap((type) => type[component]?.[field] || []);
  const letters = typeNameOf(title).replaceAll('_', '').toUpperCase();
  const taken = [...usedBy('Glyph', 'char'), ...usedBy('Marker', 'char')].map((char) =>
    String(char).toUpperCase(),
  );
  const char =
    [...letters.replace(/\d/g, ''), ...SPARE_CHARACTERS].find((each) => !taken.includes(each)) ?? '?';

  const identity: Values = {};
  for (const [component, values] of Object.entries(inherited)) {
    for (const [field, value] of Object.entries(values)) {
      const used = usedBy(component, field);
      if (!/^(code|aliases)$/.test(field) || (field === 'code' && used.length < FEWEST_TO_JUDGE)) continue;
      const codes = ['', ...SPARE_CHARACTERS].map((last) =>
        (letters.slice(0, last ? 3 : 4) + last).padEnd(4, 'X'),
      );
      const fresh = Array.isArray(value) ? [] : codes.find((code) => !used.includes(code));
      identity[component] = { ...identity[component], [field]: fresh };
    }
  }
  const isDrawn = inherited.Glyph !== undefined || parent.isAbstract;
  return {
    Name: { text: title },
    ...(isDrawn && { Glyph: { char } }),
    ...(inherited.Marker && { Marker: { char } }),
    ...identity,
  };
}

type Line = readonly [depth: number, text: string];

/** A mapping of mappings, such as `On`, gets a line for each. */
function linesOf(key: string, value: unknown, depth: number): Line[] {
  const isMapping = (each: unknown) => typeof each === 'object' && each !== null && !Array.isArray(each);
  const entries = isMapping(value) ? Object.entries(value as object) : [];
  if (!entries.some(([, each]) => isMapping(each))) return [[depth, `${key}: ${describeValue(value)}`]];
  return [[depth, `${key}:`], ...entries.flatMap(([name, each]) => linesOf(name, each, depth + 1))];
}

/** At the end of `entities`, indented as the file is. */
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
