import { Hazard, Inventory, Regeneration } from '../../components/index.js';
import { Explored } from '../../components/maps.js';
import { isDeclared } from '../../content/declared-components.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { describeEffects } from '../../systems/effects/describe.js';
import { stackedName } from '../../systems/effects/events.js';
import { statusesOf } from '../../systems/effects/statuses.js';
import { countOf, itemsOf } from '../../systems/items/inventory.js';
import { nameOf } from '../../systems/names.js';
import { plural } from '../../text/words.js';
import type { Rules } from '../rules.js';
import { lookOf } from './looks.js';
import { effectRows, pointAction } from './parts.js';
import type { Board, Figure, Panel, Row } from './scene.js';

/** The row of a carried item leaves these words out, since they are obvious there. */
const WHEN_USED = 'When used: ';

/** A figure with its health bar and its statuses. */
export function figureRow(figure: Figure): Row {
  const statuses = figure.statuses.map((status) => `${stackedName(status)} ${status.turnsLeft}`);
  return {
    text: figure.name,
    look: figure,
    bar: figure.health,
    note: statuses.join(', ') || undefined,
    action: pointAction(figure.name, figure.at),
  };
}

/** What a thing does, a line for each fact. */
export type Describe = (entity: Entity) => readonly string[];

/** A row for all that a holder carries of one item's type. */
export function itemRow(world: World, holder: Entity, item: Entity, describe: Describe): Row {
  const alike = itemsOf(world, holder).filter((other) => world.typeOf(other) === world.typeOf(item));
  const count = alike.reduce((total, other) => total + countOf(world, other), 0);
  return {
    text: nameOf(world, item),
    look: lookOf(world, item),
    value: count > 1 ? `x${count}` : undefined,
    note: describe(item).join('; ').replaceAll(WHEN_USED, '') || undefined,
  };
}

/** The player, what it carries, and the foes in sight: those of them that the game has. */
export function usualPanels(world: World, board: Board, rowOf: (item: Entity) => Row): Panel[] {
  const actor = board.figures.find(({ isActor }) => isActor);
  const foes = board.figures.filter(({ side, isRemembered }) => side === 'foe' && !isRemembered);
  const panels: Panel[] = [];
  if (actor?.health) panels.push({ title: 'You', rows: [figureRow(actor)] });
  if (actor && world.has(actor.entity, Inventory)) {
    const oneOfEach = new Map(itemsOf(world, actor.entity).map((item) => [world.typeOf(item), item]));
    const rows = [...oneOfEach.values()].map(rowOf);
    panels.push({ title: 'Inventory', rows: rows.length > 0 ? rows : [{ text: 'Nothing', tone: 'dim' }] });
  }
  if (foes.length > 0) panels.push({ title: 'Enemies', rows: foes.map(figureRow) });
  return panels;
}

/** What pointing at a figure shows in any game. */
export function usualCard(world: World, rules: Rules, figure: Figure, describe: Describe): Panel {
  const { entity } = figure;
  const rows: Row[] = figure.health ? [{ text: 'Health', bar: figure.health }] : [];
  const borne = statusesOf(world, entity);
  for (const status of figure.statuses) {
    const type = borne.find(({ name }) => name === status.name)?.type ?? '';
    rows.push({
      text: `${stackedName(status)}, ${plural(status.turnsLeft, 'turn')} left`,
      look: status.look,
      note: describeEffects(rules, type).join('. ') || undefined,
      tone: 'magic',
    });
  }
  const hazard = world.values(entity, Hazard);
  if (hazard) {
    const reach = hazard.reach === 0 ? 'on its own cell' : `within ${plural(hazard.reach, 'cell')}`;
    rows.push({ text: `Does ${hazard.damage} damage ${reach}`, tone: 'warning' });
  }
  if (world.has(entity, Regeneration)) {
    rows.push({ text: `Regains ${world.get(entity, Regeneration.amount)} health a turn` });
  }
  for (const text of describe(entity)) rows.push({ text, tone: 'magic' });
  return {
    title: figure.name,
    look: figure,
    rows: [...rows, ...declaredRows(world, rules, entity), ...pluginRows(world, rules, entity)],
  };
}

/** The card tells only of the type that was seen, and so gives away nothing that has happened since. */
export function rememberedCard(rules: Rules, world: World, figure: Figure): Panel {
  const type = world
    .values(world.root, Explored)
    ?.things.find(({ entity }) => entity === figure.entity)?.type;
  const effects = effectRows(rules, type ?? '');
  return { title: figure.name, look: figure, rows: [{ text: 'Seen here earlier', tone: 'dim' }, ...effects] };
}

/** A component that is declared in YAML shows its `doc`, and the present values of its fields. */
function declaredRows(world: World, rules: Rules, entity: Entity): Row[] {
  return rules.schema.components
    .filter((component) => isDeclared(component) && world.has(entity, component))
    .map(({ schema }) => {
      const values = schema.fields.map((field) => `${field.name} ${world.get(entity, field)}`).join(', ');
      const title = values ? `${schema.name} (${values})` : schema.name;
      return { text: schema.doc ? `${title}: ${schema.doc}` : title };
    });
}

/** A plugin's component speaks for itself, by its `doc`. */
function pluginRows(world: World, rules: Rules, entity: Entity): Row[] {
  const added = new Set(rules.plugins.flatMap(({ adds }) => adds));
  return rules.schema.components
    .filter((component) => added.has(`component ${component.schema.name}`) && world.has(entity, component))
    .map(({ schema }) => ({ text: schema.doc ? `${schema.name}: ${schema.doc}` : schema.name }));
}
