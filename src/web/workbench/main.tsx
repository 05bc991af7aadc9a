import { render } from 'preact';
import { messageOf } from '../../content/problems.js';
import { addIcons } from '../player/board/sprites.js';
import { speaker } from '../player/sound/speaker.js';
import { App } from './app.js';
import type { BuiltIn } from './build/builder.js';
import { Client } from './client.js';
import { Welcome } from './welcome.js';
import { WorkbenchState } from './workbench-state.js';

interface PageSettings {
  /** The start of the server's addresses, with the token. */
  readonly base: string;
  /** Lets the editor add its styles. */
  readonly nonce: string;
  /** The engine's modules that an author may import. */
  readonly moduleNames: readonly string[];
}

/** Starts the workbench in its page. */
export async function startWorkbench(
  { base, nonce, moduleNames }: PageSettings,
  builtIn: BuiltIn,
): Promise<void> {
  const root = document.getElementById('page')!;
  const client = new Client(base);
  try {
    const icons = fetch(`${base}assets/icons.json`).then(async (response) => addIcons(await response.json()));
    // A restarted server has another address, from which a later import would load a second engine.
    const imports = moduleNames.map(
      async (name) => [name, await import(`${base}assets/${name}.js`)] as const,
    );
    const modules = new Map(await Promise.all(imports));
    const state = await client.call('state', {});
    const workbench = state.offer
      ? undefined
      : new WorkbenchState(client, state, { builtIn, modules, nonce });
    await Promise.all([icons, workbench?.open()]);
    speaker.attach();
    if (workbench) document.title = `${workbench.name} · Undercroft workbench`;
    render(workbench ? <App workbench={workbench} /> : <Welcome client={client} state={state} />, root);
  } catch (error) {
    render(<p class="alert" role="alert">{`The workbench could not start: ${messageOf(error)}`}</p>, root);
  }
}
