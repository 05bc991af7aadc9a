import { useEffect, useRef } from 'preact/hooks';
import type { EndingScreen } from '../../../game/scene/scene.js';
import { keyHintsOf } from '../../../ui/play/shell-actions.js';
import type { Controller } from './controller.js';
import { isTextBox } from './keys.js';
import { Rows } from './panels.js';

/** The ending's main button takes the keys once they have been at rest this long, so that haste starts nothing. */
const ENDING_DELAY_MS = 700;

/** The main button of an ending, in a game with levels in a row. */
const ONWARD = {
  next: { label: 'Next level', command: 'next' },
  restart: { label: 'Try again', command: 'restart' },
};

/** What lies over the board: the ending, a held scene's banner, or the card of a paused game. */
export function Banners({ controller }: { readonly controller: Controller }) {
  const { scene, clock } = controller.play;
  if (scene.hold?.banner && !clock?.isPaused) return <p class="banner">{scene.hold.banner}</p>;
  if (scene.ending && !clock?.held) return <EndingCard ending={scene.ending} controller={controller} />;
  return clock?.isPaused ? <Pause controller={controller} /> : null;
}

function Pause({ controller }: { readonly controller: Controller }) {
  const { play } = controller;
  const hasBegun = play.clock?.hasStarted;
  const hints = keyHintsOf(play.scene.actions.filter(({ isProminent, way }) => isProminent || way));
  const { bounds, centre } = play.scene.board;
  // The card keeps clear of the player.
  const edge = centre.y < bounds.top + bounds.height / 2 ? 'bottom' : 'top';
  return (
    <section class={`card pause at-${edge}`} aria-label="Pause">
      <h2>{hasBegun ? 'Paused' : 'Ready?'}</h2>
      <p class="hints">
        {hints.map(({ keys, label }) => (
          <span key={label}>
            <span class="key">{keys}</span> {label}
          </span>
        ))}
      </p>
      <button
        type="button"
        class="primary"
        onClick={() => controller.act(() => play.perform({ label: 'go on', intent: { kind: 'pause' } }))}
      >
        {hasBegun ? 'Go on' : 'Start'}
      </button>
    </section>
  );
}

function EndingCard({
  ending,
  controller,
}: {
  readonly ending: EndingScreen;
  readonly controller: Controller;
}) {
  const card = useRef<HTMLElement>(null);
  const { playAgain, leave } = controller.host;
  const { hasNextLevel, session, clock } = controller.play;
  const canRetry = ending.status !== 'won' && !clock && session.commands.answers('restart');
  const onward = hasNextLevel ? ONWARD.next : canRetry ? ONWARD.restart : undefined;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const offer = () => {
      removeEventListener('keydown', wait);
      if (!isTextBox(document.activeElement)) card.current?.querySelector<HTMLElement>('.primary')?.focus();
    };
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(offer, ENDING_DELAY_MS);
    };
    wait();
    addEventListener('keydown', wait);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', wait);
    };
  }, []);
  return (
    <section ref={card} class={`card ending is-${ending.status}`} aria-label="Ending">
      <h2>{ending.title}</h2>
      <Rows rows={ending.rows} perform={(action) => controller.act((play) => play.perform(action))} />
      <div class="buttons">
        {onward && (
          <button
            type="button"
            class="primary"
            onClick={() => controller.act((play) => play.run(onward.command))}
          >
            {onward.label}
          </button>
        )}
        {playAgain && !canRetry && (
          <button type="button" class={onward ? undefined : 'primary'} onClick={playAgain}>
            Play again
          </button>
        )}
        {leave && (
          <button type="button" onClick={leave}>
            {session.attempt ? 'Choose a level' : 'Back to the title'}
          </button>
        )}
      </div>
    </section>
  );
}
