import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Slot } from '../../../session/autosave/slots.js';
import type { Launcher } from './launcher.js';
import { displayStateOf } from './page-saves.js';
import { storageNote } from './storage.js';

interface SavedGamesProps {
  readonly launcher: Launcher;
  readonly unfinished: readonly Slot[];
}

/** The title screen's lists of games in progress and of named saves. */
export function SavedGames({ launcher, unfinished }: SavedGamesProps) {
  const named = launcher.saves.listNamed();
  const note = storageNote();
  const heading = unfinished.length > 1 ? 'You have games in progress' : 'You have a game in progress';
  return (
    <>
      {unfinished.length > 0 && (
        <section class="unfinished" aria-label="Games in progress">
          <h3>{heading}</h3>
          {unfinished.map((slot, index) => (
            <GameInProgress key={slot.name} slot={slot} launcher={launcher} isLatest={index === 0} />
          ))}
        </section>
      )}
      {named.length > 0 && (
        <section class="unfinished" aria-label="Saves">
          <h3>Your saves</h3>
          {named.map(({ name, canDiscard }) => (
            <Offer key={name} title={name} discard={canDiscard ? () => launcher.discard(name) : undefined}>
              <button type="button" onClick={() => launcher.load(name)}>
                Load
              </button>
            </Offer>
          ))}
        </section>
      )}
      {note && <p class="intro tone-dim">{note}</p>}
    </>
  );
}

interface GameInProgressProps {
  readonly slot: Slot;
  readonly launcher: Launcher;
  readonly isLatest: boolean;
}

function GameInProgress({ slot, launcher, isLatest }: GameInProgressProps) {
  const savedAt = new Date(slot.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const isOtherEdition = displayStateOf(slot)?.edition !== launcher.data.edition;
  return (
    <Offer
      title={slot.summary}
      note={`Saved ${savedAt}`}
      warning={isOtherEdition ? 'It was begun with other levels, mods or options than this page has.' : ''}
      discard={() => launcher.discard(slot.name)}
    >
      <button type="button" class={isLatest ? 'primary' : undefined} onClick={() => launcher.resume(slot)}>
        Go on
      </button>
    </Offer>
  );
}

interface OfferProps {
  readonly title: string;
  readonly note?: string;
  readonly warning?: string;
  readonly discard: (() => void) | undefined;
  /** The button that opens the game. */
  readonly children: ComponentChildren;
}

/** The question before a discard is part of the page, since a sandboxed frame may not call `confirm`. */
function Offer({ title, note, warning, discard, children }: OfferProps) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <div class="offer">
      <p>
        <strong>{title}</strong>
        {note && <span class="tone-dim">{note}</span>}
        {warning && <span class="tone-warning">{warning}</span>}
      </p>
      {isAsking ? (
        <button type="button" onClick={discard}>
          Discard for good
        </button>
      ) : (
        children
      )}
      {discard && (
        <button type="button" class="quiet" onClick={() => setIsAsking(!isAsking)}>
          {isAsking ? 'Keep' : 'Discard'}
        </button>
      )}
    </div>
  );
}
