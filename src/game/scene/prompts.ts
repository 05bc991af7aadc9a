import type { Entity } from '../../engine/ecs/entity.js';
import { cellsIn, squareAround } from '../../engine/grid/bounds.js';
import type { Point } from '../../engine/grid/geometry.js';
import { aimOf } from '../../systems/effects/describe.js';
import { itemsOf } from '../../systems/items/inventory.js';
import { exposedTo } from '../../systems/maps/cover.js';
import { capitalised } from '../../text/words.js';
import { type Parameter, Refused, type Scope } from '../commands/command.js';
import type { CommandSet } from '../commands/command-set.js';
import { parameter, positionText } from '../commands/parameters.js';
import { commandAction, openAction } from './parts.js';
import type { Action, Board, Row } from './scene.js';

const asSentence = (text: string) => capitalised(/[.!?]$/.test(text) ? text : `${text}.`);

/** Asks for the words that a key's command leaves out: by a menu, by the cursor or on the command line. */
export class Prompts {
  constructor(
    private readonly commands: CommandSet,
    private readonly scope: Scope,
    private readonly itemRow: (item: Entity) => Row,
  ) {}

  /** A key's action as it is, if its command is whole. */
  complete(action: Action): Action {
    const line = action.intent?.kind === 'command' ? action.intent.command : '';
    return this.missingFrom(line) ? { ...action, ...this.actionFor(line) } : action;
  }

  /** What choosing a carried item does: the first of the game's commands that begins with one. */
  forItem(item: Entity): Action | undefined {
    const { entries } = this.commands.tableFor(this.scope.rules);
    const name = [...entries.keys()].find((word) => this.parametersOf(word)[0] === parameter.item);
    return name === undefined ? undefined : this.actionFor(`${name} ${this.scope.world.typeOf(item)}`);
  }

  /** The action of a line that waits for a cell, or `undefined` if it is no such line. */
  aimAt(line: string, cell: Point, board: Board): Action | undefined {
    if (!this.wantsCell(line)) return undefined;
    const action = this.actionFor(`${line} ${positionText(cell)}`);
    if (!action.intent) return action;
    const radius = Math.min(this.aimIn(line)?.radius ?? 0, Math.max(board.bounds.width, board.bounds.height));
    const isHit = exposedTo(this.scope.world, cell, radius);
    const hits = cellsIn(squareAround(cell, radius)).filter(isHit);
    const ally = board.figures.find(({ side, at }) => side === 'ally' && isHit(at));
    return { ...action, hits, warning: ally && this.aimIn(line) && `It would hit ${ally.name}!` };
  }

  private actionFor(line: string): Action {
    const label = line;
    const missing = this.missingFrom(line);
    if (!missing) {
      const call = this.commands.interpret(line, this.scope);
      if (call instanceof Refused) return { label, intent: undefined, warning: asSentence(call.message) };
      return commandAction(label, line);
    }
    if (this.wantsCell(line)) return { label, intent: { kind: 'aim', mode: line } };
    if (!missing.choices) return { label, intent: { kind: 'type', text: `${line} ` } };
    const words = this.commands.tableFor(this.scope.rules).completions(line.split(' '), this.scope);
    if (words.length === 0)
      return { label, intent: undefined, warning: `There is no ${missing.kind} to choose.` };
    const rows = words.map((word): Row => {
      const item = missing === parameter.item ? this.itemOfType(word) : undefined;
      return {
        ...(item ? this.itemRow(item) : { text: capitalised(word) }),
        action: this.actionFor(`${line} ${word}`),
      };
    });
    return openAction(label, { title: capitalised(line), rows });
  }

  private missingFrom(line: string): Parameter | undefined {
    const [name = '', ...words] = line.split(' ');
    const next = this.parametersOf(name)[words.length];
    if (next === parameter.aim) return this.aimIn(line) && next;
    return next?.fallback === undefined ? next : undefined;
  }

  private wantsCell(line: string): boolean {
    const missing = line === '' ? undefined : this.missingFrom(line);
    return missing === parameter.position || missing === parameter.aim;
  }

  /** How the item that a line ends with is aimed. */
  private aimIn(line: string) {
    return aimOf(this.scope.rules, line.split(' ').at(-1)!);
  }

  private itemOfType(type: string): Entity | undefined {
    const { world, actor } = this.scope;
    return itemsOf(world, actor).find((item) => world.typeOf(item) === type);
  }

  private parametersOf(name: string): Parameter[] {
    return Object.values(this.commands.tableFor(this.scope.rules).entries.get(name)?.parameters ?? {});
  }
}
