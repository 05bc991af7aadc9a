import type { Point } from '../../../engine/grid/geometry.js';
import type { Amount, Brush, Edits, Setting, Sheet } from '../../../game/levels/painter.js';
import { Icon } from '../../player/play/icon.js';
import { NumberBox } from '../controls.js';
import { OriginLink, originOf } from '../inspect/origins.js';
import type { WorkbenchState } from '../workbench-state.js';

type Change = (editsOf: () => Edits) => unknown;

interface CellCardProps {
  readonly workbench: WorkbenchState;
  readonly sheet: Sheet;
  readonly cell: Point | undefined;
  readonly refusal: string;
  readonly change: Change;
}

/** What is written for the chosen cell, with its settings. */
export function CellCard({ workbench, sheet, cell, refusal, change }: CellCardProps) {
  const things = cell ? sheet.thingsAt(cell).toReversed() : [];
  return (
    <section class="cell-card" aria-label="Chosen cell">
      {refusal && (
        <p class="tone-bad" role="alert">
          {refusal}
        </p>
      )}
      {things.length === 0 && !refusal && (
        <p class="tone-dim">
          Choose a type below, and click or drag to paint it. The right button erases. With Select, click a
          thing for its settings, or drag it to move it.
        </p>
      )}
      {things.map(({ name, look, offset, type, settings = [] }) => (
        <div key={`${offset} ${type}`} class="thing">
          <h3>
            <Icon look={look} />
            {name}
          </h3>
          {settings.map((setting) => (
            <SettingView key={setting.label} setting={setting} change={change} />
          ))}
          <span class="origins">
            <OriginLink workbench={workbench} at={{ file: sheet.file, offset }} />
            {type && <OriginLink workbench={workbench} at={originOf(workbench.compiled!, type, [])} />}
          </span>
        </div>
      ))}
    </section>
  );
}

function SettingView({ setting, change }: { readonly setting: Setting; readonly change: Change }) {
  const { label, choices = [] } = setting;
  if (setting.kind === 'amounts') {
    return (
      <Amounts
        label={label}
        amounts={setting.value}
        choices={choices}
        set={(amounts) => change(() => setting.set(amounts))}
      />
    );
  }
  const { kind, value } = setting;
  const set = (text: string) => change(() => setting.set(text));
  if (kind === 'number')
    return <NumberBox label={label} value={value} set={(number) => set(String(number))} />;
  if (kind === 'text') {
    return (
      <label>
        {label}
        <input
          key={value}
          type="text"
          defaultValue={value}
          onChange={({ currentTarget }) => set(currentTarget.value.trim())}
        />
      </label>
    );
  }
  const stray = choices.some(({ id }) => id === value) ? [] : [{ id: value, label: value }];
  return (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => set(currentTarget.value)}>
        {[...stray, ...choices].map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface AmountsProps {
  readonly label: string;
  readonly amounts: readonly Amount[];
  readonly choices: readonly Brush[];
  set(amounts: readonly Amount[]): void;
}

function Amounts({ label, amounts, choices, set }: AmountsProps) {
  const add = (list: HTMLSelectElement) => {
    set([...amounts, { id: list.value, count: 1 }]);
    list.value = '';
  };
  return (
    <div class="amounts">
      {amounts.map(({ id, count }, index) => {
        const { label: name = id, look } = choices.find((choice) => choice.id === id) ?? {};
        return (
          <span key={`${index} ${id}`} class="amount">
            <NumberBox
              hidesLabel
              label={`How many of ${name}`}
              value={count}
              min={1}
              set={(count) => set(amounts.with(index, { id, count }))}
            />
            {look?.icon && <Icon look={look} />}
            {name}
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => set(amounts.toSpliced(index, 1))}
            >
              ×
            </button>
          </span>
        );
      })}
      <select aria-label={`Add to ${label}`} onChange={({ currentTarget }) => add(currentTarget)}>
        <option value="">{`Add to ${label.toLowerCase()}…`}</option>
        {choices
          .toSorted((a, b) => a.label.localeCompare(b.label))
          .map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
      </select>
    </div>
  );
}
