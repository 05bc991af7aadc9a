import { Position } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { offset, type Point, samePoint } from '../../engine/grid/geometry.js';
import type { Game } from '../../game/game.js';
import { argumentsOf, commandInWords } from '../../game/scene/command-words.js';
import { commandAction } from '../../game/scene/parts.js';
import { sceneOf } from '../../game/scene/render.js';
import type { Action, Mark, Scene } from '../../game/scene/scene.js';
import type { Focus } from '../../game/scene/view.js';
import type { Session } from '../../session/session.js';
import { capitalised } from '../../text/words.js';

/** A bot's command, in the words and on the cells of the Scene. */
export interface Hint {
  /** Such as `Rogue: Equip Shortbow`. */
  readonly words: string;
  readonly command: string;
  /** The action that carries out the hint. */
  readonly action: Action;
  readonly actor: Entity;
  /** Where the actor stands. */
  readonly from: Point | undefined;
  /** The cell that the command steps onto or is aimed at. */
  readonly cell: Point | undefined;
}

/** Words a command as the game's own action for it does, if there is one. The `chosen` actor is asked first. */
export function hintFor<G extends Game>(session: Session<G>, command: string, chosen: Entity): Hint {
  const { definition, game, setup } = session;
  const { world } = game;
  const scopeOf = (actor: Entity) => ({ world, rules: setup.rules, actor });
  const actors = [...new Set([chosen, ...(definition.view.actors?.(game) ?? [])])];
  const given = argumentsOf(definition.commands, scopeOf(chosen), command);
  const named = actors.find((actor) => actor === given[0]?.entity);
  const { word = '', entity = NO_ENTITY, cell } = given.at(-1) ?? {};
  const target = cell ?? cellNamedBy(word) ?? world.values(entity, Position);
  const offered = named === undefined ? offeredHint(session, command, actors, target) : undefined;
  if (offered) return offered;
  const actor = named ?? chosen;
  const words = commandInWords(definition.commands, scopeOf(actor), command);
  const action = commandAction(words, command);
  return { words, command, action, actor, from: world.values(actor, Position), cell: target };
}

function offeredHint<G extends Game>(
  session: Session<G>,
  command: string,
  actors: readonly Entity[],
  target: Point | undefined,
): Hint | undefined {
  const [verb = ''] = command.split(' ');
  // A view may offer a command on a cell only while the command's verb is being aimed.
  for (const mode of target ? ['', verb] : ['']) {
    for (const actor of actors) {
      const scene = sceneOf(session.definition, session, { actor, cursor: target, mode });
      const action = offeredBy(scene).find((offer) => commandOf(offer) === command);
      if (!action) continue;
      const from = session.game.world.values(actor, Position);
      const name = actors.length > 1 && scene.board.figures.find(({ isActor }) => isActor)?.name;
      const cell = target ?? (from && action.way && offset(from, action.way));
      const words = (name ? `${name}: ` : '') + capitalised(action.label);
      return { words, command, action, actor, from, cell };
    }
  }
  return undefined;
}

/** Whether the player's attention is where a hint puts it: on the hint's cell, or else on its actor. */
export function restsOn({ actor, from, cell = from }: Hint, { cursor, ...focus }: Focus): boolean {
  return focus.actor === actor && focus.mode === '' && !!cursor && !!cell && samePoint(cursor, cell);
}

/** What Enter does on a hint's cell. The Scene's own offer stays if it leads to the hint, since it may ask first. */
export function aimOnHint({ command, action }: Hint, usual: Action | undefined): Action {
  return usual && withMenu(usual).some((offer) => commandOf(offer) === command) ? usual : action;
}

/** Marks who is to act, and where. */
export function marksOf({ from, cell }: Hint): Mark[] {
  const color = 'cyan';
  const ends = [from, cell].filter((end) => end !== undefined);
  const arrow: Mark[] = from && cell ? [{ kind: 'arrow', path: [from, cell], color }] : [];
  return [{ kind: 'cells', cells: ends, color }, ...arrow];
}

/** The cell of a word in the form `ROW,COLUMN`. */
function cellNamedBy(word: string): Point | undefined {
  const [, row, column] = word.match(/^(\d+),(\d+)$/) ?? [];
  return row === undefined ? undefined : { x: Number(column) - 1, y: Number(row) - 1 };
}

/** The actions of the cursor, the keys and the panels, and those in the menus that these open. */
function offeredBy({ aim, actions, panels }: Scene): Action[] {
  const inPanels = panels.flatMap(({ rows }) => rows.flatMap(({ action }) => action ?? []));
  return [aim ?? [], actions, inPanels].flat().flatMap(withMenu);
}

function withMenu(action: Action): Action[] {
  const rows = action.intent?.kind === 'open' ? action.intent.panel.rows : [];
  return [action, ...rows.flatMap((row) => (row.action ? withMenu(row.action) : []))];
}

/** The command of an action that takes a single step. */
function commandOf({ intent }: Action): string | undefined {
  if (intent?.kind === 'travel') return intent.legs.length === 1 ? intent.legs[0]!.command : undefined;
  return intent?.kind === 'command' ? intent.command : undefined;
}
