import { useLayoutEffect, useRef } from 'preact/hooks';
import { baseName } from '../../../content/source.js';
import { Tabs } from '../controls.js';
import { PaintPane } from '../paint/paint-pane.js';
import { fileInPlay } from '../paint/sheets.js';
import type { WorkbenchState } from '../workbench-state.js';
import { ProblemList } from './problem-list.js';

/** The open file as text or as a picture, and the problems of the whole project. */
export function SourcePane({ workbench }: { readonly workbench: WorkbenchState }) {
  const { path, isPainting } = workbench.layout;
  const file = workbench.fileAt(path);
  const isReadOnly = !workbench.workspace.documents.has(path);
  const levels = workbench.outline?.levels ?? [];
  /** Paint opens on the level in play, unless another level file is open. */
  const choose = (mode: string) => {
    const isLevel = levels.some((level) => level.path === path);
    if (mode !== 'paint' || isLevel) workbench.show({ isPainting: mode === 'paint' });
    else workbench.show({ isPainting: true, path: (fileInPlay(workbench) ?? levels[0])?.path ?? path });
  };
  const isBuiltInLevel = file && workbench.builtInLevels.includes(file);
  return (
    <section class="pane source" aria-label="Source">
      <header class="pane-bar">
        <Tabs
          tabs={{ text: 'Text', paint: 'Paint' }}
          chosen={isPainting ? 'paint' : 'text'}
          choose={choose}
        />
        <span class="pane-title">
          {path}
          {file && isReadOnly && <span class="tone-dim"> · built in, read only</span>}
        </span>
        {isBuiltInLevel && !workbench.workspace.documents.has(baseName(path)) && (
          <button type="button" onClick={() => workbench.copyToProject(file)}>
            Copy to the project
          </button>
        )}
        {!isReadOnly &&
          (['undo', 'redo'] as const).map((action) => (
            <button
              key={action}
              type="button"
              class="quiet"
              disabled={!workbench.editors.can(action, path)}
              onClick={() => workbench.editors.perform(action, path)}
            >
              {action === 'undo' ? 'Undo' : 'Redo'}
            </button>
          ))}
      </header>
      {isPainting && <PaintPane workbench={workbench} />}
      {!isPainting && file && (
        <Editor
          key={`${path} ${isReadOnly}`}
          mount={(parent) => workbench.editors.mount(file, isReadOnly, parent)}
        />
      )}
      {!isPainting && !file && <p class="empty">Choose a file on the left.</p>}
      <ProblemList workbench={workbench} />
    </section>
  );
}

/** `mount` puts the editor into an element, and gives the function that takes the editor out. */
function Editor({ mount }: { mount(parent: HTMLElement): () => void }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(parent.current!), []);
  return <div ref={parent} class="editor" />;
}
