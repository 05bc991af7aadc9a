import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { manhattanDistance, type Point, samePoint } from '../../engine/grid/geometry.js';
import { describeEffects } from '../../systems/effects/describe.js';
import type { GameDefinition } from '../definition.js';
import type { EventOf, Game, Setup, Sink } from '../game.js';
import { presentOptions } from '../levels/sequence.js';
import { boardOf } from './board.js';
import { usualCues, usualLog } from './narration.js';
import { itemRow, rememberedCard, usualCard, usualPanels } from './panels.js';
import { Prompts } from './prompts.js';
import type { Action, Board, EndingScreen, Scene } from './scene.js';
import { Sight } from './sight.js';
import { Tiles } from './tiles.js';
import { scoutingActions, walkTo } from './travel.js';
import type { Focus, View } from './view.js';

const ENDING_TITLES = { won: 'You win!', lost: 'Game over', fled: 'You have fled' } as const;

/** A game with its set-up. A session has this shape. */
export interface GameInPlay<G extends Game = Game> {
  readonly game: G;
  readonly setup: Setup;
}

/** The focus of a player who has not pointed at anything. */
export function restingFocus<G extends Game>({ view }: GameDefinition<G>, game: G): Focus {
  return { actor: view.actors?.(game)[0] ?? NO_ENTITY, cursor: undefined, mode: '' };
}

/** Builds the Scene of a game as it stands. `events` have happened since the last Scene. The game is only read. */
export function sceneOf<G extends Game>(
  definition: GameDefinition<G>,
  { game, setup }: GameInPlay<G>,
  focus: Focus = restingFocus(definition, game),
  events: readonly EventOf<G>[] = [],
): Scene {
  const { view } = definition;
  const { world, status } = game;
  const { cursor } = focus;
  const isPlaying = status === 'playing';
  const { rules } = setup;
  const { actor } = focus;
  const options = presentOptions(game, setup);
  const title = view.title?.(game) || definition.level.titleOf?.(setup.level, options) || definition.title;
  const sight = Sight.of(world, actor);
  const scenery = definition.level.sceneryOf?.(setup.level, options, world);
  const board = { scenery, ...boardOf(game, view, focus, title, sight) };

  const describe = (entity: Entity) => [
    ...(view.describe?.(game, entity) ?? []),
    ...describeEffects(rules, world.typeOf(entity)),
  ];
  const rowOf = (item: Entity) => itemRow(world, actor, item, describe);
  const prompts = new Prompts(definition.commands, { world, rules, actor }, rowOf, view.actors?.(game) ?? []);
  const bound = isPlaying ? definition.boundActions.map((action) => prompts.complete(action)) : [];
  const walkBy = (keys: readonly Action[]) => (cell: Point) =>
    definition.realTime ? undefined : walkTo(world, board, keys, cell);
  const actions = [...bound, ...(view.actions?.(game, focus, walkBy(bound)) ?? [])];
  const nextActor = isPlaying ? prompts.nextActorAction : undefined;
  if (nextActor && !actions.some(({ keys }) => keys?.includes('tab'))) actions.push(nextActor);
  // In a game with keys for walking, a click walks. In any other, a click gives a command that lists the cell.
  const clicksChoose = isPlaying && !actions.some(({ way }) => way);
  const choices = isPlaying ? prompts.marksFor(focus.mode, clicksChoose) : [];
  if (sight && isPlaying && !definition.realTime) {
    // The scouting actions follow the moves, since a narrow display has room for only the first few hints.
    actions.splice(actions.findLastIndex(({ way }) => way) + 1, 0, ...scoutingActions(world, board, actions));
  }

  const panels = () =>
    usualPanels(world, board, (item) => ({
      ...rowOf(item),
      action: isPlaying ? prompts.forItem(item) : undefined,
    }));
  const aimAt = (cell: Point) => {
    const usual = () =>
      prompts.aimAt(focus.mode, cell, board) ??
      (clicksChoose ? prompts.clickOn(cell) : walkBy(actions)(cell));
    return view.aim ? view.aim(game, focus, cell, usual) : usual();
  };
  const examine = (cell: Point) => {
    const figures = board.figures.filter(({ at }) => samePoint(at, cell));
    const cards = figures.reverse().flatMap((figure) => {
      if (figure.isRemembered) return rememberedCard(rules, world, figure);
      if (!world.exists(figure.entity)) return [];
      const card = usualCard(world, rules, figure, describe);
      return (view.examine ? view.examine(game, focus, figure.entity, card) : card) ?? [];
    });
    return cards.concat(new Tiles(world, sight).cardAt(cell) ?? []);
  };
  const ending: EndingScreen | undefined = isPlaying
    ? undefined
    : { status, title: ENDING_TITLES[status], rows: [] };

  return {
    board: choices.length > 0 ? { ...board, marks: [...choices, ...(board.marks ?? [])] } : board,
    panels: view.panels?.(game, focus, panels) ?? panels(),
    ...newsOf(view, game, actor, events, sight),
    actions,
    aim: cursor && isPlaying ? aimAt(cursor) : undefined,
    examined: cursor ? examine(cursor) : [],
    targets: view.targets?.(game, focus) ?? prompts.cellsFor(focus.mode) ?? usualTargets(board),
    ending: ending && (view.ending?.(game, ending) ?? ending),
  };
}

/** The Scene of a game that has just begun, with the log of its opening events. */
export function openingSceneOf<G extends Game>(definition: GameDefinition<G>, inPlay: GameInPlay<G>): Scene {
  return sceneOf(definition, inPlay, undefined, inPlay.game.openingEvents as readonly EventOf<G>[]);
}

/** The part of a Scene that tells of `events`. Its cost does not grow with the size of the map. */
export function newsOf<G extends Game>(
  view: View<G>,
  game: G,
  actor: Entity,
  events: readonly EventOf<G>[],
  sight = Sight.of(game.world, actor),
): Pick<Scene, 'log' | 'cues' | 'hold'> {
  const witnessed = sight?.witnessed(events) ?? events;
  const log = () => usualLog(witnessed, actor);
  return {
    log: view.log?.(game, witnessed, log) ?? log(),
    cues: view.cues?.(game, witnessed) ?? usualCues(witnessed),
    hold: view.hold?.(game, events),
  };
}

/** Foes first, and the nearer before the further. */
function usualTargets({ figures, centre }: Board): Point[] {
  const from = figures.find(({ isActor }) => isActor)?.at ?? centre;
  const ranked = figures
    .filter(({ isActor }) => !isActor)
    .map(({ at, side }) => ({ at, rank: side === 'foe' ? 0 : 1, distance: manhattanDistance(from, at) }));
  return ranked.sort((a, b) => a.rank - b.rank || a.distance - b.distance).map(({ at }) => at);
}

/** Has each run of the Render system build a Scene for `show`, even in the middle of a step. */
export function sceneSink<G extends Game>(
  definition: GameDefinition<G>,
  inPlay: GameInPlay<G>,
  show: (scene: Scene) => void,
): Sink<EventOf<G>> {
  return { render: (events) => show(sceneOf(definition, inPlay, undefined, events)) };
}
