import { withDeclared } from '../content/declared-components.js';
import { type BuiltInContent, type Content, type ContentSchema, prefabsOf } from '../content/schema.js';
import { field } from '../engine/ecs/field.js';
import type { Prefab } from '../engine/ecs/prefab.js';
import type { Phases } from '../engine/ecs/schedule.js';
import { momentsWithEffects, vocabularyOf } from '../systems/effects/schema.js';
import type { Vocabulary } from '../systems/effects/vocabulary.js';
import type { MomentSystems } from '../systems/moments.js';
import type { Conventions } from './conventions.js';
import type { AddedCommand, PluginSummary } from './plugins/plugin-summary.js';

/** A game's code, with what plugins have added to it. */
export interface Mechanics<Context = unknown> {
  readonly schema: ContentSchema;
  readonly phases: Phases<Context>;
  readonly moments: MomentSystems<Context>;
  readonly conventions: Conventions<Context>;
  /** The commands that plugins have added. */
  readonly commands: ReadonlyMap<string, AddedCommand>;
  /** The plugins' own wording of their messages. */
  readonly defaultMessages: ReadonlyMap<string, string>;
  readonly plugins: readonly PluginSummary[];
  /** The content of a campaign or an exported page, which fills the gaps in older saves. By default, the game's own. */
  readonly currentContent?: Content | undefined;
}

/** Code and content together. Rules never change, so any number of games can share them. */
export interface Rules<Context = unknown> extends Mechanics<Context> {
  readonly content: Content;
  readonly prefabs: ReadonlyMap<string, Prefab>;
  readonly messages: ReadonlyMap<string, string>;
  /** What effects may say in this game, if it has them. */
  readonly vocabulary: Vocabulary | undefined;
  /** @internal Whether any system hangs on `touched`, `left` or `bumped`, so that Collision must report them. */
  readonly reportsTouches: boolean;
  /** @internal Whether any effect pushes. Only then does a step note which way each mover has gone. */
  readonly hasPushes: boolean;
  /** @internal The types that push when they are touched, as ice does. */
  readonly slipperyTypes: ReadonlySet<string>;
}

/** Adds the `messages` section, in which a mod can reword what plugins say, unless the game has one. */
export function withMessages(schema: ContentSchema, keys?: readonly string[]): ContentSchema {
  if (schema.sections.messages) return schema;
  const messages = field.table(field.text(), {
    doc: "New wording for plugins' messages, by key.",
    ...(keys && { keys: new RegExp(`^(${keys.join('|')})$`), expects: 'a message that a plugin adds' }),
  });
  return { ...schema, sections: { ...schema.sections, messages } };
}

export function rulesOf<Context>(mechanics: Mechanics<Context>, content: Content): Rules<Context> {
  const reworded = Object.entries((content.sections.messages ?? {}) as Record<string, string>);
  const schema = withDeclared(mechanics.schema, content.components);
  const prefabs = prefabsOf(content, schema.components);
  const vocabulary = vocabularyOf(mechanics.schema);
  const pushes = [...prefabs].flatMap(([type, prefab]) => {
    const effects = vocabulary?.effectsOf(prefab) ?? [];
    return effects.filter(({ verb }) => verb === 'push').map(({ trigger }) => ({ type, trigger }));
  });
  const moments = momentsWithEffects(mechanics.schema, mechanics.moments, prefabs);
  return {
    ...mechanics,
    schema,
    moments,
    reportsTouches: [moments.touched, moments.left, moments.bumped].some((systems) => systems?.length),
    content,
    prefabs,
    vocabulary,
    hasPushes: pushes.length > 0,
    slipperyTypes: new Set(pushes.filter(({ trigger }) => trigger === 'touch').map(({ type }) => type)),
    messages: new Map([...mechanics.defaultMessages, ...reworded]),
  };
}

/** The game as it ships. It parses no YAML. */
export function builtInRules<Context>(
  definition: Pick<Mechanics<Context>, 'schema' | 'phases' | 'moments' | 'conventions'> & {
    readonly builtIn: BuiltInContent;
  },
): Rules<Context> {
  const mechanics: Mechanics<Context> = {
    schema: withMessages(definition.schema, []),
    phases: definition.phases,
    moments: definition.moments,
    conventions: definition.conventions,
    commands: new Map(),
    defaultMessages: new Map(),
    plugins: [],
  };
  return rulesOf(mechanics, definition.builtIn.content);
}
