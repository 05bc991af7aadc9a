import { type AnyComponent, defineComponent } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { type FieldType, field } from '../../engine/ecs/field.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import { quote } from '../../text/words.js';
import type { StepContext } from '../context.js';
import { pickByWeight } from './chance.js';
import {
  type Effect,
  TARGETS,
  type TableRow,
  TRIGGERS,
  type Trigger,
  type Verb,
  type WrittenEffect,
} from './effect.js';
import { type GameHooks, STANDARD_HOOKS } from './hooks.js';
import { standardVerbs } from './verbs.js';

/** The names that formulas may use, each with a function that reads its value from an entity. */
export type Variables = Readonly<Record<string, (world: World, entity: Entity) => number>>;

/** What a game says about its effects. All of it may be left out. */
export interface EffectOptions<Context = StepContext> extends Partial<GameHooks<Context>> {
  /** The names that formulas may use, and how to read each from an entity. */
  readonly variables?: Variables;
  /** What a status may add to. The game reads that with `bonusOf`. */
  readonly stats?: readonly string[];
  /** Further verbs, or other meanings of the standard ones. `null` takes one away. */
  readonly verbs?: Readonly<Record<string, Verb<unknown, Context> | null>>;
  /** The triggers that the game has; by default all. */
  readonly triggers?: readonly Trigger[];
  /** Whether items can be aimed at a cell, so that effects may go `to: target` or `around: target`. */
  readonly aims?: boolean;
  /** With this, a table's row may name an `entity`, and may be drawn only at some depths. */
  depthOf?(world: World): number;
  /** The game's own components that act only on the map. `check` warns of a status that has one. */
  readonly behaviours?: readonly AnyComponent[];
  /** What `type` may be beside `damage`. */
  readonly damageType?: FieldType<string>;
}

// A name that is a number would lose its place in the order of a mapping.
const EFFECT_NAME = /^[A-Za-z][\w-]*$/;
const FURTHEST = 1024;

/** How far an aimed item reaches, unless its effect says. */
const DEFAULT_RANGE = FURTHEST;

const optional = (type: FieldType): FieldType => ({ ...type, optional: true, required: false });

const SPAWN_FIELDS = {
  entity: field.prefab({ default: '', having: ['Glyph'], doc: 'In place of `item`: a type to spawn.' }),
  minDepth: field.int({ optional: true, doc: 'The least depth at which the row can be drawn.' }),
  maxDepth: field.int({ optional: true, doc: 'The greatest.' }),
};

/** The words that one game's effects may use, and the components that are written in them. */
export class Vocabulary {
  readonly variables: Variables;
  readonly stats: readonly string[];
  readonly hooks: GameHooks;
  readonly verbs = new Map<string, Verb>();
  readonly On;
  readonly Table;
  /** Of one effect. `On` holds this very object, and so learns of the verbs that plugins add. */
  private readonly fields: Record<string, FieldType> = {};

  constructor(readonly options: EffectOptions) {
    this.variables = options.variables ?? {};
    this.stats = options.stats ?? [];
    this.hooks = { ...STANDARD_HOOKS, ...options };
    const variables = [...Object.keys(this.variables), 'AMOUNT'];
    const formula = (doc: string) => field.formula({ variables, dice: true, doc });

    for (const [name, verb] of Object.entries({
      ...standardVerbs(formula, options.damageType),
      ...options.verbs,
    })) {
      if (verb) this.addVerb(name, verb);
    }
    for (const [name, type] of Object.entries(commonFields(options.aims))) this.addField(name, type);

    const effect = field.record(this.fields) as FieldType<WrittenEffect>;
    const triggers = (options.triggers ?? (Object.keys(TRIGGERS) as Trigger[])).map((trigger) => {
      const naming = { keys: EFFECT_NAME, expects: 'a name for the effect, such as venom' };
      return [trigger, field.table(effect, { ...naming, doc: TRIGGERS[trigger] })] as const;
    });
    this.On = defineComponent('On', {
      doc: 'What it does when something happens: for each trigger, effects by name, which run in the order written.',
      fields: Object.fromEntries(triggers),
    });

    const row = field.record({
      weight: field.number({ default: 1, min: 0, max: 1e9, doc: 'How likely it is, beside the other rows.' }),
      item: field.prefab({ default: '', having: ['Item'], doc: 'The type of item; left out for nothing.' }),
      count: { ...formula('How many.'), default: '1', required: false },
      ...(options.depthOf && SPAWN_FIELDS),
    });
    this.Table = defineComponent('Table', {
      doc: 'A loot table, from which the verb `drop` draws one row.',
      fields: { oneOf: field.list(row as FieldType<TableRow>, { doc: 'The rows.' }) },
    });
  }

  addVerb(name: string, verb: Verb): void {
    this.addField(name, verb.value);
    for (const [extra, type] of Object.entries(verb.with ?? {})) this.addField(extra, type);
    this.verbs.set(name, verb);
  }

  /** A row of a table, by weight, of those that suit the depth. */
  drawRow(world: World, table: string): TableRow | undefined {
    const depth = this.options.depthOf?.(world) ?? 0;
    const rows = partOf(world.prefab(table), this.Table)?.oneOf ?? [];
    const suiting = rows.filter(
      ({ minDepth = depth, maxDepth = depth }) => minDepth <= depth && depth <= maxDepth,
    );
    return pickByWeight(world.random, suiting);
  }

  verbsIn(written: WrittenEffect): string[] {
    return Object.keys(written).filter((key) => written[key] !== undefined && this.verbs.has(key));
  }

  /** The effects that an entity has for a trigger, in order. */
  effectsOn(world: World, entity: Entity, trigger: Trigger): Effect[] {
    const written = this.On[trigger];
    return written && world.has(entity, this.On) ? this.read(trigger, world.get(entity, written)) : [];
  }

  /** All the effects of a type. */
  effectsOf(prefab: Prefab): Effect[] {
    const triggers = Object.entries(partOf(prefab, this.On) ?? {});
    return triggers.flatMap(([trigger, effects]) => this.read(trigger as Trigger, effects));
  }

  private read(trigger: Trigger, effects: Readonly<Record<string, WrittenEffect>>): Effect[] {
    return Object.entries(effects).flatMap(([name, written]) => {
      const [verb] = this.verbsIn(written);
      if (verb === undefined) return [];
      const {
        to = 'self',
        around = 'self',
        chance = 1,
        healthAtMost = 1,
        ...rest
      } = written as Partial<Effect>;
      const within = rest.within ?? (to === 'target' ? DEFAULT_RANGE : 1);
      return { trigger, name, verb, value: written[verb], to, within, around, chance, healthAtMost, written };
    });
  }

  private addField(name: string, type: FieldType): void {
    if (name in this.fields) throw new Error(`effects already have a word ${quote(name)}`);
    this.fields[name] = optional(type);
  }
}

function commonFields(aims = false): Record<string, FieldType> {
  const share = (doc: string) => field.number({ default: 1, min: 0, max: 1, doc });
  const doc = 'Whom it is done to: `self` unless given. `nearest` is the nearest foe.';
  return {
    to: aims
      ? field.choice([...TARGETS, 'target'], {
          default: 'self',
          doc: `${doc} \`target\` is who is aimed at.`,
        })
      : field.choice(TARGETS, { default: 'self', doc }),
    within: field.int({
      default: 1,
      min: 0,
      max: FURTHEST,
      doc: 'How many cells away its targets may be, diagonals included: 1 unless given. Walls shield them.',
    }),
    ...(aims && {
      around: field.choice(['self', 'target'], { default: 'self', doc: 'Where `within` is counted from.' }),
    }),
    chance: share('How likely it is to fire: 1 unless given.'),
    healthAtMost: share('The share of its health that `self` may have left.'),
  };
}
