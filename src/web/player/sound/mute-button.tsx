import { useLayoutEffect, useReducer } from 'preact/hooks';
import { speaker } from './speaker.js';

const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';
const WAVES = 'M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12';
const CROSS = 'm16 9 6 6m0-6-6 6';

/** A game with no sounds has no such button. */
export function MuteButton() {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => speaker.subscribe(() => redraw(undefined)), []);
  if (!speaker.hasSounds) return null;
  const { isMuted } = speaker;
  return (
    <button
      type="button"
      class="quiet mute"
      aria-label="Mute"
      aria-pressed={isMuted}
      title={isMuted ? 'Turn the sound on' : 'Turn the sound off'}
      onClick={() => speaker.toggleMute()}
    >
      <svg
        viewBox="0 0 24 24"
        width="20"
        height="20"
        aria-hidden="true"
        stroke="currentColor"
        stroke-linecap="round"
        stroke-linejoin="round"
        stroke-width="1.8"
      >
        <path d={SPEAKER} fill="currentColor" />
        <path d={isMuted ? CROSS : WAVES} fill="none" />
      </svg>
    </button>
  );
}
