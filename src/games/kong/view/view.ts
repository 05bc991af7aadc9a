import type { Action, Cue, Hold, LogLine } from '../../../game/scene/scene.js';
import type { View } from '../../../game/scene/view.js';
import { prefabName } from '../../../systems/names.js';
import { plural } from '../../../text/words.js';
import type { KongEvent } from '../rules/events.js';
import type { KongGame } from '../rules/game.js';
import { sectionsOf } from '../rules/sections.js';
import { players } from '../rules/tick.js';
import { boardView, titleOf } from './board.js';
import { KEY_ACTIONS } from './input.js';
import { cardOf, castPanel, endingOf, standingPanel } from './panels.js';

const BANNER_TICKS = 20;

function typeName({ rules }: KongGame, type: string): string {
  const prefab = rules.prefabs.get(type);
  return prefab ? prefabName(prefab) : type;
}

function lineOf(game: KongGame, event: KongEvent): LogLine | undefined {
  switch (event.type) {
    case 'levelStarted':
      return { text: `Level ${titleOf({ name: event.level })} begins.`, tone: 'heading' };
    case 'levelSkipped':
      return { text: `${event.level} is skipped: ${event.reason}.`, tone: 'warning' };
    case 'levelWon':
      return { text: `Level ${titleOf({ name: event.level })} is complete.`, tone: 'good' };
    case 'lifeLost': {
      const cause = event.cause === 'fall' ? 'a long fall' : typeName(game, event.cause);
      return { text: `A life is lost (${cause}); ${event.lives} left.`, tone: 'bad' };
    }
    case 'pickedUp':
      return { text: `${typeName(game, event.entity.type)} taken. P or Enter swings it.`, tone: 'loot' };
    case 'smashed':
      return { text: `${typeName(game, event.entity.type)} smashed.`, tone: 'good' };
    case 'scored':
      return { text: `${event.points < 0 ? '' : '+'}${plural(event.points, 'point')}.`, tone: 'loot' };
    case 'effect':
      return event.what === 'fired' ? undefined : { text: event.text, tone: 'magic' };
    case 'message':
      return { text: event.text, tone: 'plain' };
    default:
      return undefined;
  }
}

function legendAction({ rules }: KongGame): Action {
  return { label: 'legend', keys: ['m'], intent: { kind: 'open', panel: castPanel(rules) } };
}

/** Render runs before the level is restarted or left, so a held scene shows the moment itself. */
function holdOf({ world, rules }: KongGame, events: readonly KongEvent[]): Hold | undefined {
  const { tickMs, blinks, blinkFrames } = sectionsOf(rules).settings;
  if (events.some(({ type }) => type === 'levelWon')) {
    return { milliseconds: BANNER_TICKS * tickMs, banner: 'Level complete!' };
  }
  if (blinks === 0 || !events.some(({ type }) => type === 'lifeLost')) return undefined;
  return { milliseconds: blinks * blinkFrames * tickMs, blinks: world.first(players) };
}

export const view: View<KongGame> = {
  ...boardView,
  actors: ({ world }) => world.all(players),
  panels: (game) => [standingPanel(game), castPanel(game.rules)],
  log: (game, events) => events.flatMap((event) => lineOf(game, event) ?? []),
  cues: (_game, events) =>
    events.flatMap((event): Cue[] =>
      event.type === 'smashed' ? [{ kind: 'fall', entity: Number(event.entity.id) }] : [],
    ),
  actions: (game) => [...(game.status === 'playing' ? KEY_ACTIONS : []), legendAction(game)],
  targets: () => [],
  hold: holdOf,
  examine: (game, _focus, entity, usual) => cardOf(game, entity, usual),
  ending: endingOf,
  summary: ({ level, standing }) => `${level.name}, ${plural(standing.score, 'point')}`,
};
