import { useLayoutEffect, useRef } from 'preact/hooks';
import { Health, Solid } from '../../../components/index.js';
import { type Prefab, partOf } from '../../../engine/ecs/prefab.js';
import type { Rules } from '../../../game/rules.js';
import { lookOfType } from '../../../game/scene/board.js';
import type { Look } from '../../../game/scene/scene.js';
import { Icon } from '../play/icon.js';
import type { Unfinished } from './autosave.js';
import type { Launcher } from './launcher.js';
import { StartForm } from './start-form.js';

const MOST_IN_FRIEZE = 7;

/** The game's name, the games to go on with, and the way to a new one. */
export function TitleScreen({ launcher }: { readonly launcher: Launcher }) {
  const { definition, menu, unfinished } = launcher;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => root.current!.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }),
    [],
  );
  return (
    <div ref={root} class="title-screen">
      <div class="frieze">
        {castOf(launcher.proposal.rules).map((look) => (
          <Icon key={look.icon} look={look} />
        ))}
      </div>
      <h2 class="game-name">{definition.title}</h2>
      {unfinished.length > 0 && (
        <section class="unfinished" aria-label="Games in progress">
          <h3>{unfinished.length > 1 ? 'You have games in progress' : 'You have a game in progress'}</h3>
          {unfinished.map((game, index) => (
            <Offer key={game.slot} game={game} launcher={launcher} isLatest={index === 0} />
          ))}
        </section>
      )}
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

interface OfferProps {
  readonly game: Unfinished;
  readonly launcher: Launcher;
  readonly isLatest: boolean;
}

function Offer({ game, launcher, isLatest }: OfferProps) {
  const savedAt = new Date(game.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const discard = () => confirm(`Discard this game for good?\n${game.summary}`) && launcher.discard(game);
  return (
    <div class="offer">
      <p>
        <strong>{game.summary}</strong>
        <span class="tone-dim">{`Saved ${savedAt}`}</span>
        {game.edition !== launcher.data.edition && (
          <span class="tone-warning">
            It was begun with other levels, mods or options than this page has.
          </span>
        )}
      </p>
      <button type="button" class={isLatest ? 'primary' : undefined} onClick={() => launcher.resume(game)}>
        Go on
      </button>
      <button type="button" class="quiet" onClick={discard}>
        Discard
      </button>
    </div>
  );
}

/** Some of the game's pictures, its creatures before its things. */
function castOf({ prefabs }: Rules): Look[] {
  const rank = (prefab: Prefab) => (partOf(prefab, Health) ? 0 : partOf(prefab, Solid) ? 1 : 2);
  const looks = [...prefabs.values()].sort((a, b) => rank(a) - rank(b)).map(lookOfType);
  const byIcon = new Map(looks.filter(({ icon }) => icon).map((look) => [look.icon, look]));
  return [...byIcon.values()].slice(0, MOST_IN_FRIEZE);
}
