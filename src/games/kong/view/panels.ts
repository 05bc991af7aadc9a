import { type EndingScreen, type Entity, type Panel, type Row, type Rules, statusesOf } from 'undercroft';
import { statusRows } from 'undercroft/kit';
import { Progress } from '../rules/components.js';
import { type KongGame, standingOf } from '../rules/game.js';
import { castOf } from './cast.js';

function levelNumber({ world, setup }: KongGame): string {
  return `${world.get(world.root, Progress.level) + 1} of ${setup.level.length}`;
}

export function standingPanel(game: KongGame): Panel {
  const { score, lives, hasHammer } = standingOf(game);
  const rows: Row[] = [
    { text: 'Level', value: levelNumber(game) },
    { text: 'Score', value: String(score) },
    { text: 'Lives', value: String(lives), tone: lives > 1 ? 'plain' : 'warning' },
    { text: 'Hammer', value: hasHammer ? 'yes' : 'no' },
    ...statusRows(statusesOf(game.world, game.player)),
  ];
  return { title: 'Mario', rows };
}

export function castPanel(rules: Rules): Panel {
  const rows = castOf(rules).map(({ name, look, advice }) => ({ text: name, look, note: advice }));
  return { title: 'Legend', rows };
}

/** The usual card speaks of damage and turns, which this game does not have. */
export function cardOf(game: KongGame, entity: Entity, usual: Panel): Panel {
  const known = castOf(game.rules).find(({ type }) => type === game.world.typeOf(entity));
  return known
    ? { ...usual, rows: [{ text: known.advice }, ...statusRows(statusesOf(game.world, entity))] }
    : usual;
}

export function endingOf(game: KongGame, usual: EndingScreen): EndingScreen {
  const { score, lives } = standingOf(game);
  const rows = [
    { text: 'Score', value: String(score) },
    { text: 'Level', value: levelNumber(game) },
    { text: 'Lives left', value: String(lives) },
  ];
  return { ...usual, rows };
}
