import { useState } from 'preact/hooks';
import { type Point, samePoint } from '../../../engine/grid/geometry.js';
import type { Picks } from '../../../ui/shell/answers.js';
import { currentArt } from '../../player/art/art.js';
import { themeStyleOf } from '../../player/art/theme-style.js';
import { StartForm } from '../../player/page/start-form.js';
import { Dialog } from '../../player/play/dialog.js';
import { Player } from '../../player/play/player.js';
import { MuteButton } from '../../player/sound/mute-button.js';
import { NumberBox } from '../controls.js';
import type { WorkbenchState } from '../workbench-state.js';
import type { RunningGame } from './playtest.js';

const LARGEST_SEED = 2 ** 32 - 1;

export interface ToolProps {
  readonly workbench: WorkbenchState;
  readonly running: RunningGame;
}

export function PlayPane({ workbench, running: { controller } }: ToolProps) {
  const theme = themeStyleOf(currentArt().presentation.theme);
  const inspect = (cell: Point, { altKey, shiftKey }: PointerEvent) => {
    const figure = controller.play.scene.board.figures.findLast(({ at }) => samePoint(at, cell));
    if (altKey || shiftKey) workbench.show({ tool: 'inspect', entity: figure?.entity, step: undefined });
    return altKey || shiftKey;
  };
  return (
    <div class={`tool ${theme.classes.join(' ')}`} style={theme.variables}>
      <Player controller={controller} onCell={inspect} />
    </div>
  );
}

/** The seed and the answers to the start menu, for playing, inspecting and simulating. */
export function StartControls({ workbench, running: { menu, picks } }: ToolProps) {
  const { playtest } = workbench;
  const [isAsking, setIsAsking] = useState(false);
  const choose = (chosen: Picks) => {
    playtest.restart({ picks: chosen, commands: [] });
    setIsAsking(false);
  };
  return (
    <>
      <NumberBox
        label="Seed"
        value={playtest.progress.seed}
        min={0}
        max={LARGEST_SEED}
        set={(seed) => workbench.attempt(() => playtest.restart({ seed }))}
      />
      {menu && (
        <button type="button" onClick={() => setIsAsking(true)}>
          Set-up
        </button>
      )}
      <button type="button" onClick={() => workbench.attempt(() => playtest.restart({ commands: [] }))}>
        Start over
      </button>
      <MuteButton />
      {isAsking && (
        <Dialog title="Set-up" close={() => setIsAsking(false)}>
          <StartForm menu={menu} earlier={picks} isPrimary start={choose} />
        </Dialog>
      )}
    </>
  );
}

/** Says whether the running game matches the text and has played all the commands. */
export function PlayStatus({ workbench, running: { controller } }: ToolProps) {
  const { progress, starts } = workbench.playtest;
  const { commands } = progress;
  const applied = controller.commands.length;
  const cutOff = `Command ${applied + 1} of ${commands.length}, "${commands[applied]}", no longer applies. The game stops before it.`;
  const [tone, text] = !workbench.isCurrent
    ? ['bad', 'The text has errors, so this is the last game that worked.']
    : applied < commands.length
      ? ['warning', cutOff]
      : ['dim', 'Each change restarts the game and plays your commands again. Shift-click inspects.'];
  return (
    <p class={`play-status tone-${tone}`} role="status" data-starts={starts}>
      {text}
    </p>
  );
}
