import { OfflineError } from '../client.js';
import type { WorkbenchState } from '../workbench-state.js';
import type { OpenFile } from './workspace.js';

const MOST_LINES_SHOWN = 8;

/** Banners for whatever keeps an edit from being saved. They never take the focus from the editor. */
export function Alerts({ workbench }: { readonly workbench: WorkbenchState }) {
  const { syncError, documents, state } = workbench.workspace;
  const all = [...documents.values()];
  const keeping = all.some(({ isOnlyInPage }) => isOnlyInPage)
    ? 'The browser has no room to keep your edits, so leave this page open and copy them out.'
    : `Your edits are kept in this browser. To have them saved, run undercroft edit "${state.folder}" --port ${state.port} and open its address.`;
  return (
    <div class="alerts">
      {syncError && (
        <p class="alert" role="alert">
          {syncError instanceof OfflineError ? `${syncError.message} ${keeping}` : syncError.message}
        </p>
      )}
      {all.map((document) => (
        <FileAlerts key={document.file.path} workbench={workbench} document={document} />
      ))}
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

interface FileAlertProps {
  readonly workbench: WorkbenchState;
  readonly document: OpenFile;
}

function FileAlerts(props: FileAlertProps) {
  const { file, failure, conflict, needsConversion } = props.document;
  return (
    <>
      {failure && <p class="alert" role="alert">{`${file.path} is not saved. ${failure}`}</p>}
      {conflict && <Conflict {...props} />}
      {needsConversion && <Conversion {...props} />}
    </>
  );
}

function Conversion({ workbench, document: { file, charset } }: FileAlertProps) {
  return (
    <p class="alert" role="alert">
      <span>
        {`${file.path} is not saved, because writing it as ${charset} would lose characters. If its text looks right, save it as UTF-8. The old file is kept in .undercroft/removed.`}
      </span>
      <button type="button" onClick={() => workbench.attempt(() => workbench.workspace.convert(file.path))}>
        Save as UTF-8
      </button>
    </p>
  );
}

function Conflict({ workbench, document: { file, conflict } }: FileAlertProps) {
  const theirs = conflict?.theirs;
  const resolve = (keep: 'mine' | 'theirs') =>
    workbench.attempt(async () => {
      // Opening an editor for the file lets Undo bring back the text that is given up.
      workbench.editors.apply(file, []);
      const keptAt = await workbench.workspace.resolve(file.path, keep);
      if (keptAt) workbench.notice = `The other version is kept as ${keptAt}`;
    });
  return (
    <section class="alert conflict" role="alert" aria-label={`Conflict in ${file.path}`}>
      <span>
        <strong>{file.path}</strong>
        {` was ${theirs ? 'changed' : 'deleted'} on the disk while you had edits that were not saved. Which version do you want? The other is kept in .undercroft/removed.`}
      </span>
      <button type="button" onClick={() => resolve('mine')}>
        Keep mine
      </button>
      <button type="button" onClick={() => resolve('theirs')}>
        {theirs ? "Take the disk's" : 'Let it go'}
      </button>
      {theirs && (
        <div class="differences">
          <OwnLines title="Only in yours" text={file.text} other={theirs.text} />
          <OwnLines title="Only on the disk" text={theirs.text} other={file.text} />
        </div>
      )}
    </section>
  );
}

function OwnLines({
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
