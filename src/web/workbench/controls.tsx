import { useLayoutEffect, useRef } from 'preact/hooks';

interface TabsProps<Name extends string> {
  /** Labels by name. */
  readonly tabs: Readonly<Record<Name, string>>;
  readonly chosen: Name;
  choose(name: Name): void;
}

export function Tabs<Name extends string>({ tabs, chosen, choose }: TabsProps<Name>) {
  return (
    <div class="tabs" role="tablist">
      {(Object.keys(tabs) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          onClick={() => choose(name)}
        >
          {tabs[name]}
        </button>
      ))}
    </div>
  );
}

interface NumberBoxProps {
  readonly label: string;
  /** The label is only for a screen reader. */
  readonly isBare?: boolean;
  readonly value: number | string;
  readonly min?: number;
  readonly max?: number;
  /** Hears of a whole number in range. If the value stays as it was, the box shows that again. */
  set(value: number): void;
}

export function NumberBox({ label, isBare, value, min, max, set }: NumberBoxProps) {
  const commit = (box: HTMLInputElement) => {
    const typed = box.checkValidity() ? box.valueAsNumber : Number.NaN;
    box.value = String(value);
    if (Number.isInteger(typed)) set(typed);
  };
  // The value is only written when it changes, so that a redraw leaves half-typed digits alone.
  const sync = (box: HTMLInputElement | null) => {
    if (box && box.dataset.shown !== String(value)) box.value = box.dataset.shown = String(value);
  };
  return (
    <label class="number-box">
      {!isBare && label}
      <input
        ref={sync}
        type="number"
        aria-label={label}
        min={min}
        max={max}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </label>
  );
}

/** For a form in a dialog, which would keep the focus for itself. */
export function useFirstBoxFocused() {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => queueMicrotask(() => form.current?.querySelector('input')?.focus()), []);
  return form;
}
