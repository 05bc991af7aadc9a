import { useLayoutEffect, useRef } from 'preact/hooks';
import { baseName, type SourceFile } from '../../../content/source.js';
import { plural } from '../../../text/words.js';
import type { Bench } from '../bench.js';
import { generalFinding } from '../build/findings.js';
import { Tabs } from '../controls.js';
import { PaintPane } from '../paint/paint-pane.js';

/** The open file as text or as a picture, and the problems of the whole project. */
export function SourcePane({ bench }: { readonly bench: Bench }) {
  const { path, isPainting } = bench.layout;
  const file = bench.fileAt(path);
  const isReadOnly = !bench.workspace.documents.has(path);
  const levels = bench.outline?.levels ?? [];
  const choose = (mode: string) => {
    const isLevel = levels.some((level) => level.path === path);
    bench.show({
      isPainting: mode === 'paint',
      path: mode === 'paint' && !isLevel ? (levels[0]?.path ?? path) : path,
    });
  };
  const copy = () => {
    bench.workspace.edit(baseName(path), file!.text);
    bench.show({ path: baseName(path) });
  };
  const isBuiltInLevel = file && isReadOnly && !bench.outline?.definition.builtIn.sources.includes(file);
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
        {isBuiltInLevel && !bench.fileAt(baseName(path)) && (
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
              disabled={!bench.editors.can(action, path)}
              onClick={() => bench.editors.perform(action, path)}
            >
              {action === 'undo' ? 'Undo' : 'Redo'}
            </button>
          ))}
      </header>
      {isPainting && <PaintPane bench={bench} />}
      {!isPainting && file && <Editor key={path} bench={bench} file={file} isReadOnly={isReadOnly} />}
      {!isPainting && !file && <p class="empty">Choose a file on the left.</p>}
      <ProblemList bench={bench} />
    </section>
  );
}

function Editor({
  bench,
  file,
  isReadOnly,
}: {
  readonly bench: Bench;
  readonly file: SourceFile;
  readonly isReadOnly: boolean;
}) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bench.editors.mount(file, isReadOnly, parent.current!), []);
  return <div ref={parent} class="editor" />;
}

function ProblemList({ bench }: { readonly bench: Bench }) {
  const omissions = bench.workspace.state.omissions.map((message) => generalFinding(message, 'warning'));
  const errors = bench.findings.filter(({ severity }) => severity === 'error');
  const warnings = [...bench.findings.filter(({ severity }) => severity === 'warning'), ...omissions];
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
            <button type="button" class={`line is-${finding.severity}`} onClick={() => bench.reveal(finding)}>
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
