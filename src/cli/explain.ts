import { explainable } from '../content/explain.js';
import { modJsonSchema } from '../content/json-schema.js';
import { compileContent } from '../content/mods/compile.js';
import { InputError } from '../content/problems.js';
import type { GameDefinition } from '../game/definition.js';
import type { Mods } from '../game/mods.js';
import { applyPlugins } from '../game/plugins/plugins.js';
import { print, printJson } from '../node/terminal/output.js';
import { reporting } from '../project/mods.js';
import { gamesAndMods, type SubjectFlags } from '../project/subject.js';
import { MOMENT_NAMES } from '../systems/moments.js';
import { alignColumns } from '../text/table.js';
import { wrap } from '../text/width.js';
import { quote, suggestion } from '../text/words.js';
import { EXIT } from './failure.js';

export interface ExplainFlags extends SubjectFlags {
  readonly schema?: boolean;
}

const LIST_WIDTH = 96;

function compile(definition: GameDefinition, mods: Mods) {
  const mechanics = applyPlugins(definition, mods.plugins);
  const sources = { base: definition.builtIn.sources, mods: mods.yaml };
  const compiled = reporting((problems) => compileContent(mechanics.schema, sources, problems));
  return { mechanics, compiled, subjects: explainable(mechanics.schema, compiled) };
}

function overview(definition: GameDefinition, mods: Mods): string {
  const { mechanics, compiled } = compile(definition, mods);
  const list = (heading: string, names: readonly string[]) => {
    return names.length > 0 ? `${heading}\n  ${wrap(names.join(', '), LIST_WIDTH).join('\n  ')}\n\n` : '';
  };
  const entities = (isAbstract: boolean) =>
    compiled.entities.filter((entity) => entity.isAbstract === isAbstract);
  const tables = Object.entries(compiled.content.sections).map(([name, rows]) =>
    list(name, Object.keys(rows as object)),
  );
  const systemsOf = (areMoments: boolean) => {
    const phases = Object.entries(mechanics.phases).filter(
      ([name]) => MOMENT_NAMES.some((moment) => moment === name) === areMoments,
    );
    return alignColumns(
      phases.map(([name, systems]) => [`  ${name}`, systems.map((system) => system.name).join(', ')]),
    );
  };
  return [
    `${definition.title}\n\n`,
    list(
      'entities',
      entities(false).map((entity) => entity.name),
    ),
    list(
      'abstract entities, to extend',
      entities(true).map((entity) => entity.name),
    ),
    list('components', mechanics.schema.components.map(({ schema }) => schema.name).sort()),
    ...tables,
    list('commands from plugins', [...mechanics.commands.keys()]),
    `phases, with their systems in order\n${systemsOf(false)}`,
    `\nmoments, with the systems that hang on them\n${systemsOf(true)}`,
  ].join('');
}

export async function explain(name: string | undefined, flags: ExplainFlags): Promise<number> {
  const { games, mods } = await gamesAndMods(flags);
  if (flags.schema) {
    printJson(modJsonSchema(games.map((game) => applyPlugins(game, mods.plugins).schema)));
    return EXIT.success;
  }
  if (name === undefined) {
    print(overview(games[0]!, mods));
    return EXIT.success;
  }

  // With nothing to say which game is meant, the first that knows the name answers.
  const known: string[] = [];
  for (const definition of games) {
    const { subjects } = compile(definition, mods);
    const matches = subjects.filter((subject) => subject.name === name);
    known.push(...subjects.map((subject) => subject.name));
    if (matches.length === 0) continue;
    print(matches.map((subject) => subject.explain()).join('\n'));
    return EXIT.success;
  }
  throw new InputError(`there is no entity or component ${quote(name)}${suggestion(name, known)}`);
}
