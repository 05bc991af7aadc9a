import { useLayoutEffect, useRef } from 'preact/hooks';
import { baseName, type SourceFile } from '../../../content/source.js';
import { plural } from '../../../text/words.js';
import { generalFinding } from '../build/findings.js';
import { Tabs } from '../controls.js';
import { PaintPane } from '../paint/paint-pane.js';
import type { WorkbenchState } from '../workbench-state.js';

/** The open file as text or as a picture, and the problems of the whole project. */
export function SourcePane({ workbench }: { readonly workbench: WorkbenchState }) {
  const { path, isPainting } = workbench.layout;
  const file = workbench.fileAt(path);
  const isReadOnly = !workbench.workspace.documents.has(path);
  const levels = workbench.outline?.levels ?? [];
  const choose = (mode: string) => {
    const isLevel = levels.some((level) => level.path === path);
    workbench.show({
      isPainting: mode === 'paint',
      path: mode === 'paint' && !isLevel ? (levels[0]?.path ?? path) : path,
    });
  };
  const copy = () => {
    workbench.workspace.edit(baseName(path), file!.text);
    workbench.show({ path: baseName(path) });
  };
  const isBuiltInLevel = file && isReadOnly && !workbench.outline?.definition.builtIn.sources.includes(file);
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
        {isBuiltInLevel && !workbench.fileAt(baseName(path)) && (
          <button type="button" onClick={copy}>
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
      {!isPainting && file && <Editor key={path} workbench={workbench} file={file} isReadOnly={isReadOnly} />}
      {!isPainting && !file && <p class="empty">Choose a file on the left.</p>}
      <ProblemList workbench={workbench} />
    </section>
  );
}

function Editor({
  workbench,
  file,
  isReadOnly,
}: {
  readonly workbench: WorkbenchState;
  readonly file: SourceFile;
  readonly isReadOnly: boolean;
}) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => workbench.editors.mount(file, isReadOnly, parent.current!), []);
  return <div ref={parent} class="editor" />;
}

function ProblemList({ workbench }: { readonly workbench: WorkbenchState }) {
  const omissions = workbench.workspace.state.omissions.map((message) => generalFinding(message, 'warning'));
  const errors = workbench.findings.filter(({ severity }) => severity === 'error');
  const warnings = [...workbench.findings.filter(({ severity }) => severity === 'warning'), ...omissions];
  return (
    <section class="problems" aria-label="Problems">
      <h2>
        {errors.length > 0 && <span class="tone-bad">{plural(errors.length, 'error')}</span>}
        {warnings.length > 0 && <span class="tone-warning">{plural(warnings.length, 'warning')}</span>}
        {errors.length + warnings.length === 0 && <span class="tone-good">No problems</span>}
      </h2>
      <ul>
        {[...errors, ...warnings].map((finding, index) => (
          <li key={index}>
            <button
              type="button"
              class={`line is-${finding.severity}`}
              onClick={() => workbench.reveal(finding)}
            >
              <span>{finding.message}</span>
              {finding.path && (
                <span class="place">{`${finding.path}:${finding.line}:${finding.column}`}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
