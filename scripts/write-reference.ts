import { writeFileSync } from 'node:fs';
import { CurrentLevel } from '../src/components/current-level.js';
import { Position } from '../src/components/index.js';
import { Melee } from '../src/components/melee.js';
import { describeDefault, describeType, flatFields } from '../src/content/describe.js';
import type { ContentSchema } from '../src/content/schema.js';
import type { AnyComponent, ComponentSchema } from '../src/engine/ecs/component.js';
import type { Fields } from '../src/engine/ecs/field.js';
import { schemaOf } from '../src/game/standard/standard-rules.js';
import { BUILT_IN_GAMES } from '../src/project/games.js';
import { vocabularyOf } from '../src/systems/effects/schema.js';
import { listOf } from '../src/text/words.js';

export const REFERENCE_PATH = 'docs/components.md';

const OWN_GAMES = 'games of your own';

/** The components that a game of one's own has only if it lists them. */
const OPTIONAL = [CurrentLevel, Melee];

const ownGame = { name: OWN_GAMES, player: Position, commands: {}, phases: {}, components: OPTIONAL };
const withoutEffects = schemaOf(ownGame);
const schemas = [schemaOf({ ...ownGame, effects: {} }), ...BUILT_IN_GAMES.map(({ schema }) => schema)];

const INTRODUCTION = `# Component reference

<!-- Generated from the schemas by \`npm run docs\`. Do not edit. -->

This page lists the [shared components](#shared-components), and then the further components and the sections of
[games of your own](#games-of-your-own), [Dungeons & Classes](#game-classes), [Dungeonmania](#game-mania) and
[Donkey Kong](#game-kong). [Looks and sounds](looks.md) describes the sections \`sheets\`, \`theme\` and \`sounds\`.

\`undercroft explain NAME --game GAME\` describes one component, even if a plugin or your own game has added it. A component
that is "added by the game" and a field that is "set by the game" cannot be written in YAML, but code can read them.
`;

function rowsOf(fields: Fields): string[] {
  // The inner fields of the engine's own records have no description, and are of no use to an author.
  const described = flatFields(fields).filter(([, type]) => type.doc !== '');
  return described.map(([name, type]) => {
    const cells = [`\`${name}\``, describeType(type), describeDefault(type), type.doc];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
}

function tableOf(fields: Fields, isListed = (_row: string) => true): string {
  const rows = rowsOf(fields).filter(isListed);
  return rows.length > 0
    ? `\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n${rows.join('\n')}\n`
    : '';
}

/** Every game has an `On` of its own, most of whose fields are those of the `On` that is listed first. */
function describeOn({ name, types }: ComponentSchema, usual: ComponentSchema): string {
  const usualFields = new Map(flatFields(usual.types));
  const fields = new Map(flatFields(types));
  const lacking = [...usualFields.keys()].filter((field) => !fields.has(field));
  const words = lacking.map((field) => `\`${field.split('.').at(-1)}\``);
  const usualRows = rowsOf(usual.types);
  const isEffectField = (row: string) => row.startsWith('| `*');
  const table = tableOf(types, (row) => isEffectField(row) && !usualRows.includes(row));
  const notes = [
    'The same as [`On`](#on) in a game of your own.',
    lacking.length > 0 && `This game lacks ${listOf(words, 'and')}.`,
    table !== '' && 'The table lists the fields that differ.',
  ];
  return `### ${name}\n\n${notes.filter(Boolean).join(' ')}\n${table}`;
}

function describeComponent(component: ComponentSchema, ...extras: string[]): string {
  const { name, doc, requires, runtime, types } = component;
  const usualOn = vocabularyOf(schemas[0]!)!.On.schema;
  if (name === usualOn.name && component !== usualOn) return describeOn(component, usualOn);
  const notes = [
    doc,
    requires.length > 0 && `Needs ${listOf(requires, 'and')}.`,
    runtime && 'Added by the game.',
    ...extras,
  ];
  return `### ${name}\n\n${notes.filter(Boolean).join(' ')}\n${tableOf(types)}`;
}

function describeSections({ sections }: ContentSchema): string[] {
  return Object.entries(sections).map(([name, type]) => {
    const row = type.kind === 'table' ? type.of : type;
    return `### Section \`${name}\`\n\n${type.doc}\n${row.kind === 'record' ? tableOf(row.fields) : ''}`;
  });
}

/** What a game of one's own must do to have a component, if it must do anything. */
function conditionFor(component: ComponentSchema, games: readonly string[]): string {
  const isAmong = (list: readonly AnyComponent[]) => list.some(({ schema }) => schema === component);
  if (isAmong(OPTIONAL)) return 'List it in the `components` of `defineGame`.';
  const needsEffects = games.includes(OWN_GAMES) && !isAmong(withoutEffects.components);
  return needsEffects ? 'A game of your own needs the option `effects` for this component.' : '';
}

export function componentReference(): string {
  const users = new Map<ComponentSchema, string[]>();
  for (const { game, components } of schemas) {
    for (const { schema } of components) users.set(schema, [...(users.get(schema) ?? []), game]);
  }
  const sorted = [...users].sort(([a], [b]) => (a.name < b.name ? -1 : 1));
  const shared = sorted
    .filter(([, games]) => games.length > 1)
    .map(([component, games]) => {
      const names = games.map((game) => (game === OWN_GAMES ? game : `\`${game}\``));
      const where = games.length < schemas.length ? `Only in ${listOf(names, 'and')}.` : '';
      return describeComponent(component, where, conditionFor(component, games));
    });
  const byGame = schemas.flatMap((schema) => [
    schema.game === OWN_GAMES ? '## Games of your own\n' : `## Game \`${schema.game}\`\n`,
    ...sorted
      .filter(([, games]) => games.join() === schema.game)
      .map(([component, games]) => describeComponent(component, conditionFor(component, games))),
    ...describeSections(schema),
  ]);
  return [INTRODUCTION, '## Shared components\n', ...shared, ...byGame].join('\n');
}

export default function writeReference(): void {
  writeFileSync(REFERENCE_PATH, componentReference());
}
