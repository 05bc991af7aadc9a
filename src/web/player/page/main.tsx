import { render } from 'preact';
import { messageOf } from '../../../content/problems.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { NamedPlugin } from '../../../game/plugins/plugin-api.js';
import { applyPlugins } from '../../../game/plugins/plugins.js';
import type { PageData } from '../../page-data.js';
import { Art, setArt } from '../art/art.js';
import { dataUrlOf } from '../art/frame.js';
import { applyTheme } from '../art/theme-style.js';
import { addIcons } from '../board/sprites.js';
import { attachGamepads } from '../input/pad-keys.js';
import { speaker } from '../sound/speaker.js';
import { App } from './app.js';
import { containScrolling } from './frame.js';
import { Launcher } from './launcher.js';

/** What the script of an exported page calls. */
export async function startPage(definition: GameDefinition, plugins: readonly NamedPlugin[]): Promise<void> {
  const root = document.getElementById('page')!;
  try {
    const data = JSON.parse(document.getElementById('data')!.textContent) as PageData;
    addIcons(data.icons);
    applyTheme(document.documentElement, data.presentation.theme);
    const art = await Art.load(data.presentation);
    setArt(art);
    showOnTab(art);
    const launcher = new Launcher(definition, applyPlugins(definition, plugins), data);
    containScrolling();
    speaker.attach();
    attachGamepads((command) => {
      const { screen } = launcher;
      if (screen.kind === 'game') screen.controller.act((play) => play.run(command));
    });
    launcher.open();
    render(<App launcher={launcher} />, root);
  } catch (error) {
    const failure = (
      <p class="notice" role="alert">
        {`The game could not start: ${messageOf(error)}`}
      </p>
    );
    render(failure, root);
  }
}

/** The sprite of the game's first entity type takes the place of the engine's picture on the browser's tab. */
function showOnTab(art: Art): void {
  const frame = art.frameOf(Object.values(art.presentation.sprites)[0]);
  if (frame) document.querySelector('link[rel=icon]')?.setAttribute('href', dataUrlOf(frame));
}
