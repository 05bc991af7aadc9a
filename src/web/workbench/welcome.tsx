import { useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.js';
import { baseName } from '../../content/source.js';
import type { Look } from '../../game/scene/scene.js';
import { capitalised } from '../../text/words.js';
import { Icon } from '../player/play/icon.js';
import type { Client } from './client.js';
import { Form, TextBox } from './controls.js';
import type { FolderState } from './protocol.js';

const DESCRIPTIONS: Readonly<Record<string, { readonly summary: string; readonly look: Look }>> = {
  campaign: {
    summary: 'A dungeon, a story and new monsters for Dungeons & Classes. It needs no code.',
    look: { char: 'C', color: 'yellow', icon: 'dungeon-gate' },
  },
  puzzle: {
    summary: 'Crates, ice, plates and gates in YAML alone, with its own art and sound.',
    look: { char: 'P', color: 'blue' },
  },
  roguelike: {
    summary: 'A game of your own, with floors that are made anew each time, sight and loot.',
    look: { char: 'R', color: 'green', icon: 'goblin-head' },
  },
  sokoban: {
    summary: 'The smallest game of your own: a page of code, and maps drawn in characters.',
    look: { char: 'S', color: 'cyan', icon: 'wooden-crate' },
  },
  tactics: {
    summary: 'A squad against enemies that show their next attack, with its own art and sound.',
    look: { char: 'T', color: 'red' },
  },
};

/** Offers to open or make a project, while none is open. */
export function Welcome({
  client,
  state: { folder, offer },
}: {
  readonly client: Client;
  readonly state: FolderState;
}) {
  const { templates, projects, needsName } = offer!;
  const [template, setTemplate] = useState(templates[0]!);
  const [name, setName] = useState('my-game');
  const submit = () => client.call('create', { template, name: name.trim() }).then(() => location.reload());
  const [failure, setFailure] = useState('');
  const open = (project: string) =>
    client.call('open', { name: project }).then(
      () => location.reload(),
      (error) => setFailure(messageOf(error)),
    );
  return (
    <main class="welcome">
      <h1>Undercroft workbench</h1>
      {projects.length > 0 && (
        <section class="projects" aria-label="Projects">
          <h2>Open a project</h2>
          {projects.map((project) => (
            <button key={project} type="button" onClick={() => open(project)}>
              {project === '.' ? `${baseName(folder)} (this folder)` : project}
            </button>
          ))}
          {failure && (
            <p class="tone-bad" role="alert">
              {failure}
            </p>
          )}
        </section>
      )}
      <Form action="Make the project" submit={submit}>
        <p class="tone-dim">
          Start a project from a template. Its files are plain text, and nothing is overwritten.
        </p>
        {templates.map((each) => (
          <label key={each} class="template">
            <input
              type="radio"
              name="template"
              checked={each === template}
              onChange={() => setTemplate(each)}
            />
            {DESCRIPTIONS[each] && <Icon look={DESCRIPTIONS[each].look} />}
            <span>
              <strong>{capitalised(each)}</strong>
              <span class="tone-dim">{DESCRIPTIONS[each]?.summary}</span>
            </span>
          </label>
        ))}
        {needsName && <TextBox label="Name of its folder" value={name} set={setName} />}
        <p class="tone-dim">
          It is made in <code>{folder}</code>
        </p>
      </Form>
    </main>
  );
}
