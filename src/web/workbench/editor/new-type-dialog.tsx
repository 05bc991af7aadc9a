import { useState } from 'preact/hooks';
import { insertion } from '../../../game/levels/painter.js';
import { lookOfType } from '../../../game/scene/looks.js';
import { Dialog } from '../../player/play/dialog.js';
import { Icon } from '../../player/play/icon.js';
import type { Compiled } from '../build/builder.js';
import { Form, TextBox } from '../controls.js';
import type { WorkbenchState } from '../workbench-state.js';
import { fileForHeirOf, newTypeEdit } from './new-type.js';

const NEW_FILE = 'entities.yaml';

interface NewTypeProps {
  readonly workbench: WorkbenchState;
  readonly compiled: Compiled;
  close(): void;
}

/** Makes a new entity type from an existing type. */
export function NewTypeDialog({ workbench, compiled, close }: NewTypeProps) {
  const { entities } = compiled.compilation;
  const outline = workbench.outline!;
  const paths = outline.yaml.map(({ path }) => path);
  const [title, setTitle] = useState('');
  const [filter, setFilter] = useState('');
  const [parentName, setParentName] = useState('');
  const [chosenPath, setChosenPath] = useState('');
  const parent = entities.find(({ name }) => name === parentName);
  // A campaign uses every YAML file in its folder, but a game of one's own only those that it names.
  const newFile = outline.isCampaign && !paths.includes(NEW_FILE) ? [NEW_FILE] : [];
  const fallback = outline.isCampaign ? NEW_FILE : paths[0];
  const path = chosenPath || ((parent && fileForHeirOf(parent, paths, compiled)) ?? fallback);
  const isOwn = (path: string) => Number(paths.includes(path));
  const offered = entities
    .filter(({ name }) =>
      name.replaceAll('_', ' ').includes(filter.trim().toLowerCase().replaceAll('_', ' ')),
    )
    .sort((a, b) => isOwn(b.at.file.path) - isOwn(a.at.file.path));

  const submit = () => {
    if (!parent) throw new Error('Choose the type to start from.');
    if (!path) throw new Error('Name a YAML file in the content of defineGame first.');
    const file = workbench.fileAt(path);
    const start = file ? '' : `game: ${compiled.rules.schema.game}\n`;
    const edit = newTypeEdit(
      file ?? { path, text: start },
      title,
      parent,
      compiled,
      outline.definition.level,
    );
    workbench.applyEdits(path, [file ? edit : insertion(0, start + edit.insert)]);
    close();
    // The dialog gives the focus back as it closes, and only then can the editor have it.
    setTimeout(() =>
      workbench.reveal({ file: workbench.fileAt(path)!, offset: edit.from + edit.insert.length }),
    );
  };

  return (
    <Dialog title="New entity type" close={close}>
      <Form action="Add the type" submit={submit}>
        <TextBox label="Name" placeholder="Cave Spider" value={title} set={setTitle} />
        <TextBox label="Start from" placeholder="Search" value={filter} set={setFilter} />
        <div class="type-choices">
          {offered.map(({ name, isAbstract }) => (
            <button
              key={name}
              type="button"
              class="chip"
              aria-pressed={name === parentName}
              onClick={() => setParentName(name)}
            >
              {!isAbstract && <Icon look={lookOfType(compiled.rules.prefabs.get(name)!)} />}
              {isAbstract ? <em>{name}</em> : name}
            </button>
          ))}
        </div>
        <label>
          In the file
          <select value={path} onChange={({ currentTarget }) => setChosenPath(currentTarget.value)}>
            {[...paths, ...newFile].map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
      </Form>
    </Dialog>
  );
}
