import type { Action, Gauge, Overview, Panel, Row } from '../../../game/scene/scene.js';
import { keyLabel } from '../../../ui/play/shell-actions.js';
import { gaugeLevel, gaugeText, valueText } from '../../../ui/row-value.js';
import { Icon } from './icon.js';

/** A longer value is a phrase, and goes under its text if there is no room beside it. */
const LONGEST_FIGURE = 12;

/** Carries out a row's action. Without this function, rows cannot be chosen. */
export type Perform = ((action: Action) => void) | undefined;

export function PanelView({ panel, perform }: { readonly panel: Panel; readonly perform?: Perform }) {
  return (
    <section class="panel" aria-label={panel.title}>
      <h2>
        {panel.look && <Icon look={panel.look} />}
        {panel.title}
      </h2>
      {panel.overview && <OverviewMap overview={panel.overview} />}
      <Rows rows={panel.rows} perform={perform} />
    </section>
  );
}

export function Rows({ rows, perform }: { readonly rows: readonly Row[]; readonly perform?: Perform }) {
  return (
    <ul class="rows">
      {rows.map((row, index) => (
        <li key={index}>
          <RowView row={row} perform={perform} />
        </li>
      ))}
    </ul>
  );
}

function RowView({ row, perform }: { readonly row: Row; readonly perform: Perform }) {
  const { text, tone = 'plain', look, bar, note, isSelected, action } = row;
  const value = valueText(row);
  const [key] = action?.keys ?? [];
  const content = (
    <>
      {look && <Icon look={look} />}
      <span class="row-body">
        <span class={value.length > LONGEST_FIGURE ? 'row-line may-wrap' : 'row-line'}>
          <span class="row-text">{text}</span>
          {value && <span class="row-value">{value}</span>}
          {bar && <span class="row-gauge">{gaugeText(bar)}</span>}
        </span>
        {bar && <Bar gauge={bar} />}
        {note && <span class="row-note">{note}</span>}
      </span>
      {key && perform && <Key name={key} />}
    </>
  );
  const classes = `row tone-${tone}${isSelected ? ' is-selected' : ''}`;
  if (!action || !perform) return <div class={classes}>{content}</div>;
  return (
    <button
      type="button"
      class={classes}
      title={[action.label, action.preview, action.warning].filter(Boolean).join(' · ')}
      aria-current={isSelected || undefined}
      aria-disabled={!action.intent || undefined}
      onClick={() => perform(action)}
    >
      {content}
    </button>
  );
}

export function Key({ name }: { readonly name: string }) {
  return (
    <span class="key" aria-hidden="true">
      {keyLabel(name)}
    </span>
  );
}

function Bar({ gauge }: { readonly gauge: Gauge }) {
  const { share, tone } = gaugeLevel(gauge);
  return (
    <span class={`bar tone-${tone}`}>
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}

/** The distances between places, and the size of a place. */
const PITCH = { x: 46, y: 32 };
const PLACE = { width: 32, height: 21 };

export function OverviewMap({ overview: { places, links } }: { readonly overview: Overview }) {
  if (places.length === 0) return null;
  const points = places.map(({ at }) => ({ x: at.x * PITCH.x, y: at.y * PITCH.y }));
  const extent = (axis: 'x' | 'y') => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values) - PITCH[axis] / 2, Math.max(...values) - Math.min(...values) + PITCH[axis]];
  };
  const [[left, width], [top, height]] = [extent('x'), extent('y')];
  return (
    <svg
      class="overview"
      viewBox={`${left} ${top} ${width} ${height}`}
      width={width}
      role="img"
      aria-label={places.map(({ label, state }) => `${label}: ${state}`).join(', ')}
    >
      <path
        d={links
          .map((ends) => `M${ends.map((end) => `${points[end]?.x},${points[end]?.y}`).join('L')}`)
          .join('')}
      />
      {places.map(({ label, state }, index) => (
        <g key={index} class={`is-${state}`} transform={`translate(${points[index]!.x} ${points[index]!.y})`}>
          <rect x={-PLACE.width / 2} y={-PLACE.height / 2} {...PLACE} rx={4} />
          <text>{label}</text>
        </g>
      ))}
    </svg>
  );
}
