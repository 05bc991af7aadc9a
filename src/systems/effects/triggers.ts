import { Status } from '../../components/statuses.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { StepContext } from '../context.js';
import { byMoment, type MomentName, type MomentSystem, type MomentSystems } from '../moments.js';
import { coolDown } from './cooldowns.js';
import type { Trigger } from './effect.js';
import { fire, type Occasion } from './firing.js';
import { isStanding } from './standing.js';
import { clearStatuses, countDown, isDue, statusEntitiesOf } from './statuses.js';
import type { Vocabulary } from './vocabulary.js';

const NAME = 'built-in Effects';

/** The moments that cost something to report, and therefore get a system only if the content has their trigger. */
const ON_DEMAND: { readonly [Name in MomentName]?: Trigger } = {
  incoming: 'incoming',
  bumped: 'bump',
  left: 'leave',
};

/** Adds the systems of effects to each moment, before any other system. Content without effects gets no such systems. */
export function withEffectSystems<Context>(
  moments: MomentSystems<Context>,
  vocabulary: Vocabulary,
  prefabs: ReadonlyMap<string, Prefab>,
): MomentSystems<Context> {
  const isUsed = [...prefabs.values()].some(
    (prefab) => partOf(prefab, vocabulary.On) || partOf(prefab, Status),
  );
  const written = [...prefabs.values()].flatMap((prefab) => vocabulary.effectsOf(prefab));
  const isNeeded = ({ on }: MomentSystem<StepContext>) =>
    !ON_DEMAND[on] || written.some(({ trigger }) => trigger === ON_DEMAND[on]);
  const effects = isUsed ? (effectSystems(vocabulary).filter(isNeeded) as MomentSystem<Context>[]) : [];
  const others = Object.values(moments)
    .flat()
    .filter(({ name }) => name !== NAME);
  return byMoment([...effects, ...others], Object.keys(moments) as MomentName[]);
}

/** Whether an entity has an effect for a trigger: its own, or one of what it wears or of its statuses. */
export function reactsTo(
  world: World,
  { vocabulary }: { readonly vocabulary: Vocabulary | undefined },
  entity: Entity,
  trigger: Trigger,
): boolean {
  if (!vocabulary || !world.exists(entity)) return false;
  const sources = [entity, ...vocabulary.hooks.wornBy(world, entity), ...statusEntitiesOf(world, entity)];
  return sources.some((source) => vocabulary.effectsOn(world, source, trigger).length > 0);
}

/** The systems that turn the step's moments into triggers. */
function effectSystems(vocabulary: Vocabulary): MomentSystem<StepContext>[] {
  const { hooks } = vocabulary;
  const name = NAME;

  /** Fires an entity's own effects, then those of its gear, then those of its statuses. */
  function fireAll(
    world: World,
    step: StepContext,
    occasion: Occasion,
    weapons: readonly Entity[] = [],
  ): void {
    const { self, trigger } = occasion;
    if (!world.exists(self)) return;
    const statuses = statusEntitiesOf(world, self);
    const worn = hooks.wornBy(world, self);
    if (statuses.length + worn.length + weapons.length === 0) {
      fire(world, step, vocabulary, self, occasion);
      return;
    }
    const wasStanding = isStanding(world, self);
    for (const source of new Set([self, ...weapons, ...worn, ...statuses])) {
      if ((wasStanding && !isStanding(world, self)) || occasion.harm?.amount === 0) return;
      const isTicking = trigger === 'turn' && statuses.includes(source);
      if (isTicking && !isDue(world, source)) continue;
      fire(world, step, vocabulary, source, occasion);
      // The status's own effects may have ended or renewed the status.
      if (!isTicking || !isDue(world, source) || !isStanding(world, self)) continue;
      countDown(world, step, self, source, () =>
        fire(world, step, vocabulary, source, { trigger: 'expire', self }),
      );
    }
  }

  /** Harm that an entity does to itself, as by poison, has no `other`. */
  const culprit = (entity: Entity, by: Entity) => (by === entity ? NO_ENTITY : by);

  const onContact = (on: 'bumped' | 'left' | 'touched', trigger: Trigger): MomentSystem<StepContext> => ({
    name,
    on,
    run: (world: World, step: StepContext, { entity, by }: { entity: Entity; by: Entity }) =>
      fireAll(world, step, { trigger, self: entity, other: by }),
  });

  return [
    {
      name,
      on: 'turnEnded',
      run(world, step, { entity }) {
        if (isStanding(world, entity)) fireAll(world, step, { trigger: 'turn', self: entity });
        coolDown(world, entity);
      },
    },
    {
      name,
      on: 'incoming',
      run(world, step, harm) {
        const { entity, by, amount } = harm;
        if (amount <= 0 || !isStanding(world, entity)) return;
        fireAll(world, step, { trigger: 'incoming', self: entity, other: culprit(entity, by), harm });
      },
    },
    onContact('bumped', 'bump'),
    onContact('left', 'leave'),
    {
      name,
      on: 'hurt',
      run(world, step, { entity, by, amount, isAttack, weapon }) {
        if (amount <= 0) return;
        if (isAttack && world.exists(by)) {
          const occasion: Occasion = { trigger: 'hit', self: by, other: entity, amount };
          fireAll(world, step, occasion, hooks.weaponsOf(world, by, weapon));
        }
        if (!isStanding(world, entity)) return;
        fireAll(world, step, { trigger: 'hurt', self: entity, other: culprit(entity, by), amount });
      },
    },
    {
      name,
      on: 'fell',
      run(world, step, { entity, by, at }) {
        fireAll(world, step, { trigger: 'death', self: entity, other: culprit(entity, by), at });
        clearStatuses(world, entity);
      },
    },
    onContact('touched', 'touch'),
    {
      name,
      on: 'used',
      run: (world, step, { entity, by, aim }) =>
        fire(world, step, vocabulary, entity, { trigger: 'use', self: by, aim }),
    },
  ];
}
