import { messageOf } from '../../../content/problems.js';
import type { Entity } from '../../../engine/ecs/entity.js';
import { type Point, samePoint } from '../../../engine/grid/geometry.js';
import { pointAction } from '../../../game/scene/parts.js';
import type { Panel, Row } from '../../../game/scene/scene.js';
import type { SoundCue } from '../../../game/scene/sound-cues.js';
import type { Session } from '../../../session/session.js';
import type { Display, PlayedLine } from '../../../ui/play/display.js';
import { FixedStep } from '../../../ui/play/fixed-step.js';
import { Play } from '../../../ui/play/play.js';
import type { ShellAction } from '../../../ui/play/shell-actions.js';
import { MUTE_KEYS, speaker } from '../sound/speaker.js';
import { followCommands } from './command-trail.js';

import { download } from './download.js';

import { type LogEntry, MOST_ENTRIES, withUndone } from './log-entries.js';

/** What the page around a player does for it. Whatever is left out is not offered. */
export interface PlayerHost {
  playAgain?(): void;
  /** Is given the error that a step has thrown. The player shows the error too. */
  onError?(error: unknown): void;
  /** Leaves the game for the choice of another. */
  leave?(): void;
  /** Starts the game that the words after a typed `new` ask for. Throws an `InputError`. */
  startNamed?(words: readonly string[]): void;
}

/** So many of the commands that `replay` is given are told in the log. */
const NARRATED_COMMANDS = 12;

const REAL_TIME_TOUCH_HELP: Row[] = [
  { text: 'move', value: 'the pad, or a swipe' },
  { text: 'look around a large map', value: 'drag' },
];
const TOUCH_HELP: Row[] = [
  { text: 'see what a cell holds, and what you can do there', value: 'tap' },
  { text: 'do it', value: 'tap again' },
  { text: 'look around a large map', value: 'drag' },
];

/** A session being played in a page: `Play`, and the state of the display around it. `Player` shows it. */
export class Controller implements Display {
  /** A browser keeps these for its windows and tabs, and for reloading. */
  readonly reservedKeys = ['ctrl-n', 'ctrl-q', 'ctrl-r', 'ctrl-t', 'ctrl-w'];
  readonly play: Play;
  entries: readonly LogEntry[] = [];
  /** Steps that had nothing to tell have followed the latest entry. */
  isLogStale = false;
  popUp: Panel | undefined;
  /** A new object whenever the command box is to take this text, and the focus. */
  draft: { readonly text: string } | undefined;
  /** The commands that lead to the present state from the start, or from the last load. */
  readonly commands: readonly string[];
  /** A mouse or a finger has put the cursor where it is, so the view must not run after it. */
  private isPointerCursor = false;
  /** Commands are being played again, as after an edit in the workbench, and make no sound. */
  private isReplaying = false;
  private turn = 0;
  private readonly listeners = new Set<() => void>();
  private readonly timer = new FixedStep(() => this.act((play) => play.tick()));

  constructor(
    session: Session,
    readonly host: PlayerHost = {},
  ) {
    this.commands = followCommands(session);
    session.listen(({ kind }) => {
      this.isLogStale = true;
      if (kind !== 'step' && kind !== 'undo') speaker.changeMusic();
    });
    this.play = new Play(session, this);
    speaker.changeMusic();
  }

  /** The cell to keep in view, if any. */
  get follows(): Point | undefined {
    const { figures, cursor, centre } = this.play.scene.board;
    if (cursor && this.play.isPointing && !this.isPointerCursor) return cursor;
    return figures.find(({ isActor }) => isActor)?.at ?? (cursor ? undefined : centre);
  }

  /** Calls `listener` after anything has changed. Gives the way to stop that. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** The way in for all input. A step that throws is taken back by the session, and its error shown. */
  act(input: (play: Play) => unknown): void {
    const { play } = this;
    try {
      input(play);
    } catch (error) {
      play.pause();
      if (play.isTravelling) play.press('escape');
      play.refusal = messageOf(error);
      this.host.onError?.(error);
    }
    this.timer.setStep(this.listeners.size > 0 ? play.tickMs : undefined);
    for (const listener of this.listeners) listener();
  }

  /** Whether the key meant anything. */
  press(key: string): boolean {
    let wasTaken = true;
    this.isPointerCursor = false;
    this.act((play) => {
      wasTaken = play.press(key);
    });
    return wasTaken;
  }

  /** The view has scrolled under a mouse that is at rest. A cursor that the keys have taken over stays theirs. */
  pointAgain(cell: Point | undefined): void {
    if (this.play.followsMouse) this.point(cell);
  }

  point(cell: Point | undefined): void {
    this.isPointerCursor = true;
    this.act((play) => play.point(cell));
  }

  /**
   * A click or a tap acts only on the cursor's cell, whose action is on show. Elsewhere it moves the cursor.
   * A finger cannot hover, so its first tap shows what the second will do.
   */
  pick(cell: Point, isTouch: boolean): void {
    const { aim, board } = this.play.scene;
    const isShown = board.cursor !== undefined && samePoint(board.cursor, cell);
    this.isPointerCursor = true;
    this.act((play) => {
      if (isShown && !isTouch) play.activate(cell);
      else if (isShown && aim) play.perform(aim);
      else if (isTouch) play.perform(pointAction('a cell', cell));
      else play.point(cell);
    });
  }

  /** For a button of the pad. */
  steer(action: ShellAction): void {
    this.isPointerCursor = false;
    this.act((play) => {
      // A cursor that a finger has left on the board would speak of a cell that the player has moved on from.
      play.point(undefined);
      play.steer(action);
    });
  }

  /** Carries out the game's commands for as long as they apply, and says how many did. */
  replay(commands: readonly string[]): number {
    const before = this.commands.length;
    const applied = () => this.commands.length - before;
    this.isReplaying = true;
    this.act((play) => {
      for (const [index, command] of commands.entries()) {
        // In real time a command is a tick's keys, which may be none, and no line that one could type.
        if (play.clock || index < commands.length - NARRATED_COMMANDS) play.session.step(command);
        else play.run(command);
        if (applied() === index) break;
      }
    });
    this.isReplaying = false;
    // The scene is built anew, since the last steps may have gone past `Play`.
    this.act((play) => play.point(play.scene.board.cursor));
    return applied();
  }

  /** The log for `restore`. The next `Play` counts its steps from 0. */
  get entriesToKeep(): LogEntry[] {
    const { steps } = this.play;
    return this.entries.map((entry) =>
      entry.step === undefined ? entry : { ...entry, step: entry.step - steps },
    );
  }

  /** Brings back the log and the chosen actor of an earlier visit. */
  restore(entries: readonly LogEntry[], actor: Entity | undefined): void {
    this.entries = entries;
    this.turn = entries.at(-1)?.turn ?? 0;
    if (actor !== undefined) this.play.perform({ label: 'select', intent: { kind: 'select', actor } });
  }

  closePopUp(): void {
    this.act(() => {
      this.popUp = undefined;
    });
  }

  log(lines: readonly PlayedLine[], isNewTurn: boolean): void {
    if (isNewTurn) this.turn++;
    if (lines.length > 0) this.isLogStale = false;
    const last = this.entries.at(-1)?.id ?? 0;
    const added = lines.map((line, index) => ({ ...line, id: last + index + 1, turn: this.turn }));
    this.entries = [...this.entries, ...added].slice(-MOST_ENTRIES);
  }

  markUndone(step: number): void {
    this.entries = withUndone(this.entries, step);
  }

  playSounds(cues: readonly SoundCue[]): void {
    if (!this.isReplaying) speaker.play(cues);
  }

  open(panel: Panel): void {
    this.popUp = panel;
  }

  type(text: string): void {
    this.draft = { text };
  }

  write(name: string, text: string): void {
    download(name, text);
  }

  newGame(words: readonly string[]): void {
    const { startNamed, leave, playAgain } = this.host;
    if (startNamed && words.length > 0) startNamed(words);
    else (leave ?? playAgain)?.();
  }

  get hasKeyboard(): boolean {
    return !matchMedia('(pointer: coarse)').matches;
  }

  helpRows(): Row[] {
    if (!this.hasKeyboard) return this.play.clock ? REAL_TIME_TOUCH_HELP : TOUCH_HELP;
    const muteKey = MUTE_KEYS.find((key) => !this.play.actions.some(({ keys }) => keys?.includes(key)));
    const pointing = [
      { text: 'see what a cell holds, and what a click would do', value: 'hover' },
      { text: 'do it', value: 'click' },
    ];
    return [
      ...(this.play.clock ? [] : pointing),
      { text: 'look around a large map', value: 'drag' },
      ...(speaker.hasSounds && muteKey ? [{ text: 'turn the sound off or on', value: muteKey }] : []),
      { text: 'scroll the log', value: 'PgUp, PgDn' },
      { text: 'move on from the board', value: 'Esc, then Tab' },
    ];
  }

  quit(): void {
    this.host.leave?.();
  }
}
