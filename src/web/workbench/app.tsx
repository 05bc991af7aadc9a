import { useErrorBoundary, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.js';
import { clamp } from '../../ui/widgets.js';
import { BalancePane } from './balance/balance-pane.js';
import { Tabs } from './controls.js';
import { SourcePane } from './editor/source-pane.js';
import { Alerts } from './files/alerts.js';
import { FileList } from './files/file-list.js';
import { listenToPage } from './input.js';
import { InspectPane } from './inspect/inspect-pane.js';
import { PlayPane, PlayStatus, StartControls, type ToolProps } from './play/play-pane.js';
import { LevelsPane, SolveButton } from './solve/levels-pane.js';
import type { WorkbenchState } from './workbench-state.js';

const TOOLS = { play: PlayPane, inspect: InspectPane, levels: LevelsPane, balance: BalancePane };

export function App({ workbench }: { readonly workbench: WorkbenchState }) {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [share, setShare] = useState(0.45);
  useLayoutEffect(() => {
    workbench.onChange = () => redraw(undefined);
    listenToPage(workbench);
    // The state may have changed before the page was first drawn.
    workbench.onChange();
  }, []);
  const { running } = workbench.playtest;
  const { unsaved, isHeldUp } = workbench.workspace;
  return (
    <div class="workbench">
      <header class="masthead">
        <h1>{workbench.name}</h1>
        <span class="tone-dim">{workbench.outline?.definition.title}</span>
        <nav>
          <span
            class={isHeldUp && unsaved.length > 0 ? 'tone-warning' : 'tone-dim'}
            role="status"
            aria-label="Saving"
          >
            {unsaved.length === 0 ? 'All saved' : isHeldUp ? 'Not saved' : 'Saving…'}
          </span>
          {running && <SolveButton workbench={workbench} />}
          <button
            type="button"
            title="One HTML file that plays in any browser"
            onClick={() => workbench.attempt(() => workbench.export())}
          >
            Export
          </button>
        </nav>
      </header>
      <Alerts workbench={workbench} />
      <FileList workbench={workbench} />
      <main style={{ '--left': `${share}fr`, '--right': `${1 - share}fr` }}>
        <SourcePane workbench={workbench} />
        <Divider share={share} set={(wanted) => setShare(clamp(wanted, 0.25, 0.75))} />
        <section class="pane game-pane" aria-label="Game">
          <header class="pane-bar">
            <Tabs
              tabs={{ play: 'Play', inspect: 'Inspect', levels: 'Levels', balance: 'Balance' }}
              chosen={workbench.layout.tool}
              choose={(tool) => workbench.show({ tool, step: undefined })}
            />
            <span class="pane-title" />
            {running && <StartControls workbench={workbench} running={running} />}
          </header>
          {running ? (
            <Tool workbench={workbench} running={running} />
          ) : (
            <p class="empty">The game starts once the errors are mended.</p>
          )}
          {running && <PlayStatus workbench={workbench} running={running} />}
        </section>
      </main>
    </div>
  );
}

/** An author's view may throw as it is drawn. The editor must keep working, so that the mistake can be mended. */
function Tool({ workbench, running }: ToolProps) {
  const [error, forget] = useErrorBoundary();
  const { tool } = workbench.layout;
  useLayoutEffect(() => (error ? forget() : undefined), [running, tool]);
  const Pane = TOOLS[tool];
  return error ? (
    <p class="empty tone-bad">{messageOf(error)}</p>
  ) : (
    <Pane workbench={workbench} running={running} />
  );
}

function Divider({ share, set }: { readonly share: number; set(share: number): void }) {
  const drag = (divider: HTMLElement, { pointerId, clientX }: PointerEvent) => {
    const { left, width } = divider.parentElement!.getBoundingClientRect();
    if (divider.hasPointerCapture(pointerId)) set((clientX - left) / width);
  };
  return (
    <hr
      class="divider"
      aria-label="Width of the editor"
      aria-orientation="vertical"
      aria-valuenow={Math.round(100 * share)}
      tabIndex={0}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={(event) => drag(event.currentTarget, event)}
      onKeyDown={({ key }) =>
        set(share + 0.05 * (Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')))
      }
    />
  );
}
