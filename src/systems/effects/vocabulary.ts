import { type AnyComponent, defineComponent } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { type FieldType, field } from '../../engine/ecs/field.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import { memoised } from '../../engine/memoised.js';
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
import { furtherVerbs } from './further-verbs.js';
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
  /** The game's own components that say what kind of thing an entity is. Effects cannot add, remove or grant these. */
  readonly roles?: readonly AnyComponent[];
  /** What `type` may be beside `damage`. */
  readonly damageType?: FieldType<string>;
}

// A name that is a number would lose its place in the order of a mapping.
const EFFECT_NAME = /^[A-Za-z][\w-]*$/;
const FURTHEST = 1024;

/** How far an aimed item reaches, unless its effect says. */
const DEFAULT_RANGE = FURTHEST;

const MOST_TURNS = 1_000_000;
const NO_EFFECTS: readonly Effect[] = [];

/** A word of an effect may be left out, and a formula in an effect may read entities. */
const wordOf = (type: FieldType): FieldType => ({
  ...type,
  ...(type.kind === 'formula' && { entities: true }),
  optional: true,
  required: false,
});

type WrittenEffects = Readonly<Record<string, WrittenEffect>>;

const SPAWN_FIELDS = {
  entity: field.prefab({ default: '', having: ['Glyph'], doc: 'In place of `item`: a type to spawn.' }),
  minDepth: field.int({ optional: true, doc: 'The least depth at which the row can be drawn.' }),
  maxDepth: field.int({ optional: true, doc: 'The greatest depth at which the row can be drawn.' }),
};

/** The words that one game's effects may use, and the components that are written in them. */
export class Vocabulary {
  readonly variables: Variables;
  readonly stats: readonly string[];
  readonly hooks: GameHooks;
  readonly verbs = new Map<string, Verb>();
  readonly On;
  readonly Table;
  /** The fields of an effect. `On` holds this very object, and so learns of the verbs that plugins add. */
  private readonly fields: Record<string, FieldType> = {};
  /** The standard words that give way to a game's or a plugin's word of the same name. */
  private readonly replaceable = new Set<string>();
  /** The effects that are written under a trigger, read once since they never change. */
  private readonly readers = new Map<Trigger, (effects: WrittenEffects) => readonly Effect[]>();

  constructor(readonly options: EffectOptions) {
    this.variables = options.variables ?? {};
    this.stats = options.stats ?? [];
    this.hooks = { ...STANDARD_HOOKS, ...options };
    const formula = (doc: string) =>
      field.formula({ variables: ['AMOUNT'], dice: true, entities: true, doc });
    const count = { ...formula('For `spawn`, `give` and `take`: how many. The default is 1.'), default: '1' };

    for (const [name, verb] of Object.entries({
      ...standardVerbs(formula, count, options.damageType),
      ...options.verbs,
    })) {
      if (verb) this.addVerb(name, verb);
    }
    for (const [name, type] of Object.entries(commonFields(options.aims))) this.addField(name, type);
    for (const [name, verb] of Object.entries(furtherVerbs(formula, count))) {
      if (options.verbs?.[name] !== null) this.offerVerb(name, verb);
    }
    this.offerField('if', formula('The verb acts only on targets for which this is not 0.'));
    const doc =
      'After the effect has fired, it cannot fire for this many turns of `self`, not counting the current turn.';
    this.offerField('cooldown', field.int({ default: 0, min: 0, max: MOST_TURNS, doc }));

    const effect = field.record(this.fields) as FieldType<WrittenEffect>;
    const triggers = (options.triggers ?? (Object.keys(TRIGGERS) as Trigger[])).map((trigger) => {
      this.readers.set(
        trigger,
        memoised((effects: WrittenEffects) => this.read(trigger, effects)),
      );
      const naming = { keys: EFFECT_NAME, expects: 'a name for the effect, such as venom' };
      return [trigger, field.table(effect, { ...naming, doc: TRIGGERS[trigger] })] as const;
    });
    this.On = defineComponent('On', {
      doc: "The entity's effects. Each trigger has effects by name, which run in the order written.",
      fields: Object.fromEntries(triggers),
    });

    const row = field.record({
      weight: field.number({
        default: 1,
        min: 0,
        max: 1e9,
        doc: "The row's chance, relative to the weights of the other rows.",
      }),
      item: field.prefab({
        default: '',
        having: ['Item'],
        doc: 'The type of item. A row without an item gives nothing.',
      }),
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

  /** Whether a word such as `push` has its standard meaning, and not one from the game or a plugin. */
  isStandard(word: string): boolean {
    return this.replaceable.has(word);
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

  /** The words of an effect whose values are formulas. */
  formulasIn(written: WrittenEffect): string[] {
    const isFormula = (key: string) => written[key] !== undefined && this.fields[key]?.kind === 'formula';
    return Object.keys(written).filter(isFormula);
  }

  /** The effects that an entity has for a trigger, in order. */
  effectsOn(world: World, entity: Entity, trigger: Trigger): readonly Effect[] {
    const written = this.On[trigger];
    if (!written || !world.has(entity, this.On)) return NO_EFFECTS;
    return this.readers.get(trigger)!(world.get(entity, written));
  }

  /** All the effects of a type. */
  effectsOf(prefab: Prefab): Effect[] {
    const triggers = Object.entries(partOf(prefab, this.On) ?? {});
    return triggers.flatMap(([trigger, effects]) => this.read(trigger as Trigger, effects));
  }

  private read(trigger: Trigger, effects: WrittenEffects): Effect[] {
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
      const condition = this.isStandard('if') ? (written.if as string | undefined) : undefined;
      const cooldown = (this.isStandard('cooldown') && rest.cooldown) || 0;
      const scope = { to, within, around, chance, healthAtMost, condition, cooldown };
      return { trigger, name, verb, value: written[verb], ...scope, written };
    });
  }

  private addField(name: string, type: FieldType): void {
    if (this.replaceable.has(name)) this.withdraw(name);
    if (name in this.fields) throw new Error(`effects already have a word ${quote(name)}`);
    this.fields[name] = wordOf(type);
  }

  private offerField(name: string, type: FieldType): void {
    if (name in this.fields) return;
    this.addField(name, type);
    this.replaceable.add(name);
  }

  /** Adds a verb, unless the game has another use for the verb's name or for a field that goes with the verb. */
  private offerVerb(name: string, verb: Verb): void {
    const extras = Object.entries(verb.with ?? {});
    const isShared = (extra: string, type: FieldType) =>
      [...this.verbs.values()].some((other) => other.with?.[extra] === type);
    const isTaken = extras.some(([extra, type]) => extra in this.fields && !isShared(extra, type));
    if (name in this.fields || isTaken) return;
    this.offerField(name, verb.value);
    for (const [extra, type] of extras) this.offerField(extra, type);
    this.verbs.set(name, verb);
  }

  /** Takes back a word that was offered, and each verb that needs the word. */
  private withdraw(word: string): void {
    this.replaceable.delete(word);
    delete this.fields[word];
    this.verbs.delete(word);
    for (const [name, verb] of this.verbs) if (verb.with?.[word]) this.withdraw(name);
  }
}

function commonFields(aims = false): Record<string, FieldType> {
  const share = (doc: string) => field.number({ default: 1, min: 0, max: 1, doc });
  const doc =
    'The targets of the effect. The default is `self`. `nearest` is the nearest foe, and `everything` is every other entity on the map.';
  return {
    to: aims
      ? field.choice([...TARGETS, 'target'], {
          default: 'self',
          doc: `${doc} \`target\` is the entity that the item is aimed at.`,
        })
      : field.choice(TARGETS, { default: 'self', doc }),
    within: field.int({
      default: 1,
      min: 0,
      max: FURTHEST,
      doc: 'How many cells away the targets may be, diagonals included. The default is 1. Walls shield from the effect.',
    }),
    ...(aims && {
      around: field.choice(['self', 'target'], {
        default: 'self',
        doc: 'The cell from which `within` is counted.',
      }),
    }),
    chance: share('The probability that the effect fires. The default is 1.'),
    healthAtMost: share('The effect fires only if `self` has at most this share of its full health.'),
  };
}
