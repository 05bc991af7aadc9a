import {
  type Arguments,
  type Command,
  type Entity,
  type Hit,
  InputError,
  type NamedParameters,
  NO_ENTITY,
  type Point,
  runPhase,
  Step,
  skipsTurn,
  type World,
} from 'undercroft';
import { evaluateFormula, formatCount, LIMITS } from 'undercroft/kit';
import type { Dungeon } from '../level/dungeon.js';
import type { Level } from '../level/level.js';
import { isInPlay, namesFor } from './characters.js';
import { Health, Player } from './components/index.js';
import type { ClassesEvent, Who } from './events.js';

/** What the actor does in this run of a phase. */
export type Action =
  | { readonly kind: 'none' }
  /** An enemy that is given this action before Intent loses its turn. */
  | { readonly kind: 'wait' }
  | { readonly kind: 'move'; readonly to: Point }
  | { readonly kind: 'enter'; readonly door: Entity }
  | { readonly kind: 'loot'; readonly container: Entity }
  | { readonly kind: 'use'; readonly item: Entity }
  | { readonly kind: 'attack'; readonly weapon: Entity; readonly target: Point }
  | { readonly kind: 'command'; readonly command: Command<Turn>; readonly args: Arguments<NamedParameters> };

export const NO_ACTION: Action = { kind: 'none' };
const WAIT: Action = { kind: 'wait' };

/** Whether an action is a plugin's command that uses up no action. */
export function isFree(action: Action): boolean {
  return action.kind === 'command' && Boolean(action.command.free);
}

/** The phases of Dungeons & Classes. */
export type PhaseName = 'player' | 'enemy' | 'round' | 'hit' | 'ending';

/** What the systems of Dungeons & Classes, those of plugins included, share during one step. */
export class Turn extends Step<ClassesEvent, PhaseName, Who> {
  action: Action = NO_ACTION;
  /** The item that the actor has just consumed, in the player phase after Items. */
  consumed: Entity = NO_ENTITY;
  /** Where the actor stood when its phase began, if the actor may move. */
  origin: Point | undefined;
  /** The death location that the target of the present hit has left, or `NO_ENTITY`. */
  remains: Entity = NO_ENTITY;
  private readonly queuedHits: Hit[] = [];
  private readonly fallen: Entity[] = [];
  private currentHit: Hit | undefined;

  get dungeon(): Dungeon {
    return (this.setup.level as Level).dungeon;
  }

  /** The hit that is being resolved, in the hit phase. */
  get hit(): Hit {
    if (!this.currentHit) throw new Error('turn.hit is only there in the hit phase');
    return this.currentHit;
  }

  /** Runs a phase in which an actor carries out an action. */
  act(phase: PhaseName, actor: Entity = NO_ENTITY, action: Action = NO_ACTION): void {
    const { world } = this;
    this.action = !isFree(action) && skipsTurn(world, this, actor) ? WAIT : action;
    this.origin = action.kind === 'move' || phase === 'enemy' ? world.positionOf(actor) : undefined;
    this.run(phase, actor, () => {
      // An actor that has fallen does nothing more, but the rest of the phase still runs.
      if (this.action !== NO_ACTION && actor !== NO_ENTITY && !isInPlay(world, actor))
        this.action = NO_ACTION;
      return !this.isOver || phase === 'ending';
    });
    if (this.consumed !== NO_ENTITY) world.despawn(this.consumed);
    this.consumed = NO_ENTITY;
  }

  /** Has the hit phase run for a hit as soon as the present system is done. This is what `hurt` does here. */
  queue(hit: Hit): void {
    this.queuedHits.push(hit);
    this.defer(resolveQueued);
  }

  /** Resolves the queued hits. The fallen stay readable until the last hit, which they may have dealt. */
  resolveQueued(): void {
    const { world, queuedHits } = this;
    for (const [index, hit] of queuedHits.entries()) {
      if (this.isOver) break;
      // Two components that each answer a hit with a hit would otherwise go on for ever.
      if (index === LIMITS.chain) {
        throw new InputError(
          `one action has set off more than the limit of ${formatCount(LIMITS.chain)} hits, without end`,
        );
      }
      this.resolve(hit);
    }
    queuedHits.length = 0;
    for (const entity of this.fallen.splice(0)) if (!world.has(entity, Player)) world.despawn(entity);
  }

  /** Runs the hit phase at once, even in the midst of another hit. */
  resolve(hit: Hit): void {
    const { world, currentHit, fall, remains } = this;
    const { target } = hit;
    // An effect that the hit sets off may fell the target first, or turn the target into something else.
    const isUnresolved = () =>
      hit.fellAt ? world.exists(target) : isInPlay(world, target) && world.has(target, Health);
    if (!isUnresolved()) return;
    this.currentHit = hit;
    this.fall = undefined;
    runPhase(world, this.rules.phases.hit!, this, isUnresolved);
    this.currentHit = currentHit;
    this.fall = fall;
    this.remains = remains;
    if (!hit.fellAt) return;
    this.fallen.push(target);
    this.defer(resolveQueued);
  }

  /** Rolls the dice of the actor's formula once, and gives a function for what it then comes to against a victim. */
  rollAgainst(formula: string): (victim: Entity) => number {
    const totals: number[] = [];
    evaluateFormula(formula, {
      variable: () => 0,
      roll: (count, sides) => totals.push(this.rollDice(count, sides)),
    });
    return (victim) => {
      const unused = [...totals];
      const names = namesFor(this.world, this.rules, this.actor, victim);
      return evaluateFormula(formula, { ...names, roll: () => unused.shift()! });
    };
  }

  protected override rollDice(count: number, sides: number): number {
    const total = super.rollDice(count, sides);
    this.emit({ type: 'rolled', count, sides, total });
    return total;
  }
}

const resolveQueued = (_world: World, turn: Turn) => turn.resolveQueued();
