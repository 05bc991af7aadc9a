import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action, Look, Panel, Row } from '../../../game/scene/scene.js';
import { Icon } from './icon.js';
import { keyOf } from './keys.js';
import { OverviewMap, Rows } from './panels.js';

interface DialogProps {
  readonly title: string;
  readonly look?: Look | undefined;
  readonly children: ComponentChildren;
  close(): void;
  /** Says whether it has taken the key. */
  onKey?(key: string): boolean;
}

const ROW_STEPS: Readonly<Record<string, number>> = { up: -1, down: 1 };

/** A modal sheet. The arrows move between its rows, and Escape or a click beside it closes it. */
export function Dialog({ title, look, children, close, onKey }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const rows = () => [...dialog.current!.querySelectorAll<HTMLElement>('button.row')];
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    const first = rows().find((row) => row.ariaCurrent) ?? rows()[0];
    (first ?? element.querySelector<HTMLElement>('.dialog-body'))?.focus();
    // Closing gives the focus back to where it was.
    return () => element.close();
  }, []);

  const press = (event: KeyboardEvent) => {
    const key = keyOf(event) ?? '';
    const buttons = rows();
    const step = ROW_STEPS[key];
    if (step && buttons.length > 0) {
      buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
    } else if (key === 'escape' || (key === 'enter' && buttons.length === 0 && !isControl(event.target)))
      close();
    else if (!onKey?.(key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={close}
      onKeyDown={press}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <header>
        <h2 class="dialog-title">
          {look && <Icon look={look} />}
          {title}
        </h2>
        <button type="button" class="quiet" aria-label="Close" onClick={close}>
          ×
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

export function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('button, a, summary, input');
}

interface PopUpProps {
  readonly panel: Panel;
  close(): void;
  perform(action: Action): void;
}

/** Gives the first nine choices their digits, as the terminal does. A row's own key comes before another's digit. */
function withDigits(rows: readonly Row[]): Row[] {
  const choices = rows.filter(({ action }) => action);
  const ownKeys = choices.flatMap(({ action }) => action?.keys ?? []);
  return rows.map((row) => {
    const digit = String(choices.indexOf(row) + 1);
    if (!row.action || digit.length > 1 || ownKeys.includes(digit)) return row;
    return { ...row, action: { ...row.action, keys: [...(row.action.keys ?? []), digit] } };
  });
}

/** A panel as a menu, or as a sheet to read. */
export function PopUp({ panel, close, perform }: PopUpProps) {
  const choose = (action: Action) => {
    close();
    perform(action);
  };
  const rows = withDigits(panel.rows);
  const chooseByKey = (key: string) => {
    const action = rows.find((row) => row.action?.keys?.includes(key))?.action;
    if (action) choose(action);
    return action !== undefined;
  };
  return (
    <Dialog title={panel.title} look={panel.look} close={close} onKey={chooseByKey}>
      {panel.overview && <OverviewMap overview={panel.overview} />}
      <Rows rows={rows} perform={choose} />
    </Dialog>
  );
}
