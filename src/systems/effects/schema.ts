import { KeepsDistance } from '../../components/behaviours.js';
import { BorneStatuses, EffectCooldowns, Status } from '../../components/statuses.js';
import { type ContentSchema, componentsOf } from '../../content/schema.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import type { Prefab } from '../../engine/ecs/prefab.js';
import type { StepContext } from '../context.js';
import type { MomentSystems } from '../moments.js';
import { checkEffects } from './check.js';
import { withEffectSystems } from './triggers.js';
import { type EffectOptions, Vocabulary } from './vocabulary.js';

interface SchemaWithEffects extends ContentSchema {
  readonly vocabulary?: Vocabulary;
  readonly checkWithoutEffects?: ContentSchema['check'];
  readonly withSystems?: typeof withEffectSystems;
}

/** Switches effects on for a game: adds On, Status, Table and KeepsDistance to its content, with their checks. */
export function withEffects<Context extends StepContext = StepContext>(
  schema: ContentSchema,
  options: EffectOptions<Context> = {},
): ContentSchema {
  const vocabulary = new Vocabulary(options as EffectOptions);
  const { On, Table, verbs } = vocabulary;
  const added: AnyComponent[] = [
    On,
    Status,
    BorneStatuses,
    KeepsDistance,
    ...(verbs.has('drop') ? [Table] : []),
    EffectCooldowns,
  ];
  const names = added.map((component) => component.schema.name);
  const { checkWithoutEffects = schema.check } = schema as SchemaWithEffects;
  const extended: SchemaWithEffects = {
    ...schema,
    vocabulary,
    withSystems: withEffectSystems,
    variables: Object.keys(vocabulary.variables),
    checkWithoutEffects: checkWithoutEffects ?? (() => {}),
    components: [
      ...schema.components.filter((component) => !names.includes(component.schema.name)),
      ...added,
    ],
    check(entities, problems) {
      checkWithoutEffects?.(entities, problems);
      checkEffects(vocabulary, componentsOf(this), entities, problems);
    },
  };
  return extended;
}

export function vocabularyOf(schema: ContentSchema): Vocabulary | undefined {
  return (schema as SchemaWithEffects).vocabulary;
}

/** The moments with the systems that these types' effects need. Only a schema with effects brings in that code. */
export function momentsWithEffects<Context>(
  { vocabulary, withSystems }: SchemaWithEffects,
  moments: MomentSystems<Context>,
  prefabs: ReadonlyMap<string, Prefab>,
): MomentSystems<Context> {
  return vocabulary && withSystems ? withSystems(moments, vocabulary, prefabs) : moments;
}

/** The same schema with a vocabulary of its own, to which plugins can add verbs. */
export function withOwnVocabulary(schema: ContentSchema): ContentSchema {
  const vocabulary = vocabularyOf(schema);
  return vocabulary ? withEffects(schema, vocabulary.options) : schema;
}
