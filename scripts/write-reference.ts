import { writeFileSync } from 'node:fs';
import { describeDefault, describeType, flatFields } from '../src/content/describe.js';
import type { ContentSchema } from '../src/content/schema.js';
import type { ComponentSchema } from '../src/engine/ecs/component.js';
import type { Fields } from '../src/engine/ecs/field.js';
import { BUILT_IN_GAMES } from '../src/project/games.js';
import { listOf } from '../src/text/words.js';

const schemas = BUILT_IN_GAMES.map(({ schema }) => schema);

export const REFERENCE_PATH = 'docs/components.md';

const INTRODUCTION = `# Component reference

<!-- Generated from the schemas by \`npm run docs\`. Do not edit. -->

\`undercroft explain NAME\` shows the same for one component, a plugin's included. A field that is "set by the game"
cannot be written in YAML, but a plugin can read it.
`;

function rowsOf(fields: Fields): string[] {
  return flatFields(fields).map(([name, type]) => {
    const cells = [`\`${name}\``, describeType(type), describeDefault(type), type.doc];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
}

function tableOf(fields: Fields): string {
  const rows = rowsOf(fields);
  return rows.length > 0
    ? `\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n${rows.join('\n')}\n`
    : '';
}

function describeComponent({ name, doc, requires, runtime, types }: ComponentSchema, extra = ''): string {
  const notes = [
    doc,
    requires.length > 0 && `Needs ${listOf(requires, 'and')}.`,
    runtime && 'Added by the game.',
    extra,
  ];
  return `### ${name}\n\n${notes.filter(Boolean).join(' ')}\n${tableOf(types)}`;
}

function describeSections({ sections }: ContentSchema): string[] {
  return Object.entries(sections).map(([name, type]) => {
    const row = type.kind === 'table' ? type.of : type;
    return `### Section \`${name}\`\n\n${type.doc}\n${row.kind === 'record' ? tableOf(row.fields) : ''}`;
  });
}

export function componentReference(): string {
  const users = new Map<ComponentSchema, string[]>();
  for (const { game, components } of schemas) {
    for (const { schema } of components) users.set(schema, [...(users.get(schema) ?? []), game]);
  }
  const sorted = [...users].sort(([a], [b]) => (a.name < b.name ? -1 : 1));
  const shared = sorted
    .filter(([, games]) => games.length > 1)
    .map(([schema, games]) => {
      return describeComponent(schema, games.length < schemas.length ? `In ${listOf(games, 'and')}.` : '');
    });
  const byGame = schemas.flatMap((schema) => {
    const own = sorted.filter(([, games]) => games.join() === schema.game);
    return [
      `## Game \`${schema.game}\`\n`,
      ...own.map(([component]) => describeComponent(component)),
      ...describeSections(schema),
    ];
  });
  return [INTRODUCTION, '## Shared between games\n', ...shared, ...byGame].join('\n');
}

export default function writeReference(): void {
  writeFileSync(REFERENCE_PATH, componentReference());
}
