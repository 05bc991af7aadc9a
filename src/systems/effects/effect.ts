import type { Entity } from '../../engine/ecs/entity.js';
import type { Fields, FieldType } from '../../engine/ecs/field.js';
import type { Prefab } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import type { Cause } from './events.js';
import type { GameHooks } from './hooks.js';

export const TRIGGERS = {
  hit: "The entity's attack has taken some health. `other` is the victim, and `AMOUNT` is the health lost.",
  hurt: 'The entity has lost health in any way, and has not fallen. `other` did the harm, and `AMOUNT` is the health lost.',
  death: 'The entity has fallen. `other` defeated it.',
  turn: "The entity's turn has ended.",
  use: 'The item is consumed.',
  touch: '`other` has stepped onto the entity, or tries to loot it.',
  incoming:
    'The entity is about to lose health. `other` does the harm, and `AMOUNT` is the harm that is left after armour and resistance.',
  bump: 'The entity is Solid, and `other` tries to step onto its cell. If the cell is free afterwards, the step goes ahead.',
  leave: "`other` has just stepped off the entity's cell.",
  expire: 'The status has run out of turns. A cure does not fire this trigger.',
} as const;

/** What can set off an effect, such as `hit`. */
export type Trigger = keyof typeof TRIGGERS;

export const TARGETS = ['self', 'other', 'allies', 'foes', 'all', 'nearest', 'everything'] as const;

/** Whom an effect acts on. `target` is what the user of an item has aimed at. */
export type Target = (typeof TARGETS)[number] | 'target';

/** An effect as content has it: a verb's name with its value, and whichever other fields were written. */
export type WrittenEffect = Readonly<Record<string, unknown>>;

/** An effect with its defaults filled in. */
export interface Effect {
  readonly trigger: Trigger;
  readonly name: string;
  readonly verb: string;
  readonly value: unknown;
  readonly to: Target;
  readonly within: number;
  readonly around: 'self' | 'target';
  readonly chance: number;
  readonly healthAtMost: number;
  /** The formula of its `if`, which is worked out for each target. */
  readonly condition: string | undefined;
  /** For how many turns the effect rests after firing. */
  readonly cooldown: number;
  /** The effect as it was written, with the fields that only its verb knows, such as `count`. */
  readonly written: WrittenEffect;
}

/** A row of a Table. `entity`, `minDepth` and `maxDepth` exist only in a game whose tables know the depth. */
export interface TableRow {
  readonly weight: number;
  readonly item: string;
  readonly count: string;
  readonly entity?: string;
  readonly minDepth?: number;
  readonly maxDepth?: number;
}

/** One effect going off, as its verb sees it. */
export interface Firing {
  readonly effect: Effect;
  readonly self: Entity;
  /** `NO_ENTITY` if there is none. */
  readonly other: Entity;
  /** The cell that the user of an item has chosen. */
  readonly aim: Point | undefined;
  /** Works out a formula with the variables of `self`, with `AMOUNT`, and with this target as `target`. */
  roll(formula: string): number;
  /** Where an entity is. For `self`, once it has fallen or vanished, that is where it was. */
  placeOf(entity: Entity): Point | undefined;
  /** Under `incoming`: the harm that is about to land, which a verb may change. */
  readonly harm: { amount: number } | undefined;
  /** Says which effect this is, whose it is, and who is to blame. */
  readonly cause: Cause;
  /** @internal */
  readonly hooks: GameHooks;
  /** @internal */
  drawRow(table: string): TableRow | undefined;
  /** @internal The entities that have vanished. They are despawned when the remaining effects have run. */
  readonly leaving: Entity[];
}

/** What a verb may need to put itself into words. */
export interface VerbWording {
  readonly effect: Effect;
  /** The targets: `itself`, `the victim`, `foes within 2`. */
  readonly whom: string;
  /** The name of an entity type. */
  nameOf(type: string): string;
  /** A formula in plain words. */
  inWords(formula: string): string;
  /** @internal */
  readonly prefabs: ReadonlyMap<string, Prefab>;
  /** @internal What a status does, in brackets. */
  detailsOf(status: string): string;
}

/** A word that effects can use, such as `damage`. */
export interface Verb<Value = unknown, Context = StepContext> {
  /** What is written after the verb. Its `doc` documents the verb. */
  readonly value: FieldType<Value>;
  /** Further fields that go with the verb. Their values are in `firing.effect.written`. */
  readonly with?: Fields;
  /** Whether the verb also works on a target that has fallen or vanished. */
  readonly reachesFallen?: boolean;
  /** @internal Whether the verb's own events say why they happen. */
  readonly explainsItself?: boolean;
  /** Whether the verb would do anything to a target. An effect with no such target does not fire. */
  affects?(world: World, target: Entity, value: Value, step: Context): boolean;
  /** Runs once for each target. */
  run(world: World, step: Context, target: Entity, value: Value, firing: Firing): void;
  /** For descriptions, as in `heals itself by 3`. */
  describe?(value: Value, wording: VerbWording): string;
}
