import { Status } from '../../components/statuses.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { StepContext } from '../context.js';
import { byMoment, type MomentName, type MomentSystem, type MomentSystems } from '../moments.js';
import { fire, isStanding, type Occasion } from './firing.js';
import { clearStatuses, countDown, isDue, statusEntitiesOf } from './statuses.js';
import type { Vocabulary } from './vocabulary.js';

const NAME = 'built-in Effects';

/** Hangs effects on each moment, before any other system. Content that has none pays nothing for them. */
export function withEffectSystems<Context>(
  moments: MomentSystems<Context>,
  vocabulary: Vocabulary,
  prefabs: ReadonlyMap<string, Prefab>,
): MomentSystems<Context> {
  const isUsed = [...prefabs.values()].some(
    (prefab) => partOf(prefab, vocabulary.On) || partOf(prefab, Status),
  );
  const effects = isUsed ? (effectSystems(vocabulary) as MomentSystem<Context>[]) : [];
  const others = Object.values(moments)
    .flat()
    .filter(({ name }) => name !== NAME);
  return byMoment([...effects, ...others], Object.keys(moments) as MomentName[]);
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
    const wasStanding = isStanding(world, self);
    const statuses = statusEntitiesOf(world, self);
    for (const source of new Set([self, ...weapons, ...hooks.wornBy(world, self), ...statuses])) {
      if (wasStanding && !isStanding(world, self)) return;
      const isTicking = trigger === 'turn' && statuses.includes(source);
      if (isTicking && !isDue(world, source)) continue;
      fire(world, step, vocabulary, source, occasion);
      // Its own effects may have ended it, or started it afresh.
      if (isTicking && isDue(world, source) && isStanding(world, self)) countDown(world, step, self, source);
    }
  }

  /** What one does to oneself, as by poison, has no `other`. */
  const culprit = (entity: Entity, by: Entity) => (by === entity ? NO_ENTITY : by);

  return [
    {
      name,
      on: 'turnEnded',
      run(world, step, { entity }) {
        if (isStanding(world, entity)) fireAll(world, step, { trigger: 'turn', self: entity });
      },
    },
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
    {
      name,
      on: 'touched',
      run: (world, step, { entity, by }) =>
        fireAll(world, step, { trigger: 'touch', self: entity, other: by }),
    },
    {
      name,
      on: 'used',
      run: (world, step, { entity, by, aim }) =>
        fire(world, step, vocabulary, entity, { trigger: 'use', self: by, aim }),
    },
  ];
}
