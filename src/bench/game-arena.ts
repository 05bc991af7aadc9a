import { Speed } from '../components/behaviours.js';
import { Health, Motion, Solid } from '../components/index.js';
import { defineComponent, withValues } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import { definePrefab } from '../engine/ecs/prefab.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { System } from '../engine/ecs/schedule.js';
import { EIGHT_WAYS } from '../engine/grid/geometry.js';
import { command } from '../game/commands/command.js';
import { defineGame } from '../game/define-game.js';
import type { Step } from '../game/step.js';
import { type HeadlessGame, startGame } from '../session/headless.js';
import { intend } from '../systems/motion/movement.js';
import { collision, movement } from '../systems/motion/stepping.js';
import { turnsAfter } from '../systems/turn-order.js';
import { FULL_HEALTH, type Layout, speedOf, spotX, spotY } from './arena.js';
import { EngineArena } from './engine-arena.js';

const Hero = defineComponent('Hero');
const Member = defineComponent('Member', {
  fields: { index: field.int({ default: 0, doc: "The entity's index in the roster." }) },
});

const heroes = defineQuery(Hero);
const actor = definePrefab('actor', [Solid, Motion, Speed, Member, withValues(Health, { max: FULL_HEALTH })]);

/** The way in which each member of the roster steps during the turn that is being played. */
interface Orders {
  ways: Uint8Array;
}

/** The turn loop that the manual teaches. The game has effects, so that statuses and touches are minded. */
function startTurnBasedGame({ side, walls }: Layout, orders: Orders): HeadlessGame {
  const wander: System<Step> = {
    name: 'Wander',
    run(world, step) {
      const way = orders.ways[world.get(step.actor, Member.index)]!;
      intend(world, step.actor, EIGHT_WAYS[way]!);
    },
  };
  const definition = defineGame({
    name: 'turns',
    components: [Hero, Member],
    effects: {},
    player: Hero,
    commands: { go: command({ run() {} }) },
    phases: { act: [wander, movement, collision] },
    on: [{ name: 'Touch', on: 'touched', run() {} }],
    start(world) {
      world.replaceGrid({ width: side, height: side });
      for (const wall of walls) world.grid.addWall(spotX(wall), spotY(wall));
      world.add(world.spawnAt(actor, 0, 0), Hero);
    },
    turn(world, step) {
      step.run('act');
      for (const monster of turnsAfter(world, step)) step.run('act', monster);
    },
  });
  return startGame(definition);
}

/** Undercroft as a whole game, in which the first member of the roster is the player. */
export class GameArena extends EngineArena {
  private readonly game: HeadlessGame;
  private readonly orders: Orders;

  constructor(layout: Layout) {
    const orders = { ways: new Uint8Array() };
    const game = startTurnBasedGame(layout, orders);
    // The game has built the walls already.
    super({ ...layout, walls: [] }, undefined, game.world);
    this.game = game;
    this.orders = orders;
  }

  override spawn(spots: Int32Array): void {
    const { world, roster } = this;
    for (const [member, spot] of spots.entries()) {
      const entity = member === 0 ? world.first(heroes) : world.spawn(actor);
      world.place(entity, spotX(spot), spotY(spot));
      world.set(entity, Member.index, member);
      world.set(entity, Speed.value, speedOf(member));
      roster[member] = entity;
    }
  }

  takeTurns(ways: Uint8Array): void {
    this.orders.ways = ways;
    const { error } = this.game.step('go');
    if (error) throw new Error(error.message);
  }
}
