import { Health } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { Point } from '../../engine/grid/geometry.js';
import { nameOf } from '../../systems/names.js';
import { capitalised } from '../../text/words.js';
import { type Parameter, Refused, type Scope } from '../commands/command.js';
import type { CommandSet } from '../commands/command-set.js';
import { parameter, positionText } from '../commands/parameters.js';
import { Sight } from './sight.js';

/** A word of a command. `entity` or `cell` is set if the word names a value that the command accepts. */
export interface Argument {
  readonly word: string;
  readonly isCell: boolean;
  readonly entity?: Entity | undefined;
  readonly cell?: Point | undefined;
}

/** These commands go to a cell. Any other command is aimed at a cell. */
const VERBS_OF_MOTION = ['move', 'go', 'walk', 'run', 'jump', 'step', 'fly', 'teleport'];

/** The words of a command, or of its beginning, that follow the command's name. */
export function argumentsOf(commands: CommandSet, scope: Scope, line: string): Argument[] {
  const table = commands.tableFor(scope.rules);
  const [name = '', ...words] = line.split(' ');
  const parameters: Parameter[] = Object.values(table.entries.get(name)?.parameters ?? {});
  return words.map((word, index) => {
    const asked = parameters[index];
    const isCell = asked === parameter.position || asked === parameter.aim || asked?.lists === 'cells';
    const isEntity = asked === parameter.item || asked?.lists === 'entities';
    const values = isCell || isEntity ? table.valuesOf([name, ...words.slice(0, index + 1)], scope) : [];
    const value = values instanceof Refused ? undefined : values[index];
    return isCell
      ? { word, isCell, cell: value as Point | undefined }
      : { word, isCell, entity: value as Entity | undefined };
  });
}

/** A command with names for its items, entities and cells: `Use Fire scroll on Goblin`, `Ram: Move to 3,4`. */
export function commandInWords(commands: CommandSet, scope: Scope, line: string): string {
  const { world, actor } = scope;
  const [name = ''] = line.split(' ');
  const given = argumentsOf(commands, scope, line);
  const namesActor = given[0]?.entity === actor;
  const phrases = given.map(({ word, isCell, entity, cell }, index) => {
    if (index === 0 && namesActor) return '';
    if (entity !== undefined) return (index > 0 ? 'on ' : '') + nameOf(world, entity);
    if (!isCell) return word;
    const occupant = cell && occupantSeen(scope, cell);
    if (occupant !== undefined) return `on ${nameOf(world, occupant)}`;
    return `${VERBS_OF_MOTION.includes(name) ? 'to' : 'at'} ${cell ? positionText(cell) : word}`;
  });
  const sentence = capitalised([name, ...phrases].filter(Boolean).join(' '));
  return namesActor ? `${nameOf(world, actor)}: ${sentence}` : sentence;
}

function occupantSeen({ world, actor }: Scope, cell: Point): Entity | undefined {
  const isSeen = Sight.of(world, actor)?.has(cell) ?? true;
  return isSeen ? world.entitiesAt(cell.x, cell.y).find((entity) => world.has(entity, Health)) : undefined;
}
