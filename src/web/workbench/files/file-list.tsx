import { useState } from 'preact/hooks';
import { baseName } from '../../../content/source.js';
import { Dialog } from '../../player/play/dialog.js';
import type { Bench } from '../bench.js';
import { isYaml } from '../build/builder.js';
import { Form, TextBox } from '../controls.js';
import { NewTypeDialog } from '../editor/new-type-dialog.js';
import { isUnsaved } from './workspace.js';

export function FileList({ bench }: { readonly bench: Bench }) {
  const [dialog, setDialog] = useState<'file' | 'type' | 'removal'>();
  const { workspace, layout, compiled, builtInFiles } = bench;
  const close = () => setDialog(undefined);
  const entry = (path: string, label: string) => {
    const document = workspace.documents.get(path);
    const own = bench.findings.filter((finding) => finding.path === path);
    const tone = own.some(({ severity }) => severity === 'error') ? 'bad' : 'warning';
    const isLevel = bench.outline?.levels.some((level) => level.path === path) ?? false;
    return (
      <li key={path}>
        <button
          type="button"
          class="line"
          aria-current={path === layout.path}
          onClick={() => bench.show({ path, isPainting: layout.isPainting && isLevel })}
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
      {dialog === 'type' && compiled && <NewTypeDialog bench={bench} compiled={compiled} close={close} />}
      {dialog === 'removal' && <RemovalDialog bench={bench} close={close} />}
      {dialog === 'file' && <NewFileDialog bench={bench} close={close} />}
    </nav>
  );
}

function NewFileDialog({ bench, close }: { readonly bench: Bench; close(): void }) {
  const [name, setName] = useState('');
  const submit = async () => {
    const path = name.trim();
    if (bench.fileAt(path)) throw new Error(`There is already a file ${path}.`);
    // The server judges the name, so that no draft is left that could never be saved.
    await bench.client.call('write', {
      path,
      text: firstTextOf(path, bench.schema?.game),
      base: undefined,
    });
    await bench.workspace.sync();
    bench.show({ path, isPainting: false });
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

function RemovalDialog({ bench, close }: { readonly bench: Bench; close(): void }) {
  const { path } = bench.layout;
  const remove = async () => {
    close();
    await bench.workspace.sync();
    await bench.client.call('remove', { path });
    await bench.workspace.sync();
  };
  return (
    <Dialog title={`Remove ${path}`} close={close}>
      <div class="form">
        <footer>
          <p>
            It is moved to the project's folder <code>.undercroft/removed</code>, where you can get it back.
          </p>
          <button type="button" class="primary" onClick={() => bench.attempt(remove)}>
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
