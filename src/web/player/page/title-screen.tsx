import { useLayoutEffect, useRef } from 'preact/hooks';
import { Health, Solid } from '../../../components/index.js';
import { Terrain } from '../../../components/maps.js';
import { type Prefab, partOf } from '../../../engine/ecs/prefab.js';
import type { Rules } from '../../../game/rules.js';
import { lookOfType } from '../../../game/scene/looks.js';
import type { Look } from '../../../game/scene/scene.js';
import { currentArt } from '../art/art.js';
import { Icon } from '../play/icon.js';
import type { Launcher } from './launcher.js';
import { SavedGames } from './saved-games.js';
import { StartForm } from './start-form.js';

const MOST_IN_FRIEZE = 7;
const WIDEST_PIXEL_ART = 400;

/** The game's name, the games to go on with, and the way to a new one. */
export function TitleScreen({ launcher }: { readonly launcher: Launcher }) {
  const { definition, menu } = launcher;
  const unfinished = launcher.saves.autosaves.list();
  const picture = currentArt().titlePicture;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => root.current!.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }),
    [],
  );
  return (
    <div ref={root} class="title-screen">
      {!picture && (
        <div class="frieze">
          {castOf(launcher.proposal.rules).map((look) => (
            <Icon key={look.type} look={look} />
          ))}
        </div>
      )}
      <h2 class="game-name">
        {picture ? <TitlePicture picture={picture} title={definition.title} /> : definition.title}
      </h2>
      <SavedGames launcher={launcher} unfinished={unfinished} />
      {menu?.intro.map((paragraph) => (
        <p key={paragraph} class="intro">
          {paragraph}
        </p>
      ))}
      <StartForm
        menu={menu}
        earlier={launcher.picks}
        isPrimary={unfinished.length === 0}
        start={(picks) => launcher.start(picks)}
      />
    </div>
  );
}

/** A small picture is pixel art, and is enlarged without blur. */
function TitlePicture({ picture, title }: { readonly picture: HTMLImageElement; readonly title: string }) {
  const isSmall = picture.width <= WIDEST_PIXEL_ART;
  return <img class={`title-picture ${isSmall ? 'is-pixel-art' : ''}`} src={picture.src} alt={title} />;
}

/** Some of the game's pictures, its creatures before its things. Terrain would be mere squares. */
function castOf({ prefabs }: Rules): Look[] {
  const rank = (prefab: Prefab) => (partOf(prefab, Health) ? 0 : partOf(prefab, Solid) ? 1 : 2);
  const types = [...prefabs.values()].filter((prefab) => !partOf(prefab, Terrain));
  const looks = types.sort((a, b) => rank(a) - rank(b)).map(lookOfType);
  const art = currentArt();
  const drawn = looks.filter((look) => art.spriteOf(look));
  // Icons beside an author's own sprites would look like another game's.
  const shown = drawn.length > 0 ? drawn : looks.filter(({ icon }) => icon);
  const distinct = new Map(shown.map((look) => [art.spriteOf(look) ?? look.icon, look]));
  return [...distinct.values()].slice(0, MOST_IN_FRIEZE);
}
