import {
  type Action,
  commandAction,
  type Entity,
  type Focus,
  offset,
  openAction,
  type Panel,
  type Point,
  partOf,
  type Row,
} from 'undercroft';
import { ALL_DIRECTIONS } from 'undercroft/kit';
import { isInPlay, letterOn, livingHeroes, party, statOf, takesOrders, who } from '../rules/characters.js';
import { Consumable } from '../rules/components/index.js';
import type { ItemLine } from '../rules/events.js';
import type { ClassesGame } from '../rules/game.js';
import { equippedBy, findGear, itemLine, itemLines } from '../rules/gear.js';
import { ATTACKING, aimAt, choose } from './aim.js';
import { itemLook } from './board.js';
import { worthOf } from './odds.js';
import { handsOf, itemFacts } from './text/item-facts.js';
import { scoreSheet } from './text/sheets.js';

/** A ring of letters on the keyboard, since the digits choose heroes and the arrows point. */
const STEP_KEYS = [
  ['up-left', 'e'],
  ['up', 'r', 'shift-up'],
  ['up-right', 't'],
  ['left', 'd', 'shift-left'],
  ['right', 'f', 'shift-right'],
  ['down-left', 'x'],
  ['down', 'c', 'shift-down'],
  ['down-right', 'v'],
] as const;

export function actionsFor(game: ClassesGame, focus: Focus): Action[] {
  const { world } = game;
  const { actor } = focus;
  if (game.status !== 'playing') {
    const intent = { kind: 'write', name: 'score.txt', text: scoreSheet(world) } as const;
    return [{ label: 'write the score', keys: ['w'], intent, isProminent: true }];
  }
  if (!isInPlay(world, actor)) return [];
  const steps = STEP_KEYS.map(([direction, ...keys]): Action => {
    const way = ALL_DIRECTIONS[direction];
    return { ...stepTo(game, focus, offset(world.positionOf(actor), way)), keys, way, group: 'step' };
  });
  return [
    ...steps,
    ...heroActions(game, actor),
    { ...openAction('items', inventory(game, actor)), keys: ['i'], isProminent: true },
    { label: 'attack any field', keys: ['a'], intent: { kind: 'aim', mode: ATTACKING } },
  ];
}

/** A step does what Enter would do there. An attack that would hit an ally is only aimed, for Enter to confirm. */
function stepTo(game: ClassesGame, focus: Focus, cell: Point): Action {
  const action = aimAt(game, { ...focus, mode: '' }, cell) ?? { label: 'step' };
  return action.hits && action.warning ? { ...action, intent: { kind: 'point', at: cell } } : action;
}

/** The heroes who take orders now. */
export function ableHeroes({ world }: ClassesGame): Entity[] {
  return world.all(livingHeroes).filter((hero) => takesOrders(world, hero));
}

function heroActions(game: ClassesGame, actor: Entity): Action[] {
  const { world } = game;
  const able = ableHeroes(game);
  const next = able[(able.indexOf(actor) + 1) % able.length]!;
  const byNumber = world.all(party).map((hero, index): Action => {
    return { ...choose(world, hero), keys: [String(index + 1)], group: 'choose a hero' };
  });
  const isProminent = able.length > 1;
  return [
    { label: 'next hero', keys: ['tab'], intent: { kind: 'select', actor: next }, isProminent },
    ...byNumber,
  ];
}

/** A hero's gear, with what each piece does in that hero's hands. */
function inventory(game: ClassesGame, hero: Entity): Panel {
  const { world, rules } = game;
  const rowOf = ({ type, code, name, kind, count }: ItemLine, isEquipped: boolean): Row => {
    const prefab = world.prefab(type);
    const command = `use ${letterOn(world, hero)} ${code}`;
    const verb = isEquipped ? 'Put away' : kind === 'consumable' ? 'Use' : 'Equip';
    const isUsable = kind !== 'consumable' || partOf(prefab, Consumable);
    return {
      text: `${count > 1 ? `${count} x ` : ''}${name}${isEquipped ? ' (equipped)' : ''}`,
      tone: isEquipped ? 'heading' : 'plain',
      look: itemLook(prefab),
      value: worthOf(game, hero, findGear(world, hero, type)),
      note: `${code}: ${itemFacts(rules, prefab, handsOf(world, hero))}`,
      action: isUsable ? commandAction(`${verb} ${name}`, command) : undefined,
    };
  };
  const rows = [
    ...equippedBy(world, hero).map((item) => rowOf(itemLine(world, item), true)),
    ...itemLines(world, hero).map((line) => rowOf(line, false)),
  ];
  return {
    title: `${who(world, hero).name}: STR ${statOf(world, hero, 'STR')}, VIT ${statOf(world, hero, 'VIT')}`,
    rows: rows.length > 0 ? rows : [{ text: 'Nothing is carried.', tone: 'dim' }],
  };
}
