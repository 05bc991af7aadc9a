import * as shared from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { describeEffects } from '../../systems/effects/describe.js';
import { countOf, itemsOf } from '../../systems/inventory.js';
import { nameOf } from '../../systems/names.js';
import { plural } from '../../text/words.js';
import type { Rules } from '../rules.js';
import { lookOf } from './board.js';
import type { Board, Figure, Panel, Row } from './scene.js';

const { Hazard, Inventory, Regeneration } = shared;

/** A figure with its health bar and its statuses. */
export function figureRow(figure: Figure): Row {
  const statuses = figure.statuses.map(({ name, turnsLeft }) => `${name} ${turnsLeft}`);
  return {
    text: figure.name,
    look: figure,
    bar: figure.health,
    note: statuses.join(', ') || undefined,
    action: { label: `Point at ${figure.name}`, intent: { kind: 'point', at: figure.at } },
  };
}

/** What is carried: the first item of each type, and a row that counts them. */
export function carriedRows(world: World, rules: Rules, holder: Entity): { item: Entity; row: Row }[] {
  const piles = new Map<string, { item: Entity; count: number }>();
  for (const item of itemsOf(world, holder)) {
    const pile = piles.get(world.typeOf(item)) ?? { item, count: 0 };
    pile.count += countOf(world, item);
    piles.set(world.typeOf(item), pile);
  }
  return [...piles.values()].map(({ item, count }) => ({
    item,
    row: {
      text: nameOf(world, item),
      look: lookOf(world, item),
      value: count > 1 ? `x${count}` : undefined,
      note: describeEffects(rules, world.typeOf(item)).join('. ') || undefined,
    },
  }));
}

/** The player, what it carries, and the foes in sight: those of them that the game has. */
export function usualPanels(world: World, rules: Rules, board: Board): Panel[] {
  const actor = board.figures.find(({ isActor }) => isActor);
  const foes = board.figures.filter(({ side, isRemembered }) => side === 'foe' && !isRemembered);
  const panels: Panel[] = [];
  if (actor?.health) panels.push({ title: 'You', rows: [figureRow(actor)] });
  if (actor && world.has(actor.entity, Inventory)) {
    const rows = carriedRows(world, rules, actor.entity).map(({ row }) => row);
    panels.push({ title: 'Inventory', rows: rows.length > 0 ? rows : [{ text: 'Nothing', tone: 'dim' }] });
  }
  if (foes.length > 0) panels.push({ title: 'Enemies', rows: foes.map(figureRow) });
  return panels;
}

/** What pointing at a figure shows in any game. */
export function usualCard(world: World, rules: Rules, figure: Figure): Panel {
  const { entity } = figure;
  const rows: Row[] = figure.health ? [{ text: 'Health', bar: figure.health }] : [];
  for (const { name, turnsLeft, look } of figure.statuses) {
    rows.push({ text: `${name}, ${plural(turnsLeft, 'turn')} left`, look, tone: 'magic' });
  }
  const hazard = world.values(entity, Hazard);
  if (hazard) {
    const reach = hazard.reach === 0 ? 'on its own cell' : `within ${plural(hazard.reach, 'cell')}`;
    rows.push({ text: `Does ${hazard.damage} damage ${reach}`, tone: 'warning' });
  }
  if (world.has(entity, Regeneration)) {
    rows.push({ text: `Regains ${world.get(entity, Regeneration.amount)} health a turn` });
  }
  for (const text of describeEffects(rules, world.typeOf(entity))) rows.push({ text, tone: 'magic' });
  return { title: figure.name, look: figure, rows: [...rows, ...pluginRows(world, rules, entity)] };
}

/** A plugin's component speaks for itself, by its `doc`. */
function pluginRows(world: World, rules: Rules, entity: Entity): Row[] {
  const added = new Set(rules.plugins.flatMap(({ adds }) => adds));
  return rules.schema.components
    .filter((component) => added.has(`component ${component.schema.name}`) && world.has(entity, component))
    .map(({ schema }) => ({ text: schema.doc ? `${schema.name}: ${schema.doc}` : schema.name }));
}
