import { Health } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { Point } from '../../engine/grid/geometry.js';
import { nameOf } from '../../systems/names.js';
import { capitalised } from '../../text/words.js';
import { type Parameter, Refused, type Scope } from '../commands/command.js';
import type { CommandSet } from '../commands/command-set.js';
import { parameter, positionText } from '../commands/parameters.js';
import { Sight } from './sight.js';

/** A command, or its beginning, with names for its items, entities and cells: `Use Fire scroll on Goblin`. */
export function commandInWords(commands: CommandSet, scope: Scope, line: string): string {
  const table = commands.tableFor(scope.rules);
  const [name = '', ...words] = line.split(' ');
  const parameters = Object.values(table.entries.get(name)?.parameters ?? {});
  const phrases = words.map((word, index) => {
    const values = table.valuesOf([name, ...words.slice(0, index + 1)], scope);
    const asked = parameters[index];
    if (!asked) return word;
    if (values instanceof Refused) return isCell(asked) ? `at ${word}` : word;
    const value = values[index];
    if (isCell(asked)) return value ? placeInWords(scope, value as Point) : '';
    if (asked !== parameter.item && asked.lists !== 'entities') return word;
    return (index > 0 ? 'on ' : '') + nameOf(scope.world, value as Entity);
  });
  return capitalised([name, ...phrases].filter(Boolean).join(' '));
}

function isCell(asked: Parameter): boolean {
  return asked === parameter.position || asked === parameter.aim || asked.lists === 'cells';
}

/** Names whoever is seen on the cell, or else the cell. */
function placeInWords({ world, actor }: Scope, cell: Point): string {
  const isSeen = Sight.of(world, actor)?.has(cell) ?? true;
  const occupant = world.entitiesAt(cell.x, cell.y).find((entity) => world.has(entity, Health));
  return occupant !== undefined && isSeen ? `on ${nameOf(world, occupant)}` : `at ${positionText(cell)}`;
}
