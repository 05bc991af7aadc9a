import { explainable } from '../content/explain.js';
import { compileContent } from '../content/mods/compile.js';
import { Problems } from '../content/problems.js';
import type { ContentSchema } from '../content/schema.js';
import type { GameDefinition } from '../game/definition.js';
import type { Mods } from '../game/mods.js';
import { applyPlugins } from '../game/plugins/plugins.js';
import { alignColumns } from '../text/table.js';
import { wrap } from '../text/width.js';
import { reporting } from './mods.js';

const LIST_WIDTH = 96;

export function compileToExplain(definition: GameDefinition, mods: Mods) {
  const mechanics = applyPlugins(definition, mods.plugins);
  const sources = { base: definition.builtIn.sources, mods: mods.yaml };
  const compiled = reporting((problems) => compileContent(mechanics.schema, sources, problems));
  return { mechanics, compiled, subjects: explainable(compiled.schema, compiled) };
}

/** What an editor should know of a game: with the plugins' words and, if the YAML is sound, its declared components. */
export function schemaForEditors(definition: GameDefinition, mods: Mods): ContentSchema {
  const { schema } = applyPlugins(definition, mods.plugins);
  const sources = { base: definition.builtIn.sources, mods: mods.yaml };
  return compileContent(schema, sources, new Problems())?.schema ?? schema;
}

/** All that a game has, as `explain` lists it. */
export function indexOfGame(definition: GameDefinition, mods: Mods): string {
  const { mechanics, compiled } = compileToExplain(definition, mods);
  const list = (heading: string, names: readonly string[]) => {
    return names.length > 0 ? `${heading}\n  ${wrap(names.join(', '), LIST_WIDTH).join('\n  ')}\n\n` : '';
  };
  const entities = (isAbstract: boolean) =>
    compiled.entities.filter((entity) => entity.isAbstract === isAbstract).map(({ name }) => name);
  const tables = Object.entries(compiled.content.sections).map(([name, rows]) =>
    list(name, Object.keys(rows as object)),
  );
  const systemsOf = (lists: Readonly<Record<string, readonly { name: string }[]>>) =>
    alignColumns(
      Object.entries(lists).map(([name, systems]) => [
        `  ${name}`,
        systems.map(({ name }) => name).join(', '),
      ]),
    );
  return [
    `${definition.title}\n\n`,
    list('entities', entities(false)),
    list('abstract entities, to extend', entities(true)),
    list('components', compiled.schema.components.map(({ schema }) => schema.name).sort()),
    ...tables,
    list('commands from plugins', [...mechanics.commands.keys()]),
    `phases, with their systems in order\n${systemsOf(mechanics.phases)}`,
    `\nmoments, with the systems that hang on them\n${systemsOf(mechanics.moments)}`,
  ].join('');
}
