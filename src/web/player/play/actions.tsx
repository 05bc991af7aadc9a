import { type Point, samePoint } from '../../../engine/grid/geometry.js';
import type { Action, Row } from '../../../game/scene/scene.js';
import { capitalised } from '../../../text/words.js';
import type { ShellAction } from '../../../ui/play/shell-actions.js';
import type { Controller } from './controller.js';
import { Icon } from './icon.js';
import { Key } from './panels.js';

/** The page has places of its own for these, or a pointer has no need of them. */
const WITHOUT_BUTTON = ['quit', 'new', 'look', 'nextLevel'];

/** What a click at the cursor would do, or why the last thing was not done. */
export function Prompt({ controller }: { readonly controller: Controller }) {
  const { refusal, scene, isSearching } = controller.play;
  const { aim } = scene;
  return (
    <div class="prompt">
      <p class="tone-bad" role="alert">
        {refusal === aim?.warning || refusal === aim?.label ? '' : capitalised(refusal)}
      </p>
      {isSearching && <p role="status">Searching for a win…</p>}
      {!isSearching && aim && (
        <p role="status">
          <strong class={aim.intent ? undefined : 'tone-dim'}>{capitalised(aim.label)}</strong>
          {aim.preview && <span>{aim.preview}</span>}
          {aim.warning && <span class="tone-warning">{aim.warning}</span>}
        </p>
      )}
    </div>
  );
}

/** A pad for the actions that lead a way, buttons for the prominent ones, and a menu of the rest. */
export function ActionBar({ controller }: { readonly controller: Controller }) {
  const { play } = controller;
  const offered = play.actions.filter(({ intent }) => !WITHOUT_BUTTON.includes(intent?.kind ?? ''));
  const onPad = padOf(offered);
  const buttons = offered.filter((action) => action.isProminent && !onPad.includes(action));
  // A click on the cell does what a step there would.
  const others = offered.filter(({ way, isProminent }) => !way && !isProminent);
  const perform = (action: ShellAction) => controller.act(() => play.perform(action));
  // A menu's rows come back to `perform`, which takes the shell's intents too.
  const rowOf = (action: ShellAction): Row => ({
    text: capitalised(action.label),
    look: action.look,
    note: action.warning ?? action.preview,
    action: action as Action,
  });
  const more: ShellAction = {
    label: 'More',
    intent: { kind: 'open', panel: { title: 'More', rows: others.map(rowOf) } },
  };

  return (
    <div class="actions">
      {onPad.length > 0 && (
        <div class="pad">
          {onPad.map((action) => (
            <PadButton
              key={`${action.way!.x} ${action.way!.y}`}
              action={action}
              perform={() => perform(action)}
            />
          ))}
        </div>
      )}
      <div class="buttons">
        {[...buttons, ...(others.length > 0 ? [more] : [])].map((action) => (
          <button
            key={action.label}
            type="button"
            title={action.warning ?? action.preview}
            aria-disabled={!action.intent || undefined}
            onClick={() => perform(action)}
          >
            {action.look && <Icon look={action.look} />}
            {capitalised(action.label)}
            {action.keys?.[0] && <Key name={action.keys[0]} />}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The first action for each way, from left to right. A game that makes none of them prominent has no pad. */
function padOf(actions: readonly ShellAction[]): ShellAction[] {
  const leading = actions.filter(({ way }) => way);
  if (!leading.some(({ isProminent }) => isProminent)) return [];
  return leading
    .filter((action) => leading.find(({ way }) => samePoint(way!, action.way!)) === action)
    .sort((a, b) => a.way!.x - b.way!.x || a.way!.y - b.way!.y);
}

/** It acts as a finger lands, since a game in real time cannot wait for the finger to lift. */
function PadButton({ action, perform }: { readonly action: ShellAction; perform(): void }) {
  const way: Point = action.way!;
  const degrees = (Math.atan2(way.y, way.x) * 180) / Math.PI;
  return (
    <button
      type="button"
      aria-label={capitalised(action.label)}
      title={capitalised(action.label)}
      style={{ gridColumn: `${2 + Math.sign(way.x)}`, gridRow: `${2 + Math.sign(way.y)}` }}
      onPointerDown={({ button }) => button === 0 && perform()}
      onClick={({ detail }) => detail === 0 && perform()}
    >
      <svg viewBox="-8 -8 16 16" aria-hidden="true">
        {way.x === 0 && way.y === 0 ? (
          <path d="M-3-3H3V3H-3Z" fill="currentColor" />
        ) : (
          <path d="M-5 0H5M1-4 5 0 1 4" transform={`rotate(${degrees})`} />
        )}
      </svg>
    </button>
  );
}
