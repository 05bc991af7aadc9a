import { Health, Position } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { type Point, ringDistance, samePoint } from '../../engine/grid/geometry.js';
import { placed } from '../../engine/grid/spatial.js';
import { percent, plural } from '../../text/words.js';
import type { StepContext } from '../context.js';
import { exposedTo } from '../maps/cover.js';
import { fraction } from './chance.js';
import { cooldownKey, cooldownLeft, startCooldown } from './cooldowns.js';
import type { Effect, Firing, Trigger } from './effect.js';
import { type Cause, type Chain, tell } from './events.js';
import { isStanding } from './standing.js';
import { clearStatuses, giverOf } from './statuses.js';
import type { Vocabulary } from './vocabulary.js';

// No effect is in a chain twice for one entity. But a chain can still spawn its own next link, and in a
// crowd where every entity reacts to every other, chains branch faster than they end.
const LONGEST_CHAIN = 200;
const MOST_REACTIONS_IN_A_STEP = 10_000;

/** What has happened to `self`. */
export interface Occasion {
  readonly trigger: Trigger;
  readonly self: Entity;
  readonly other?: Entity;
  readonly amount?: number;
  /** For `incoming`: the harm, which effects may change. */
  readonly harm?: { amount: number };
  /** Where `self` has fallen. */
  readonly at?: Point;
  readonly aim?: Point;
}

/** Runs the effects that `source` has for an occasion. The source is `self`, or a status or an item of `self`. */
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
  private readonly values: { readonly AMOUNT: number };
  // Noted before the first effect fires, since that may end the status or change the type that it belongs to.
  private readonly sourceType: string;
  private readonly giver: Cause['blame'] | undefined;
  private knownNames: Pick<Cause, 'source' | 'bearer'> | undefined;
  private lastPlace: Point | undefined;

  constructor(
    private readonly world: World,
    private readonly step: StepContext,
    private readonly vocabulary: Vocabulary,
    private readonly source: Entity,
    private readonly occasion: Occasion,
  ) {
    this.self = occasion.self;
    this.other = occasion.other ?? NO_ENTITY;
    this.values = { AMOUNT: occasion.harm?.amount ?? occasion.amount ?? 0 };
    this.sourceType = source === this.self ? '' : world.typeOf(source);
    this.giver = source === this.self ? undefined : giverOf(world, source);
    this.lastPlace = occasion.at;
  }

  private get names(): Pick<Cause, 'source' | 'bearer'> {
    this.knownNames ??= { source: this.step.who(this.source), bearer: this.step.who(this.self) };
    return this.knownNames;
  }

  run(effects: readonly Effect[]): void {
    const { world, step, self, leaving } = this;
    const wasStanding = isStanding(world, self);
    for (const effect of effects) {
      const hasFallen = wasStanding && !isStanding(world, self) && !leaving.includes(self);
      if (step.isOver || hasFallen || !world.exists(self)) break;
      this.lastPlace = this.placeOf(self);
      if (this.isReady(effect)) this.goOff(effect);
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
      (verb.affects?.(world, target, effect.value, step) ?? true);
    const targets = this.chosenTargets(effect, isReached);
    if (targets.length === 0) return;

    const previous = step.chain;
    if (previous && !this.mayReact(previous, targets.length)) return;
    this.note(effect);
    if (effect.cooldown > 0) {
      const isNew = this.vocabulary.hooks.isTurnOf(world, step, self);
      startCooldown(world, self, cooldownKey(this.sourceType, effect), effect.cooldown, isNew);
    }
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

  /** The targets that an effect can reach and that meet its condition, or none if its chance fails. */
  private chosenTargets(effect: Effect, isReached: (target: Entity) => boolean): readonly Entity[] {
    const { condition, chance } = effect;
    const reached = this.targetsOf(effect).filter(isReached);
    const targets =
      condition === undefined ? reached : reached.filter((target) => this.roll(condition, target) !== 0);
    if (reached.length === 0) this.note(effect, () => 'it has no target on which it would do anything');
    else if (targets.length === 0) this.note(effect, () => `its condition "${condition}" is not met`);
    else if (chance < 1 && fraction(this.world.random) >= chance) {
      this.note(effect, () => `its chance of ${percent(chance)} has failed`);
      return [];
    }
    return targets;
  }

  private roll(formula: string, target: Entity): number {
    return this.step.roll(formula, this.self, this.values, {
      other: this.other,
      target,
      here: this.lastPlace,
    });
  }

  /** Tells the timeline, if one is watching, that an effect fires or else why it does not. */
  private note(effect: Effect, hindrance?: () => string): void {
    this.step.onEffect?.({ cause: this.causeOf(effect, this.self), hindrance: hindrance?.() });
  }

  private causeOf({ name, trigger }: Effect, target: Entity): Cause {
    const { names } = this;
    return { effect: name, trigger, ...names, blame: (target === this.self && this.giver) || names.bearer };
  }

  private firingOf(effect: Effect, target: Entity): Firing {
    const { self, other, vocabulary, leaving, occasion } = this;
    return {
      effect,
      self,
      other,
      hooks: vocabulary.hooks,
      drawRow: (table) => vocabulary.drawRow(this.world, table),
      leaving,
      aim: occasion.aim,
      harm: occasion.harm,
      cause: this.causeOf(effect, target),
      roll: (formula) => this.roll(formula, target),
      placeOf: (entity) => this.placeOf(entity),
    };
  }

  private placeOf(entity: Entity): Point | undefined {
    if (this.world.has(entity, Position)) return this.world.positionOf(entity);
    return entity === this.self ? this.lastPlace : undefined;
  }

  private isReady(effect: Effect): boolean {
    const { healthAtMost, cooldown } = effect;
    const rest = cooldown > 0 ? cooldownLeft(this.world, this.self, cooldownKey(this.sourceType, effect)) : 0;
    if (!this.hasHealthAtMost(healthAtMost))
      this.note(effect, () => `its bearer has over ${percent(healthAtMost)} health`);
    else if (rest > 0) this.note(effect, () => `its cooldown has ${plural(rest, 'turn')} left`);
    else if (this.isInChain(effect)) this.note(effect, () => 'it has fired earlier in this chain of effects');
    else return true;
    return false;
  }

  private hasHealthAtMost(share: number): boolean {
    const { world, self } = this;
    return (
      (world.has(self, Health) ? world.get(self, Health.current) / world.get(self, Health.max) : 1) <= share
    );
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
    if (to === 'everything') return world.all(placed).filter((entity) => entity !== self);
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
