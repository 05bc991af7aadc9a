import type { Notice } from '../../page-data.js';
import { currentArt } from '../art/art.js';
import { Dialog } from '../play/dialog.js';

export function Credits({ notices, close }: { readonly notices: readonly Notice[]; close(): void }) {
  const { credits } = currentArt().presentation.theme;
  return (
    <Dialog title="Credits" close={close}>
      <div class="credits">
        {credits && <p class="own-credits">{credits}</p>}
        <p>This game runs on Undercroft, a free engine for grid games.</p>
        <p>
          The icons are from <Link to="https://game-icons.net">game-icons.net</Link>, by Lorc, Delapouite and
          the site's other artists, under the{' '}
          <Link to="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link> licence. They have been
          recoloured and outlined.
        </p>
        <p>
          The page holds this software. Each library's source is the npm package of that name and version.
        </p>
        {notices.map(({ name, version, license, text }) => (
          <details key={name}>
            <summary>{`${name} ${version} (${license})`}</summary>
            <pre>{text}</pre>
          </details>
        ))}
      </div>
    </Dialog>
  );
}

function Link({ to, children }: { readonly to: string; readonly children: string }) {
  return (
    <a href={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
