import { NO_ENTITY } from '../../engine/ecs/entity.js';
import { manhattanDistance, type Point, samePoint } from '../../engine/grid/geometry.js';
import type { GameDefinition } from '../definition.js';
import type { EventOf, Game, Setup, Sink } from '../game.js';
import { boardOf } from './board.js';
import { usualCues, usualLog } from './narration.js';
import { usualCard, usualPanels } from './panels.js';
import type { Board, Ending, Scene } from './scene.js';
import { walkTo } from './travel.js';
import type { Focus } from './view.js';

const ENDING_TITLES = { won: 'You win!', lost: 'Game over', fled: 'You have fled' } as const;

/** A game with what it was set up from. A session is one. */
export interface Subject<G extends Game = Game> {
  readonly game: G;
  readonly setup: Setup;
}

/** The focus of a player who has not pointed at anything. */
export function restingFocus<G extends Game>({ view }: GameDefinition<G>, game: G): Focus {
  return { actor: view.actors?.(game)[0] ?? NO_ENTITY, cursor: undefined, mode: '' };
}

/** Builds the Scene of a game as it stands. `events` are those since the last. It only reads. */
export function sceneOf<G extends Game>(
  definition: GameDefinition<G>,
  { game, setup }: Subject<G>,
  focus: Focus = restingFocus(definition, game),
  events: readonly EventOf<G>[] = [],
): Scene {
  const { view } = definition;
  const { world, status } = game;
  const { cursor } = focus;
  const isPlaying = status === 'playing';
  const title = definition.level.titleOf?.(setup.level, setup.options) || definition.title;
  const board = boardOf(game, view, focus, title);
  const actions = [...(isPlaying ? definition.boundActions : []), ...(view.actions?.(game, focus) ?? [])];

  const panels = () => usualPanels(world, setup.rules, board);
  const log = () => usualLog(events);
  const aimAt = (cell: Point) => {
    const walk = () => (definition.realTime ? undefined : walkTo(world, board, actions, cell));
    return view.aim ? view.aim(game, focus, cell, walk) : walk();
  };
  const examine = (cell: Point) => {
    const figures = board.figures.filter(({ at, entity }) => samePoint(at, cell) && world.exists(entity));
    return figures.reverse().flatMap((figure) => {
      const card = usualCard(world, setup.rules, figure);
      return (view.examine ? view.examine(game, focus, figure.entity, card) : card) ?? [];
    });
  };
  const ending: Ending | undefined = isPlaying
    ? undefined
    : { status, title: ENDING_TITLES[status], rows: [] };

  return {
    board,
    panels: view.panels?.(game, focus, panels) ?? panels(),
    log: view.log?.(game, events, log) ?? log(),
    cues: view.cues?.(game, events) ?? usualCues(events),
    actions,
    aim: cursor && isPlaying ? aimAt(cursor) : undefined,
    examined: cursor ? examine(cursor) : [],
    targets: view.targets?.(game, focus) ?? usualTargets(board),
    hold: view.hold?.(game, events),
    ending: ending && (view.ending?.(game, ending) ?? ending),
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
  subject: Subject<G>,
  focus: () => Focus,
  show: (scene: Scene) => void,
): Sink<EventOf<G>> {
  return { render: (events) => show(sceneOf(definition, subject, focus(), events)) };
}
