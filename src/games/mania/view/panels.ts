import {
  type EndingScreen,
  type Entity,
  nameOf,
  type Panel,
  pointAction,
  type Row,
  type StatusMark,
  statusesOf,
  type World,
} from 'undercroft';
import { capitalised, listOf, nearestFirst, plural, statusRows, withinSteps } from 'undercroft/kit';
import { gearOf } from '../rules/belongings.js';
import { Attack, Durability, Item } from '../rules/components/index.js';
import { conditionsOf } from '../rules/conditions.js';
import { allies, attackDamageOf, clockOf, hostiles, olderSelves, playerOf } from '../rules/entities.js';
import type { ManiaGame } from '../rules/game.js';
import { healthOf, NEAR, placeOfPlayer, timersOf } from './board.js';
import { factsOf, productsOf } from './facts.js';
import { verdictOn } from './forecast.js';
import { goalRows } from './goals.js';
import { legendOf, markOf } from './marks.js';
import { inventoryRows, piles, recipeRows } from './menus.js';

const MOST_NEAR = 4;

const NOTHING: Row = { text: 'Nothing', tone: 'dim' };

/** A side panel has no room for the notes that a pop-up shows. */
const withoutNote = ({ note: _, ...row }: Row): Row => row;

export function panelsOf(game: ManiaGame): Panel[] {
  const { world, level } = game;
  const player = playerOf(world);
  const carried = inventoryRows(game).map(withoutNote);
  const panels = [
    {
      title: `You, tick ${clockOf(world)}`,
      rows: [{ text: 'Health', bar: healthOf(world, player) }, ...statusRows(allStatusesOf(world, player))],
    },
    { title: 'Goals', rows: goalRows(world, level.goal) },
    { title: 'Inventory', rows: carried.length > 0 ? carried : [NOTHING] },
    { title: 'Can build', rows: game.status === 'playing' ? recipeRows(game).ready.map(withoutNote) : [] },
    { title: 'Nearby', rows: nearbyRows(game) },
  ];
  return panels.filter(({ rows }) => rows.length > 0);
}

function allStatusesOf(world: World, entity: Entity): StatusMark[] {
  return [...timersOf(world, entity), ...statusesOf(world, entity)];
}

function nearbyRows(game: ManiaGame): Row[] {
  const { world } = game;
  const place = placeOfPlayer(game);
  const creatures = [hostiles, allies, olderSelves].flatMap((query) => world.all(query));
  const near = nearestFirst(world, withinSteps(world, creatures, place, NEAR), place);
  return near.slice(0, MOST_NEAR).map((entity) => {
    const name = nameOf(world, entity);
    const verdict = verdictOn(game, entity);
    const [timer] = allStatusesOf(world, entity);
    return {
      text: name,
      look: markOf(world, entity),
      tone: verdict?.isDeadly ? 'bad' : 'plain',
      value: verdict?.brief ?? (timer && plural(timer.turnsLeft, 'tick')),
      action: pointAction(name, world.positionOf(entity)),
    };
  });
}

/** What pointing at something shows, the most pressing first. */
export function cardOf(game: ManiaGame, entity: Entity, usual: Panel): Panel {
  const { world } = game;
  const verdict = verdictOn(game, entity);
  const wear = world.values(entity, Durability);
  const products = world.has(entity, Item) ? productsOf(world, entity) : [];
  const isNews = (fact: string) => !usual.rows.some(({ text }) => fact === text || fact === `${text}.`);
  const facts = factsOf(game, entity).filter(isNews);
  const rows: (Row | false | undefined)[] = [
    verdict && { text: `Battle: ${verdict.text}.`, tone: verdict.isDeadly ? 'bad' : 'warning' },
    ...usual.rows,
    world.has(entity, Attack) && { text: 'Attack', value: String(attackDamageOf(world, entity)) },
    ...gearRows(game, entity),
    ...facts.map((text) => ({ text })),
    wear && { text: `Lasts for ${plural(wear.current, 'use')}.` },
    products.length > 0 && { text: `Goes into: ${listOf(products, 'and')}.` },
  ];
  return { ...usual, rows: rows.flatMap((row) => row || []) };
}

/** Rows for all that another creature carries, or for the player's items that count in battle. */
function gearRows(game: ManiaGame, holder: Entity): Row[] {
  const { world } = game;
  const inUse = gearOf(world, holder);
  return piles(world, holder)
    .filter(({ item }) => holder !== playerOf(world) || inUse.includes(item))
    .map(({ item, label }) => ({
      text: label,
      look: markOf(world, item),
      tone: 'loot',
      note: factsOf(game, item)[0],
    }));
}

export function legendPanel(game: ManiaGame): Panel {
  const rows = legendOf(game.world).map(({ look, name }) => ({ text: name, look }));
  return { title: 'Marks on this map', rows };
}

/** The goals and the inventory in full, for when their panels are too small. */
export function overviewPanel(game: ManiaGame): Panel {
  const items = inventoryRows(game).map(({ action: _, ...row }) => row);
  const rows = [...goalRows(game.world, game.level.goal), ...items];
  return { title: 'Goals and inventory', rows };
}

export function endingOf({ world, setup }: ManiaGame, { status }: EndingScreen): EndingScreen {
  const { dungeon, modeName } = conditionsOf(setup);
  const rows: Row[] = [
    { text: `${capitalised(dungeon.name)} (${modeName})`, value: plural(clockOf(world), 'tick') },
    { text: 'Health', bar: healthOf(world, playerOf(world)) },
    ...goalRows(world, dungeon.goal),
  ];
  return { status, title: `You have ${status}.`, rows };
}
