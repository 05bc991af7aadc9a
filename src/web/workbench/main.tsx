import { render } from 'preact';
import { messageOf } from '../../content/problems.js';
import { addIcons } from '../player/board/sprites.js';
import { App } from './app.js';
import type { BuiltIn } from './build/builder.js';
import { Client } from './client.js';
import { Welcome } from './welcome.js';
import { WorkbenchState } from './workbench-state.js';

/** What the script of the workbench's page calls. `nonce` lets the editor add its styles. */
export async function startWorkbench(base: string, nonce: string, builtIn: BuiltIn): Promise<void> {
  const root = document.getElementById('page')!;
  const client = new Client(base);
  try {
    const icons = fetch(`${base}assets/icons.json`).then(async (response) => addIcons(await response.json()));
    const state = await client.call('state', {});
    const workbench = state.offer ? undefined : new WorkbenchState(client, state, builtIn, nonce);
    await Promise.all([icons, workbench?.open()]);
    if (workbench) document.title = `${workbench.name} · Undercroft workbench`;
    render(workbench ? <App workbench={workbench} /> : <Welcome client={client} state={state} />, root);
  } catch (error) {
    render(<p class="alert" role="alert">{`The workbench could not start: ${messageOf(error)}`}</p>, root);
  }
}
