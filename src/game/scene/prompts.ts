import { Health, Position } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { cellsIn, squareAround } from '../../engine/grid/bounds.js';
import { manhattanDistance, type Point, samePoint } from '../../engine/grid/geometry.js';
import { aimOf } from '../../systems/effects/describe.js';
import { itemsOf } from '../../systems/items/inventory.js';
import { exposedTo } from '../../systems/maps/cover.js';
import { nameOf } from '../../systems/names.js';
import { capitalised } from '../../text/words.js';
import { type Parameter, Refused, type Scope } from '../commands/command.js';
import type { CommandSet } from '../commands/command-set.js';
import { parameter, positionText } from '../commands/parameters.js';
import { commandInWords } from './command-words.js';
import { lookOf } from './looks.js';
import { commandAction, openAction } from './parts.js';
import type { Action, Board, Mark, Row } from './scene.js';

/** One of the values that a parameter lists. */
interface Option {
  readonly word: string;
  readonly entity?: Entity;
  /** Where the player can point at the value. An entity off the map has no cell. */
  readonly cell: Point | undefined;
}

const asSentence = (text: string) => capitalised(/[.!?]$/.test(text) ? text : `${text}.`);

/** Asks for the words that a key's command leaves out: by a menu, by the cursor or on the command line. */
export class Prompts {
  private readonly optionsByLine = new Map<string, readonly Option[]>();

  /** `actors` are the entities that the player can steer. The scope's actor is the chosen one. */
  constructor(
    private readonly commands: CommandSet,
    private readonly scope: Scope,
    private readonly itemRow: (item: Entity) => Row,
    private readonly actors: readonly Entity[],
  ) {}

  /** A key's action as it is, if its command is whole. */
  complete(action: Action): Action {
    const line = action.intent?.kind === 'command' ? action.intent.command : '';
    return this.missingFrom(line) ? { ...action, ...this.actionFor(line), label: action.label } : action;
  }

  /** What choosing a carried item does: the first of the game's commands whose first parameter is an item. */
  forItem(item: Entity): Action | undefined {
    const name = this.commandNames.find((word) => this.parametersOf(word)[0] === parameter.item);
    return name === undefined ? undefined : this.actionFor(`${name} ${this.scope.world.typeOf(item)}`);
  }

  /** The action of a line that waits for a cell, or `undefined` if it is no such line. */
  aimAt(line: string, cell: Point, board: Board): Action | undefined {
    if (this.missingFrom(line)?.lists) {
      return (
        this.choiceAt(line, cell) ?? { label: this.inWords(line), warning: 'Choose one of the marked cells.' }
      );
    }
    if (!this.wantsCell(line)) return undefined;
    const action = this.actionFor(`${line} ${positionText(cell)}`);
    if (!action.intent) return action;
    const radius = Math.min(this.aimIn(line)?.radius ?? 0, Math.max(board.bounds.width, board.bounds.height));
    const isHit = exposedTo(this.scope.world, cell, radius);
    const hits = cellsIn(squareAround(cell, radius)).filter(isHit);
    const ally = board.figures.find(({ side, at }) => side === 'ally' && isHit(at));
    const item = itemsOf(this.scope.world, this.scope.actor).find((carried) =>
      line.endsWith(` ${this.scope.world.typeOf(carried)}`),
    );
    const preview = item === undefined ? undefined : this.itemRow(item).note;
    return { ...action, hits, preview, warning: ally && this.aimIn(line) && `It would hit ${ally.name}!` };
  }

  /** The listed cells that a line waits for, the nearest to the actor first. Any other line gives `undefined`. */
  cellsFor(line: string): Point[] | undefined {
    if (!this.missingFrom(line)?.lists) return undefined;
    const cells = this.optionsAfter(line).flatMap(({ cell }) => cell ?? []);
    const from = this.scope.world.values(this.scope.actor, Position);
    return from ? cells.sort((a, b) => manhattanDistance(from, a) - manhattanDistance(from, b)) : cells;
  }

  /** The lines that a click completes while nothing is aimed: those of the chosen actor that wait for a listed cell. */
  private get clickableLines(): string[] {
    return this.commandNames.flatMap((name) => {
      if (!this.missingFrom(name)?.lists) return [];
      const line = this.withActor(name);
      return line instanceof Refused || !this.missingFrom(line)?.lists ? [] : line;
    });
  }

  /** What a click does while nothing is aimed: it chooses an actor, or gives the first command that lists the cell. */
  clickOn(cell: Point): Action | undefined {
    const { world, actor } = this.scope;
    const other = world.entitiesAt(cell.x, cell.y).find((entity) => this.squad.includes(entity));
    if (other !== undefined && other !== actor) {
      return { label: `Choose ${nameOf(world, other)}`, intent: { kind: 'select', actor: other } };
    }
    const actions = this.clickableLines.flatMap((line) => this.choiceAt(line, cell) ?? []);
    return actions.find(({ intent }) => intent) ?? actions[0];
  }

  /** Marks the cells that can be chosen: those of the line being aimed, or else with `clicks` those that a click takes. */
  marksFor(mode: string, clicks: boolean): Mark[] {
    const lines = mode === '' && clicks ? this.clickableLines : [mode];
    return lines.flatMap((line): Mark | [] => {
      const cells = this.cellsFor(line);
      if (!cells?.length) return [];
      const color = this.missingFrom(line)?.lists === 'cells' ? 'blue' : 'yellow';
      return { kind: 'cells', cells, color, char: '+' };
    });
  }

  /** The key that goes round the actors of a squad. */
  get nextActorAction(): Action | undefined {
    const { squad } = this;
    const actor = squad[(squad.indexOf(this.scope.actor) + 1) % squad.length];
    if (actor === undefined || squad.length === 1) return undefined;
    return { label: 'next unit', keys: ['tab'], intent: { kind: 'select', actor }, isProminent: true };
  }

  /** The actors, if the game's commands say which of them acts. */
  private get squad(): readonly Entity[] {
    const namesActor = this.commandNames.some((name) => this.parametersOf(name)[0]?.lists === 'entities');
    return namesActor ? this.actors : [];
  }

  private choiceAt(line: string, at: Point): Action | undefined {
    const option = this.optionsAfter(line).find(({ cell }) => cell && samePoint(cell, at));
    return option && this.actionFor(`${line} ${option.word}`);
  }

  private actionFor(begun: string): Action {
    const line = this.withActor(begun);
    const label = this.inWords(begun);
    const refusal = (reason: string): Action => ({ label, intent: undefined, warning: asSentence(reason) });
    if (line instanceof Refused) return refusal(line.message);
    const missing = this.missingFrom(line);
    if (!missing) {
      const call = this.commands.interpret(line, this.scope);
      return call instanceof Refused ? refusal(call.message) : commandAction(label, line);
    }
    if (this.wantsCell(line)) return { label, intent: { kind: 'aim', mode: line } };
    if (!missing.choices) return { label, intent: { kind: 'type', text: `${line} ` } };
    const options = this.optionsAfter(line);
    if (options.length === 0) return refusal(`There is no ${missing.kind} to choose.`);
    if (arePointable(options)) return { label, intent: { kind: 'aim', mode: line, movesCursor: true } };
    const rows = options.map(
      (option): Row => ({ ...this.rowOf(option, missing), action: this.actionFor(`${line} ${option.word}`) }),
    );
    return openAction(label, { title: this.inWords(line), rows });
  }

  private inWords(line: string): string {
    return commandInWords(this.commands, this.scope, line);
  }

  private rowOf({ word, entity }: Option, asked: Parameter): Row {
    const { world, actor } = this.scope;
    const isMeant = (item: Entity) =>
      asked === parameter.item ? world.typeOf(item) === word : item === entity;
    const item = itemsOf(world, actor).find(isMeant);
    if (item !== undefined) return this.itemRow(item);
    if (entity === undefined) return { text: capitalised(word) };
    return { text: nameOf(world, entity), look: lookOf(world, entity), bar: world.values(entity, Health) };
  }

  /** A command whose first parameter lists only actors is meant for the chosen actor. */
  private withActor(line: string): string | Refused {
    if (line.includes(' ') || this.missingFrom(line)?.lists !== 'entities') return line;
    const { world, actor } = this.scope;
    const options = this.optionsAfter(line);
    if (options.length === 0 || !options.every(({ entity }) => this.actors.includes(entity!))) return line;
    const own = options.find(({ entity }) => entity === actor);
    return own
      ? `${line} ${own.word}`
      : new Refused('Declined', `${nameOf(world, actor)} cannot ${line} now`);
  }

  private optionsAfter(line: string): readonly Option[] {
    const known = this.optionsByLine.get(line);
    if (known) return known;
    const { scope, table } = this;
    const typed = line.split(' ');
    const lists = this.missingFrom(line)?.lists;
    const options = table.completions(typed, scope).flatMap((word): Option | [] => {
      if (!lists) return { word, cell: undefined };
      const values = table.valuesOf([...typed, word], scope);
      if (values instanceof Refused) return [];
      if (lists === 'cells') return { word, cell: values.at(-1) as Point };
      const entity = values.at(-1) as Entity;
      return { word, entity, cell: scope.world.values(entity, Position) };
    });
    this.optionsByLine.set(line, options);
    return options;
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

  private get table() {
    return this.commands.tableFor(this.scope.rules);
  }

  private get commandNames(): string[] {
    return [...this.table.entries.keys()];
  }

  private parametersOf(name: string): Parameter[] {
    return Object.values(this.table.entries.get(name)?.parameters ?? {});
  }
}

/** Whether each option is on a cell of its own. If not, a menu is needed to tell the options apart. */
function arePointable(options: readonly Option[]): boolean {
  const cells = options.flatMap(({ cell }) => (cell ? positionText(cell) : []));
  return new Set(cells).size === options.length;
}
