import { useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.js';
import type { Look } from '../../game/scene/scene.js';
import { capitalised } from '../player/play/actions.js';
import { Icon } from '../player/play/icon.js';
import type { Client } from './client.js';
import type { FolderState } from './protocol.js';

const DESCRIPTIONS: Readonly<Record<string, { readonly summary: string; readonly look: Look }>> = {
  campaign: {
    summary: 'A dungeon, a story and new monsters for Dungeons & Classes. It needs no code.',
    look: { char: 'C', color: 'yellow', icon: 'dungeon-gate' },
  },
  roguelike: {
    summary: 'A game of your own, with floors that are made anew each time, sight and loot.',
    look: { char: 'R', color: 'green', icon: 'goblin-head' },
  },
  sokoban: {
    summary: 'The smallest game of your own: a page of code, and maps drawn in characters.',
    look: { char: 'S', color: 'cyan', icon: 'wooden-crate' },
  },
};

/** The offer to make a project, where there is none. */
export function Welcome({
  client,
  state: { folder, offer },
}: {
  readonly client: Client;
  readonly state: FolderState;
}) {
  const { templates, needsName } = offer!;
  const [template, setTemplate] = useState(templates[0]!);
  const [name, setName] = useState('my-game');
  const [complaint, setComplaint] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    client.call('create', { template, name: name.trim() }).then(
      () => location.reload(),
      (error) => setComplaint(messageOf(error)),
    );
  };
  return (
    <form class="welcome form" onSubmit={submit}>
      <h1>Undercroft workbench</h1>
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
      {needsName && (
        <label>
          Name of its folder
          <input
            type="text"
            required
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
      )}
      <p class="tone-dim">
        It is made in <code>{folder}</code>
      </p>
      <footer>
        <p class="tone-bad" role="alert">
          {complaint}
        </p>
        <button type="submit" class="primary">
          Make the project
        </button>
      </footer>
    </form>
  );
}
