import { OfflineError } from '../client.js';
import type { WorkbenchState } from '../workbench-state.js';
import type { OpenFile } from './workspace.js';

const MOST_LINES_SHOWN = 8;

/** Whatever stands between an edit and the disk. None of it takes the keys from someone who is typing. */
export function Alerts({ workbench }: { readonly workbench: WorkbenchState }) {
  const { syncError, documents, state } = workbench.workspace;
  const all = [...documents.values()];
  const keeping = all.some(({ isOnlyInPage }) => isOnlyInPage)
    ? 'The browser has no room to keep your edits, so leave this page open and copy them out.'
    : `Your edits are kept in this browser. To have them saved, run undercroft edit "${state.folder}" --port ${location.port} and open its address.`;
  return (
    <div class="alerts">
      {syncError && (
        <p class="alert" role="alert">
          {syncError instanceof OfflineError ? `${syncError.message} ${keeping}` : syncError.message}
        </p>
      )}
      {all.map(
        ({ file, failure }) =>
          failure && (
            <p key={file.path} class="alert" role="alert">{`${file.path} is not saved. ${failure}`}</p>
          ),
      )}
      {all.map(
        (document) =>
          document.conflict && (
            <Conflict key={document.file.path} workbench={workbench} document={document} />
          ),
      )}
      {workbench.notice && (
        <p class="alert" role="alert">
          <span>{workbench.notice}</span>
          <button type="button" onClick={() => workbench.attempt(() => {})}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

function Conflict({
  workbench,
  document: { file, conflict },
}: {
  readonly workbench: WorkbenchState;
  readonly document: OpenFile;
}) {
  const theirs = conflict?.theirs;
  const resolve = (keep: 'mine' | 'theirs') =>
    workbench.attempt(() => {
      // With an editor for it, the text that is given up can be had back by Undo.
      workbench.editors.apply(file, []);
      workbench.workspace.resolve(file.path, keep);
    });
  return (
    <section class="alert conflict" role="alert" aria-label={`Conflict in ${file.path}`}>
      <span>
        <strong>{file.path}</strong>
        {` was ${theirs ? 'changed' : 'deleted'} on the disk while you had edits that were not saved. Which is to stay?`}
      </span>
      <button type="button" onClick={() => resolve('mine')}>
        Keep mine
      </button>
      <button type="button" onClick={() => resolve('theirs')}>
        {theirs ? "Take the disk's" : 'Let it go'}
      </button>
      {theirs && (
        <div class="differences">
          <Only title="Only in yours" text={file.text} other={theirs.text} />
          <Only title="Only on the disk" text={theirs.text} other={file.text} />
        </div>
      )}
    </section>
  );
}

function Only({
  title,
  text,
  other,
}: {
  readonly title: string;
  readonly text: string;
  readonly other: string;
}) {
  const shared = new Set(other.split('\n'));
  const lines = text.split('\n').flatMap((line, index) => (shared.has(line) ? [] : `${index + 1}: ${line}`));
  const more = lines.length > MOST_LINES_SHOWN ? [`and ${lines.length - MOST_LINES_SHOWN} more`] : [];
  return (
    <div>
      <h3>{title}</h3>
      <pre>{[...lines.slice(0, MOST_LINES_SHOWN), ...more].join('\n') || 'No line of its own'}</pre>
    </div>
  );
}
