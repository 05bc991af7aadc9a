import {
  type Action,
  type Cue,
  type Hold,
  type LogLine,
  openAction,
  prefabName,
  type View,
} from 'undercroft';
import { type Phrasebook, phraseFor, plural } from 'undercroft/kit';
import type { KongEvent } from '../rules/events.js';
import { type KongGame, levelOf, standingOf } from '../rules/game.js';
import { Settings } from '../rules/sections.js';
import { boardView, titleOf } from './board.js';
import { KEY_ACTIONS } from './input.js';
import { cardOf, castPanel, endingOf, standingPanel } from './panels.js';

const BANNER_TICKS = 20;

function typeName({ rules }: KongGame, type: string): string {
  const prefab = rules.prefabs.get(type);
  return prefab ? prefabName(prefab) : type;
}

const LOG: Partial<Phrasebook<KongEvent, LogLine | undefined, [KongGame]>> = {
  levelStarted: ({ level }) => ({ text: `Level ${titleOf({ name: level })} begins.`, tone: 'heading' }),
  levelSkipped: ({ level, reason }) => ({
    text: `Level ${titleOf({ name: level })} is skipped: ${reason}.`,
    tone: 'warning',
  }),
  levelWon: ({ level }) => ({ text: `Level ${titleOf({ name: level })} is complete.`, tone: 'good' }),
  lifeLost({ cause, lives }, game) {
    const reason = cause === 'fall' ? 'a long fall' : typeName(game, cause);
    return { text: `A life is lost (${reason}); ${lives} left.`, tone: 'bad' };
  },
  pickedUp: ({ entity }, game) => ({
    text: `${typeName(game, entity.type)} taken. Mario can swing it now.`,
    tone: 'loot',
  }),
  smashed: ({ entity }, game) => ({ text: `${typeName(game, entity.type)} smashed.`, tone: 'good' }),
  scored: ({ points }) => ({ text: `${points < 0 ? '' : '+'}${plural(points, 'point')}.`, tone: 'loot' }),
  effect: ({ what, text }) => (what === 'fired' ? undefined : { text, tone: 'magic' }),
  message: ({ text }) => ({ text, tone: 'plain' }),
};

function legendAction({ rules }: KongGame): Action {
  return { ...openAction('legend', castPanel(rules)), keys: ['m'] };
}

/** Render runs before the level is restarted or left, so a held scene shows the moment itself. */
function holdOf({ player, rules }: KongGame, events: readonly KongEvent[]): Hold | undefined {
  const { tickMs, blinks, blinkFrames } = Settings.in(rules);
  if (events.some(({ type }) => type === 'levelWon')) {
    return { milliseconds: BANNER_TICKS * tickMs, banner: 'Level complete!' };
  }
  if (blinks === 0 || !events.some(({ type }) => type === 'lifeLost')) return undefined;
  return { milliseconds: blinks * blinkFrames * tickMs, blinks: player };
}

export const view: View<KongGame> = {
  ...boardView,
  panels: (game) => [standingPanel(game), castPanel(game.rules)],
  log: (game, events) => events.flatMap((event) => phraseFor(LOG, event, game) ?? []),
  cues: (_game, events) =>
    events.flatMap((event): Cue[] => {
      if (event.type === 'smashed') return [{ kind: 'fall', entity: Number(event.entity.id) }];
      const isPush = event.type === 'effect' && event.what === 'pushed';
      return isPush ? [{ kind: 'move', entity: Number(event.who.id), to: event.to }] : [];
    }),
  actions: (game) => [...(game.status === 'playing' ? KEY_ACTIONS : []), legendAction(game)],
  targets: () => [],
  hold: holdOf,
  examine: (game, _focus, entity, usual) => cardOf(game, entity, usual),
  ending: endingOf,
  summary: (game) => `Level ${titleOf(levelOf(game))}, ${plural(standingOf(game).score, 'point')}`,
};
