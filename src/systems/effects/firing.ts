import { Health, Position } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { type Point, ringDistance, samePoint } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import { exposedTo } from '../maps/cover.js';
import { fraction } from './chance.js';
import type { Effect, Firing, Trigger } from './effect.js';
import { type Cause, type Chain, tell } from './events.js';
import { clearStatuses, giverOf } from './statuses.js';
import type { Vocabulary } from './vocabulary.js';

// No effect is in a chain twice for one entity. But a chain can still spawn its own next link, and in a
// crowd where each answers all, chains branch faster than they end.
const LONGEST_CHAIN = 200;
const MOST_REACTIONS_IN_A_STEP = 10_000;

/** What has happened to `self`. */
export interface Occasion {
  readonly trigger: Trigger;
  readonly self: Entity;
  readonly other?: Entity;
  readonly amount?: number;
  /** Where `self` has fallen. */
  readonly at?: Point;
  readonly aim?: Point;
}

/** On the map, and with some health left if it has any to lose. */
export function isStanding(world: World, entity: Entity): boolean {
  return (
    world.has(entity, Position) && !(world.has(entity, Health) && world.get(entity, Health.current) <= 0)
  );
}

/** Runs the effects that `source` has for an occasion. It is `self`, or one of its statuses or items. */
export function fire(
  world: World,
  step: StepContext,
  vocabulary: Vocabulary,
  source: Entity,
  occasion: Occasion,
) {
  const effects = vocabulary.effectsOn(world, source, occasion.trigger);
  if (effects.length > 0 && world.exists(occasion.self)) {
    new Volley(world, step, vocabulary, source, occasion).run(effects);
  }
}

/** The effects of one source on one occasion. */
class Volley {
  private readonly self: Entity;
  private readonly other: Entity;
  private readonly leaving: Entity[] = [];
  // Noted at the start, since an effect may end the status or change the type that it belongs to.
  private readonly names: Pick<Cause, 'source' | 'bearer'>;
  private readonly giver: Cause['blame'] | undefined;
  private lastPlace: Point | undefined;

  constructor(
    private readonly world: World,
    private readonly step: StepContext,
    private readonly vocabulary: Vocabulary,
    source: Entity,
    private readonly occasion: Occasion,
  ) {
    this.self = occasion.self;
    this.other = occasion.other ?? NO_ENTITY;
    this.names = { source: step.who(source), bearer: step.who(this.self) };
    this.giver = source === this.self ? undefined : giverOf(world, source);
    this.lastPlace = occasion.at;
  }

  run(effects: readonly Effect[]): void {
    const { world, step, self, leaving } = this;
    const wasStanding = isStanding(world, self);
    for (const effect of effects) {
      const hasFallen = wasStanding && !isStanding(world, self) && !leaving.includes(self);
      if (step.isOver || hasFallen || !world.exists(self)) break;
      this.lastPlace = this.placeOf(self);
      if (this.meetsCondition(effect) && !this.isInChain(effect)) this.goOff(effect);
    }
    for (const entity of leaving) {
      clearStatuses(world, entity);
      this.vocabulary.hooks.remove(world, step, entity);
    }
  }

  private goOff(effect: Effect): void {
    const { world, step, self } = this;
    const verb = this.vocabulary.verbs.get(effect.verb)!;
    const isReached = (target: Entity) =>
      (verb.reachesFallen ? this.placeOf(target) !== undefined : isStanding(world, target)) &&
      (verb.affects?.(world, target, effect.value) ?? true);
    const targets = this.targetsOf(effect).filter(isReached);
    if (targets.length === 0 || (effect.chance < 1 && fraction(world.random) >= effect.chance)) return;

    const previous = step.chain;
    if (previous && !this.mayReact(previous, targets.length)) return;
    for (const target of targets) {
      if (step.isOver || !world.exists(self)) break;
      if (!isReached(target)) continue;
      const firing = this.firingOf(effect, target);
      step.chain = { cause: firing.cause, self, length: (previous?.length ?? 0) + 1, previous };
      if (target === targets[0] && !verb.explainsItself)
        tell(step, { what: 'fired', who: this.names.bearer });
      verb.run(world, step, target, effect.value, firing);
      step.chain = previous;
    }
  }

  private firingOf(effect: Effect, target: Entity): Firing {
    const { self, other, vocabulary, leaving, names, occasion } = this;
    const blame = (target === self && this.giver) || names.bearer;
    return {
      effect,
      self,
      other,
      hooks: vocabulary.hooks,
      drawRow: (table) => vocabulary.drawRow(this.world, table),
      leaving,
      aim: occasion.aim,
      cause: { effect: effect.name, trigger: effect.trigger, ...names, blame },
      roll: (formula) => this.step.roll(formula, self, { AMOUNT: occasion.amount ?? 0 }),
      placeOf: (entity) => this.placeOf(entity),
    };
  }

  private placeOf(entity: Entity): Point | undefined {
    if (this.world.has(entity, Position)) return this.world.positionOf(entity);
    return entity === this.self ? this.lastPlace : undefined;
  }

  private meetsCondition({ healthAtMost }: Effect): boolean {
    const health = this.world.values(this.self, Health);
    return (health ? health.current / health.max : 1) <= healthAtMost;
  }

  private isInChain({ name, trigger }: Effect): boolean {
    for (let link = this.step.chain; link; link = link.previous) {
      const { cause } = link;
      const isSame = cause.effect === name && cause.trigger === trigger;
      if (isSame && link.self === this.self && this.isSameSource(cause)) return true;
    }
    return false;
  }

  /** An entity's own effect is the same one after it has changed its type, and a status's after it is given anew. */
  private isSameSource({ source, bearer }: Cause): boolean {
    const { names } = this;
    return names.source.id === names.bearer.id ? source.id === bearer.id : source.type === names.source.type;
  }

  private mayReact(chain: Chain, targetCount: number): boolean {
    const { step } = this;
    const wasWithinLimit = step.reactionCount <= MOST_REACTIONS_IN_A_STEP;
    step.reactionCount += targetCount;
    if (step.reactionCount <= MOST_REACTIONS_IN_A_STEP && chain.length < LONGEST_CHAIN) return true;
    if (wasWithinLimit) tell(step, { what: 'cutShort', who: this.names.bearer });
    return false;
  }

  private targetsOf({ to, within, around }: Effect): readonly Entity[] {
    const { world, step, self } = this;
    if (to === 'self') return [self];
    if (to === 'other') return [this.other];
    const { hooks } = this.vocabulary;
    const { aim } = this.occasion;
    const centre = around === 'target' && to !== 'target' ? aim : this.placeOf(self);
    if (!centre) return [];

    const distanceTo = (entity: Entity) => ringDistance(centre, world.positionOf(entity));
    const inRange = step.creatures().filter((entity) => distanceTo(entity) <= within);
    const furthest = inRange.reduce((most, entity) => Math.max(most, distanceTo(entity)), 0);
    const isExposed = exposedTo(world, centre, furthest, hooks.isWall);
    const near = inRange.filter((entity) => isExposed(world.positionOf(entity)));
    if (to === 'target') return near.filter((entity) => aim && samePoint(aim, world.positionOf(entity)));
    // What is thrown may well hit the thrower.
    const others = around === 'target' ? near : near.filter((entity) => entity !== self);
    if (to === 'all') return others;
    if (to === 'allies') return others.filter((entity) => areAllies(step, self, entity));
    const foes = others.filter((entity) => areFoes(step, self, entity));
    if (to === 'foes') return foes;
    const seen = foes.filter((foe) => isStanding(world, foe) && hooks.sees(world, self, foe));
    return seen.sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, 1);
  }
}

function areAllies(step: StepContext, one: Entity, other: Entity): boolean {
  const side = step.sideOf(one);
  return side !== undefined && side === step.sideOf(other);
}

export function areFoes(step: StepContext, one: Entity, other: Entity): boolean {
  const [side, otherSide] = [step.sideOf(one), step.sideOf(other)];
  return side !== undefined && otherSide !== undefined && side !== otherSide;
}
