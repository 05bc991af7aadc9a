import {
  type Call,
  type Command,
  CommandSet,
  cellsIn,
  command,
  EIGHT_WAYS,
  type Entity,
  NO_ENTITY,
  nameOf,
  offset,
  type Point,
  Refused,
  type Rules,
  type Scope,
  type World,
} from 'undercroft';
import { hindranceOf } from 'undercroft/kit';
import type { Level } from '../../level/level.js';
import { itemLookup } from '../../view/text/item-facts.js';
import { livingHeroes, takesOrders, who } from '../characters.js';
import type { Display } from '../events.js';
import type { Turn } from '../turn.js';
import { type Order, orderAttack, orderLoot, orderMove } from './orders.js';
import { cellAmong, type HeroScope, hero, item, PLUGIN_KINDS, refusal, wordedByStory } from './parameters.js';

// A command's `run` only says what is to be done. The systems of the player phase then carry it out.

function shows(what: Display, doc: string): Command<Turn> {
  return {
    doc,
    onlyShows: true,
    run: (_world, turn) => turn.emit({ type: 'display', what, hero: undefined }),
  };
}

function showsHero(what: Display, doc: string): Command<Turn> {
  return command({
    doc,
    onlyShows: true,
    parameters: { hero },
    run: (_world, turn: Turn, args) => turn.emit({ type: 'display', what, hero: turn.who(args.hero) }),
  });
}

function actsOnCell(doc: string, order: Order): Command<Turn> {
  const acceptedCells = (scope: Scope, actor: Entity): Point[] => {
    const accepts = (cell: Point) => typeof order(scope.world, actor, cell, scope.rules) !== 'string';
    const place = scope.world.positionOf(actor);
    // Only a ranged attack reaches the hero's own cell.
    const candidates = accepts(place)
      ? cellsIn(scope.world.grid)
      : EIGHT_WAYS.map((way) => offset(place, way));
    return candidates.filter(accepts);
  };
  return command({
    doc,
    parameters: { hero, cell: cellAmong(acceptedCells) },
    refuse(world, args, { rules }) {
      const action = order(world, args.hero, args.cell, rules);
      return typeof action === 'string' ? refusal(action) : undefined;
    },
    run(world, turn: Turn, args) {
      const action = order(world, args.hero, args.cell, turn.rules);
      if (typeof action !== 'string') turn.action = action;
    },
  });
}

const use = command({
  doc: 'drink a potion, or equip or put away a weapon or armor',
  parameters: { hero, item },
  run(_world, turn: Turn, args) {
    turn.action = { kind: 'use', item: args.item };
  },
});

/** The first hero that a call names, or `NO_ENTITY`. */
function heroOf({ command, args }: Call<Command<Turn>>): Entity {
  const { parameters = {} } = command;
  for (const key in parameters) if (parameters[key]!.kind === hero.kind) return args[key] as Entity;
  return NO_ENTITY;
}

/** Why a hero takes no orders now, if that is so. */
export function hindranceText(world: World, actor: Entity): string | undefined {
  if (takesOrders(world, actor)) return undefined;
  return `${who(world, actor).name} cannot act (${nameOf(world, hindranceOf(world, actor))}).`;
}

export const commands = new CommandSet<Turn>({
  commands: {
    help: shows('help', 'list the keys and commands'),
    quit: shows('quit', 'leave the game'),
    story: shows('story', "tell this room's story again"),
    map: shows('map', 'list the rooms visited and their doors'),
    positions: shows('positions', 'say where everyone stands'),
    player: showsHero('player', "show a hero's figures"),
    inventory: showsHero('inventory', 'list what a hero carries'),
    move: actsOnCell('step to an adjacent field, or through a door', orderMove),
    loot: actsOnCell('loot an adjacent chest', orderLoot),
    use,
    attack: actsOnCell('attack with the equipped weapon', orderAttack),
  },
  kinds: PLUGIN_KINDS,
  lookups: { item: itemLookup },
  reserved: ['hint', 'auto'],
  veto(call, { world }) {
    const hindrance = !call.command.onlyShows && !call.command.free && hindranceText(world, heroOf(call));
    return hindrance ? new Refused('CannotAct', hindrance) : undefined;
  },
  reword: (refused, _line, { level }) => wordedByStory(refused, (level as Level).story),
  wording: {
    unknownCommand: () => refusal('E_UNKNOWN_COMMAND'),
    wrongCount: () => refusal('E_INVALID_PARAM_COUNT'),
  },
});

/** A plugin's command is run later, by the Intent system, as the deed of the first hero that it names. */
export function giveOrder(world: World, turn: Turn, call: Call<Command<Turn>>): void {
  const { name, command, args } = call;
  turn.actor = heroOf(call);
  if (turn.rules.commands.has(name)) turn.action = { kind: 'command', command, args };
  else command.run(world, turn, args);
}

/** Every action that would be accepted now, hero by hero. */
export function legalActions(world: World, rules: Rules): string[] {
  const lines = world.all(livingHeroes).flatMap((actor) => {
    const scope: HeroScope = { world, rules, actor, only: actor };
    return commands.legalActions(scope);
  });
  return [...new Set(lines)];
}
