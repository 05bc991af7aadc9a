import { useState } from 'preact/hooks';
import { baseName } from '../../../content/source.js';
import { Dialog } from '../../player/play/dialog.js';
import { isYaml } from '../build/builder.js';
import { Form, TextBox } from '../controls.js';
import { NewTypeDialog } from '../editor/new-type-dialog.js';
import type { WorkbenchState } from '../workbench-state.js';
import { isUnsaved } from './workspace.js';

export function FileList({ workbench }: { readonly workbench: WorkbenchState }) {
  const [dialog, setDialog] = useState<'file' | 'type' | 'removal'>();
  const { workspace, layout, compiled, builtInFiles } = workbench;
  const close = () => setDialog(undefined);
  const entry = (path: string, label: string) => {
    const document = workspace.documents.get(path);
    const own = workbench.findings.filter((finding) => finding.path === path);
    const tone = own.some(({ severity }) => severity === 'error') ? 'bad' : 'warning';
    const isLevel = workbench.outline?.levels.some((level) => level.path === path) ?? false;
    return (
      <li key={path}>
        <button
          type="button"
          class="line"
          aria-current={path === layout.path}
          onClick={() => workbench.show({ path, isPainting: layout.isPainting && isLevel })}
        >
          <span title={path}>{label}</span>
          {document && isUnsaved(document) && <span class="unsaved" title="Not saved yet" />}
          {own.length > 0 && <span class={`count tone-${tone}`}>{own.length}</span>}
        </button>
      </li>
    );
  };
  return (
    <nav class="files" aria-label="Files">
      <h2>Files</h2>
      <ul>{workspace.files.map(({ path }) => entry(path, path))}</ul>
      <div class="file-actions">
        <button type="button" disabled={!compiled} onClick={() => setDialog('type')}>
          New entity type
        </button>
        <button type="button" onClick={() => setDialog('file')}>
          New file
        </button>
        <button
          type="button"
          disabled={!workspace.documents.has(layout.path)}
          onClick={() => setDialog('removal')}
        >
          Remove file
        </button>
      </div>
      {builtInFiles.length > 0 && (
        <>
          <h2>Built in</h2>
          <ul class="tone-dim">{builtInFiles.map(({ path }) => entry(path, baseName(path)))}</ul>
        </>
      )}
      {dialog === 'type' && compiled && (
        <NewTypeDialog workbench={workbench} compiled={compiled} close={close} />
      )}
      {dialog === 'removal' && <RemovalDialog workbench={workbench} close={close} />}
      {dialog === 'file' && <NewFileDialog workbench={workbench} close={close} />}
    </nav>
  );
}

function NewFileDialog({ workbench, close }: { readonly workbench: WorkbenchState; close(): void }) {
  const [name, setName] = useState('');
  const submit = async () => {
    const path = name.trim();
    if (workbench.workspace.documents.has(path)) throw new Error(`There is already a file ${path}.`);
    // The server checks the name first, so that no draft is left that can never be saved.
    await workbench.client.call('write', {
      path,
      text: firstTextOf(path, workbench.schema?.game),
      base: undefined,
    });
    await workbench.workspace.sync();
    workbench.show({ path, isPainting: false });
    close();
  };
  return (
    <Dialog title="New file" close={close}>
      <Form action="Make the file" submit={submit}>
        <TextBox label="Name" placeholder="traps.yaml" value={name} set={setName} />
      </Form>
    </Dialog>
  );
}

function RemovalDialog({ workbench, close }: { readonly workbench: WorkbenchState; close(): void }) {
  const { path } = workbench.layout;
  const remove = async () => {
    close();
    await workbench.workspace.sync();
    await workbench.workspace.remove(path);
  };
  return (
    <Dialog title={`Remove ${path}`} close={close}>
      <div class="form">
        <footer>
          <p>
            It is moved to the project's folder <code>.undercroft/removed</code>, where you can get it back.
          </p>
          <button type="button" class="primary" onClick={() => workbench.attempt(remove)}>
            Remove the file
          </button>
        </footer>
      </div>
    </Dialog>
  );
}

function firstTextOf(path: string, game: string | undefined): string {
  if (isYaml(path)) return `${game ? `game: ${game}\n` : ''}entities:\n`;
  return /\.m?[jt]s$/i.test(path)
    ? 'export default function ({ addComponent, addSystem, components, field }) {\n}\n'
    : '';
}
