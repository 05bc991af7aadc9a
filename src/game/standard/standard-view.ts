import type { Row } from '../scene/scene.js';
import type { View } from '../scene/view.js';
import type { StandardGame } from './standard-game.js';

/** An author's view, with the player as its actor, and the score among what is usual. */
export function standardView(own: View<StandardGame> = {}): View<StandardGame> {
  const scoreRows = ({ score }: StandardGame): Row[] =>
    score === undefined ? [] : [{ text: 'Score', value: score }];
  return {
    actors: ({ player }) => (player ? [player] : []),
    ...own,
    panels(game, focus, usual) {
      const rows = scoreRows(game);
      const scored = rows.length > 0 ? () => [{ title: 'This game', rows }, ...usual()] : usual;
      return own.panels?.(game, focus, scored) ?? scored();
    },
    ending(game, usual) {
      const scored = { ...usual, rows: [...scoreRows(game), ...usual.rows] };
      return own.ending?.(game, scored) ?? scored;
    },
  };
}
