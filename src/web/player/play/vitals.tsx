import type { Figure, Row, Scene } from '../../../game/scene/scene.js';
import { type Perform, Rows } from './panels.js';

/** Rows that are not about anyone's health are left for the sheet beyond this many. */
const MOST_ROWS = 5;

/** The strip that a phone shows in place of the panels. */
export function Vitals({ scene, perform }: { readonly scene: Scene; readonly perform?: Perform }) {
  const rows = vitalRows(scene).map(
    (row): Row => ({ ...row, note: undefined, value: row.bar ? undefined : row.value }),
  );
  return (
    <section class="vitals" aria-label="Status">
      <Rows rows={rows} perform={perform} />
    </section>
  );
}

/**
 * The gauges of the first panel, which by custom is the player's own, and the health of anyone on the player's side
 * whom that panel leaves out. Then come that panel's other figures, and the plain counters of the other panels.
 */
function vitalRows({ panels: [first, ...others], board }: Scene): Row[] {
  const own = (first?.rows ?? []).filter(hasFigure);
  const isListed = ({ name, health, isActor }: Figure) =>
    own.some(
      ({ text, bar }) =>
        (isActor || text === name) && bar?.current === health?.current && bar?.max === health?.max,
    );
  const unlisted = board.figures
    .filter((figure) => figure.health && (figure.isActor || figure.side === 'ally') && !isListed(figure))
    .map((figure): Row => ({ text: figure.name, look: figure, bar: figure.health }));
  const counters = others
    .flatMap(({ rows }) => rows)
    .filter((row) => hasFigure(row) && !row.look && !row.action);

  const all = [...own, ...unlisted, ...counters];
  const gauges = [...own.filter(({ bar }) => bar), ...unlisted];
  const extras = all.filter((row) => !gauges.includes(row)).slice(0, Math.max(0, MOST_ROWS - gauges.length));
  return all.filter((row) => gauges.includes(row) || extras.includes(row));
}

function hasFigure({ bar, value }: Row): boolean {
  return bar !== undefined || value !== undefined;
}
