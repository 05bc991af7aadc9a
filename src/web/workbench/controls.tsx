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
  /** Hides the label from all but screen readers. */
  readonly hidesLabel?: boolean;
  readonly value: number | string;
  readonly min?: number;
  readonly max?: number;
  /** Called with a whole number in range. Any other input is replaced by the old value. */
  set(value: number): void;
}

export function NumberBox({ label, hidesLabel, value, min, max, set }: NumberBoxProps) {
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
      {!hidesLabel && label}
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
  /** The label of the submit button. */
  readonly action: string;
  readonly children: ComponentChildren;
  /** An error that this throws is shown beside the button. */
  submit(): unknown;
}

export function Form({ action, children, submit }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState('');
  // A dialog around the form takes the focus first.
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
    // biome-ignore lint/a11y/useKeyWithClickEvents: a key that presses a button also fires a click
    <form
      ref={form}
      class="form"
      onSubmit={attempt}
      onInput={() => setRefusal('')}
      onClick={() => setRefusal('')}
    >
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
