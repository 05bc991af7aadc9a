import type { Action, Panel } from '../../../game/scene/scene.js';
import { capitalised } from '../../../text/words.js';
import { gaugeText } from '../../../ui/row-value.js';
import type { Controller } from './controller.js';

interface PromptProps {
  readonly controller: Controller;
  /** A phone shows no card beside the board, and its buttons stand in for Enter. */
  readonly isOnPhone: boolean;
}

/** What a click at the cursor would do, and why the last thing was not done. */
export function Prompt({ controller, isOnPhone }: PromptProps) {
  const { play } = controller;
  const { refusal, isSearching, isTravelling, aimed } = play;
  const { aim, examined } = play.scene;
  const isSaidByAim = refusal === aim?.warning || refusal === aim?.label;
  return (
    <div class="prompt">
      <div class="prompt-text">
        <p class="tone-bad" role="alert">
          {isSaidByAim ? '' : capitalised(refusal)}
        </p>
        <p role="status">
          {isSearching && <span>Searching for a win…</span>}
          {aim && <AimText aim={aim} isRefused={isSaidByAim} />}
          {isOnPhone && !aim && !isSearching && examined[0] && <CardText card={examined[0]} />}
          {aimed && !aim && <span>{`${capitalised(aimed)}: point at a target.`}</span>}
        </p>
      </div>
      {isOnPhone && aim?.intent && !isTravelling && (
        <button type="button" class="primary" onClick={() => controller.act(() => play.perform(aim))}>
          Do it
        </button>
      )}
      {aimed !== undefined && (
        <button type="button" onClick={() => controller.act(() => play.cancel())}>
          Cancel
        </button>
      )}
    </div>
  );
}

function AimText({ aim, isRefused }: { readonly aim: Action; readonly isRefused: boolean }) {
  const { label, intent, preview, warning, hits } = aim;
  const labelTone = intent ? undefined : isRefused && !warning ? 'tone-bad' : 'tone-dim';
  const warningTone = isRefused ? 'tone-bad' : hits && intent ? 'is-friendly-fire' : 'tone-warning';
  return (
    <>
      <strong class={labelTone}>{capitalised(label)}</strong>
      {preview && <span>{preview}</span>}
      {warning && <span class={warningTone}>{warning}</span>}
    </>
  );
}

function CardText({ card: { title, rows } }: { readonly card: Panel }) {
  const [row] = rows;
  return (
    <>
      <strong>{title}</strong>
      {row && <span>{row.bar ? `${row.text} ${gaugeText(row.bar)}` : row.text}</span>}
    </>
  );
}
