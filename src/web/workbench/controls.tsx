import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.js';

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

interface FormProps {
  /** What its button says. */
  readonly action: string;
  readonly children: ComponentChildren;
  /** What it throws is shown beside the button. */
  submit(): unknown;
}

export function Form({ action, children, submit }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState('');
  // A dialog around it takes the focus first.
  useLayoutEffect(() => queueMicrotask(() => form.current?.querySelector('input')?.focus()), []);
  const attempt = async (event: Event) => {
    event.preventDefault();
    try {
      await submit();
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  return (
    <form ref={form} class="form" onSubmit={attempt}>
      {children}
      <footer>
        <p class="tone-bad" role="alert">
          {refusal}
        </p>
        <button type="submit" class="primary">
          {action}
        </button>
      </footer>
    </form>
  );
}

interface TextBoxProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  set(value: string): void;
}

export function TextBox({ label, set, ...shown }: TextBoxProps) {
  return (
    <label>
      {label}
      <input type="text" {...shown} onInput={({ currentTarget }) => set(currentTarget.value)} />
    </label>
  );
}
