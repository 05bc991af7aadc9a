import { type Point, samePoint } from '../../../engine/grid/geometry.js';
import type { Action, Row, Scene } from '../../../game/scene/scene.js';
import { capitalised } from '../../../text/words.js';
import type { ShellAction } from '../../../ui/play/shell-actions.js';
import type { Controller } from './controller.js';
import { Icon } from './icon.js';
import { Key } from './panels.js';

/** These intents get no button, because the page offers them elsewhere or a pointer does not need them. */
const WITHOUT_BUTTON = ['quit', 'new', 'look', 'nextLevel'];

/** How many buttons a phone has room for, with "More" among them. */
const PHONE_BUTTONS = { besidePad: 9, inRow: 6 };
const PAD_ROWS = 3;

interface ActionBarProps {
  readonly controller: Controller;
  readonly isOnPhone: boolean;
}

/** A pad for the actions that lead a way, buttons for the prominent ones, and a menu of the rest. */
export function ActionBar({ controller, isOnPhone }: ActionBarProps) {
  const { play } = controller;
  const offered = play.actions.filter(({ intent }) => !WITHOUT_BUTTON.includes(intent?.kind ?? ''));
  const onPad = padOf(offered);
  const prominent = offered.filter((action) => action.isProminent && !onPad.includes(action));
  const room = onPad.length > 0 ? PHONE_BUTTONS.besidePad : PHONE_BUTTONS.inRow;
  const buttons = isOnPhone ? mainActions(prominent, room - 1, play.scene) : prominent;
  // A click on the cell does what a step there would.
  const others = offered.filter((action) => !action.way && !buttons.includes(action));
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
  const shown = others.length > 0 ? [...buttons, more] : buttons;

  return (
    <div class="actions">
      {onPad.length > 0 && (
        <div class="pad">
          {onPad.map((action) => (
            <PadButton
              key={`${action.way!.x} ${action.way!.y}`}
              action={action}
              perform={() => controller.steer(action)}
            />
          ))}
        </div>
      )}
      <div
        class="buttons"
        style={{ '--columns': onPad.length > 0 ? Math.ceil(shown.length / PAD_ROWS) : shown.length }}
      >
        {shown.map((action) => (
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

/** The prominent actions that fit on a phone. Undo always stays, and the help never does. */
function mainActions(prominent: readonly ShellAction[], room: number, { panels }: Scene): ShellAction[] {
  // The vitals choose a hero with one tap.
  const vitalsChoose = panels[0]?.rows.some(({ action }) => action?.intent?.kind === 'select');
  const needless = vitalsChoose ? ['help', 'select'] : ['help'];
  const undo = prominent.find(({ intent }) => intent?.kind === 'command' && intent.command === 'undo');
  const rest = prominent.filter((action) => action !== undo && !needless.includes(action.intent?.kind ?? ''));
  return undo ? [...rest.slice(0, room - 1), undo] : rest.slice(0, room);
}

/** The first action for each way, from left to right. A game that makes none of them prominent has no pad. */
function padOf(actions: readonly ShellAction[]): ShellAction[] {
  const leading = actions.filter(({ way }) => way);
  if (!leading.some(({ isProminent }) => isProminent)) return [];
  return leading
    .filter((action) => leading.find(({ way }) => samePoint(way!, action.way!)) === action)
    .sort((a, b) => a.way!.x - b.way!.x || a.way!.y - b.way!.y);
}

/** The button acts as a finger lands, since a game in real time cannot wait for the finger to lift. */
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
