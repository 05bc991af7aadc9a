import type { Look } from '../../../game/scene/scene.js';
import type { Estimate } from '../../../session/simulation/statistics.js';
import { Icon } from '../../player/play/icon.js';

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function signed(value: number): string {
  const digits = Math.abs(value).toFixed(1);
  return `${Number(digits) === 0 ? '±' : value < 0 ? '−' : '+'}${digits}`;
}

/** Rates with their intervals, on one scale from 0 to 100%. */
export function RateChart({ rates }: { readonly rates: readonly (Estimate & { readonly label: string })[] }) {
  return (
    <div class="rates">
      {rates.map(({ label, value, low, high }) => (
        <div key={label} class="rate">
          <span>{label}</span>
          <span
            class="track"
            role="img"
            aria-label={`${percent(value)}, from ${percent(low)} to ${percent(high)}`}
          >
            <span class="interval" style={{ left: percent(low), width: percent(high - low) }} />
            <span class="point" style={{ left: percent(value) }} />
          </span>
        </div>
      ))}
      <div class="rate">
        <span />
        <span class="scale">
          {[0, 25, 50, 75, 100].map((tick) => (
            <span key={tick}>{`${tick}%`}</span>
          ))}
        </span>
      </div>
    </div>
  );
}

export interface Bar {
  readonly key: string | number;
  readonly label: string;
  readonly look?: Look | undefined;
  readonly value: number;
  readonly note: string;
}

interface BarChartProps {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** The bars of the run before, which are marked on the same scale. */
  readonly earlier: readonly Bar[] | undefined;
}

export function BarChart({ title, bars, earlier }: BarChartProps) {
  const gone = (earlier ?? []).filter(({ key }) => !bars.some((bar) => bar.key === key));
  const all = [...bars, ...gone.map((bar) => ({ ...bar, value: 0, note: '' }))];
  const most = Math.max(...[...all, ...(earlier ?? [])].map(({ value }) => value)) || 1;
  if (all.length === 0) return null;
  return (
    <section class="panel chart" aria-label={title}>
      <h2>
        {title}
        <span class="legend">
          {earlier ? 'health lost in an average game; | is the run before' : 'health lost in an average game'}
        </span>
      </h2>
      <table>
        <tbody>
          {all.map(({ key, label, look, value, note }) => {
            const old = earlier && (earlier.find((bar) => bar.key === key)?.value ?? 0);
            return (
              <tr key={key}>
                <th>
                  <span class="name">
                    {look && <Icon look={look} />}
                    {label}
                  </span>
                </th>
                <td class="bars">
                  <span class="track">
                    <span class="fill" style={{ width: percent(value / most) }} />
                    {old !== undefined && <span class="mark" style={{ left: percent(old / most) }} />}
                  </span>
                </td>
                <td>{value.toFixed(1)}</td>
                {old !== undefined && <td class="tone-dim">{signed(value - old)}</td>}
                <td class="tone-dim">{note}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
