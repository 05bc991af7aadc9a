import { type Point, ringDistance } from '../../engine/grid/geometry.js';
import type { GameDefinition } from '../../game/definition.js';
import type { EventOf, Game } from '../../game/game.js';
import { sceneOf, sceneSink } from '../../game/scene/render.js';
import type { Cue, LogLine, Panel, Scene } from '../../game/scene/scene.js';
import { SessionCommands } from '../../session/commands.js';
import type { Session } from '../../session/session.js';
import type { Storage } from '../../session/storage.js';
import { ARROWS } from '../widgets.js';
import { Clock } from './clock.js';
import { Controls } from './controls.js';
import { Journey } from './journey.js';
import { helpPanel, type ShellAction, type ShellIntent, shellActions } from './shell-actions.js';

/** What `Play` asks of the terminal or the page that shows it. */
export interface Display {
  /** Adds to the log. `isNewTurn` says that a command has just been given. */
  log(lines: readonly LogLine[], isNewTurn: boolean): void;
  /** A pop-up. The action of a row that is chosen goes to `perform`. */
  open(panel: Panel): void;
  /** Opens the command line. What is entered goes to `run`. */
  type(text: string): void;
  write(name: string, text: string): void;
  newGame(): void;
  quit(): void;
}

const TRAVEL_STEP_MS = 60;
/** Commands that the shell answers itself, in any game. */
const SHELL_WORDS = { help: 'help', new: 'new', quit: 'quit' } as const;

/** A game being played by keys, a pointer and typed commands. It draws nothing: a display shows `scene`. */
export class Play<G extends Game = Game> {
  /** Why the last thing asked for was not done. */
  complaint = '';
  /** Counts the changes of the game. When it has grown, the scene's cues are new. */
  revision = 0;
  readonly commands: SessionCommands<G>;
  readonly clock: Clock<G> | undefined;
  private current: Scene;
  private readonly controls: Controls<G>;
  private journey: Journey | undefined;
  /** How many steps each undo takes back: a journey's all at once. */
  private undoGroups: number[] = [];

  constructor(
    readonly definition: GameDefinition<G>,
    readonly session: Session<G>,
    saves: Storage | undefined,
    private readonly display: Display,
  ) {
    const { realTime } = definition;
    this.commands = new SessionCommands(definition, session, saves);
    this.clock = realTime && new Clock(realTime, session.setup.rules);
    this.controls = new Controls(definition, session);
    const opening = session.game.openingEvents as readonly EventOf<G>[];
    this.current = sceneOf(definition, session, this.controls.focus, opening);
    display.log(this.current.log, true);
    this.stopPointing();
  }

  get scene(): Scene {
    return this.clock?.held ?? this.current;
  }

  /** The game's actions, and then the shell's. */
  get actions(): ShellAction[] {
    const { actions, ending } = this.current;
    const circumstances = {
      isPlaying: !ending,
      isRealTime: this.clock !== undefined,
      alwaysPoints: this.alwaysPoints,
      hasCommand: (name: string) => this.commands.has(name),
    };
    return [...actions, ...shellActions(actions, circumstances)];
  }

  /** While this is set, `tick` is to be called at a fixed step of so many milliseconds. */
  get tickMs(): number | undefined {
    const { clock } = this;
    if (this.journey) return TRAVEL_STEP_MS;
    return clock && !clock.isPaused && (clock.held || !this.current.ending) ? clock.tickMs : undefined;
  }

  /** The arrows always move the cursor, since the game has no use for them. */
  get alwaysPoints(): boolean {
    return (
      !this.clock && !this.current.ending && !this.current.actions.some(({ keys }) => keys?.includes('up'))
    );
  }

  /** The arrows move the cursor now. A cursor that a mouse has set leaves them to the game. */
  isPointing = false;

  tick(): void {
    if (this.journey) this.takeLeg(this.journey);
    else {
      const command = this.clock?.tick(this.session.game);
      if (command !== undefined && this.step(command)) this.undoGroups = [];
    }
  }

  /** Whether the key meant anything. Any key stops a journey, and does nothing else. */
  press(key: string): boolean {
    this.complaint = '';
    if (this.journey) return this.endJourney('');
    if (this.isPointing && this.pressWhilePointing(key)) return true;
    const bound = (wanted: string) => this.actions.find(({ keys }) => keys?.includes(wanted));
    const action = bound(key) ?? bound(key.toLowerCase());
    if (action) this.perform(action);
    else if (this.clock?.isPaused && key === 'enter') this.clock.isPaused = false;
    else return false;
    return true;
  }

  /** For a pointer that hovers over a cell, or has left the board. */
  point(cell: Point | undefined): void {
    if (!cell && this.isPointing) return;
    this.controls.point(cell, this.current);
    this.refresh();
  }

  /** For a click. */
  activate(cell: Point): void {
    if (this.journey) this.endJourney('');
    this.point(cell);
    if (this.current.aim) this.perform(this.current.aim);
  }

  perform({ intent, warning, label }: ShellAction): void {
    this.complaint = '';
    if (this.journey) this.endJourney('');
    if (!intent) this.complaint = warning ?? label;
    else if (intent.kind === 'command' && this.isTickCommand(intent.command))
      this.clock?.queue(intent.command);
    else this.carryOut(intent);
  }

  /** Carries out a line, typed or made by a key. */
  run(line: string): void {
    this.complaint = '';
    const word = line.trim().toLowerCase();
    if (word === '') return;
    if (Object.hasOwn(SHELL_WORDS, word) && !this.session.setup.rules.commands.has(word)) {
      this.carryOut({ kind: SHELL_WORDS[word as keyof typeof SHELL_WORDS] });
      return;
    }
    const reply = this.commands.answer(line);
    if (reply?.outcome === 'failed') this.complaint = reply.message;
    else if (reply)
      this.display.log([{ text: reply.message, tone: reply.key === 'hint' ? 'heading' : 'dim' }], true);
    if (reply?.outcome === 'replaced') this.showReplaced(word === 'undo');
    const command = reply ? reply.isOrder && reply.command : line;
    if (command && this.step(command)) this.undoGroups.push(1);
  }

  completions(typed: readonly string[]): string[] {
    const words = [
      ...this.commands.completions(typed),
      ...(typed.length === 0 ? Object.keys(SHELL_WORDS) : []),
    ];
    return [...new Set(words)].sort();
  }

  pause(): void {
    if (this.clock) this.clock.isPaused = true;
  }

  private isTickCommand(command: string): boolean {
    const isOwn = this.current.actions.some(
      ({ intent }) => intent?.kind === 'command' && intent.command === command,
    );
    return this.clock !== undefined && isOwn;
  }

  private carryOut(intent: ShellIntent): void {
    const { controls, display, clock } = this;
    if (clock) clock.isPaused = intent.kind !== 'pause' || !clock.isPaused;
    switch (intent.kind) {
      case 'command':
        return this.run(intent.command);
      case 'travel':
        this.journey = new Journey(intent.legs, this.current);
        this.undoGroups.push(0);
        return this.takeLeg(this.journey);
      case 'open':
        return display.open(intent.panel);
      case 'help':
        return display.open(helpPanel(this.actions, this.commands.help, !clock));
      case 'type':
        return display.type(intent.text);
      case 'write':
        return display.write(intent.name, intent.text);
      case 'new':
        return display.newGame();
      case 'quit':
        return display.quit();
      case 'select':
        controls.select(intent.actor);
        break;
      case 'point':
        controls.point(intent.at, this.current);
        break;
      case 'aim':
        controls.aim(intent.mode === controls.focus.mode ? '' : intent.mode);
        this.refresh();
        if (!this.isPointing) this.startPointing();
        break;
      case 'look':
        this.startPointing();
        break;
      case 'next':
        controls.pointAtNextTarget(this.current);
        break;
    }
    this.refresh();
  }

  private pressWhilePointing(key: string): boolean {
    const { aim, actions } = this.current;
    const way =
      ARROWS.get(key) ??
      (this.alwaysPoints ? undefined : actions.find(({ keys }) => keys?.includes(key))?.way);
    if (way) this.controls.nudge(way, this.current);
    else if (key === 'escape') this.stopPointing();
    else if (key === 'enter' || key === ' ') {
      if (aim) this.perform(aim);
      return true;
    } else if (!this.alwaysPoints && ['tab', 'n', 'x'].includes(key))
      this.controls.pointAtNextTarget(this.current);
    else return false;
    this.refresh();
    return true;
  }

  private startPointing(): void {
    this.isPointing = true;
    this.controls.point(undefined, this.current);
    this.controls.pointAtNextTarget(this.current);
  }

  private stopPointing(): void {
    this.isPointing = this.alwaysPoints;
    this.controls.reset(this.isPointing ? this.controls.actorPlace : undefined);
    this.refresh();
  }

  private takeLeg(journey: Journey): void {
    if (!this.step(journey.nextCommand())) {
      this.endJourney('');
      return;
    }
    this.undoGroups.push((this.undoGroups.pop() ?? 0) + 1);
    const reason = journey.isComplete ? '' : journey.interruption(this.current);
    if (reason !== undefined) this.endJourney(reason);
  }

  private endJourney(reason: string): true {
    this.journey = undefined;
    if (this.undoGroups.at(-1) === 0) this.undoGroups.pop();
    if (reason) this.display.log([{ text: `You stop: ${reason}.`, tone: 'warning' }], false);
    this.refresh();
    return true;
  }

  /** Whether the game has changed. */
  private step(command: string): boolean {
    const { controls, clock } = this;
    const lines: LogLine[] = [];
    const cues: Cue[] = [];
    const before = { place: controls.actorPlace, title: this.current.board.title };
    const collect = (scene: Scene) => {
      lines.push(...scene.log);
      cues.push(...scene.cues);
      if (scene.hold) clock?.hold(scene);
    };
    // Render's scenes need no aim, since the cursor may yet move.
    const focus = () => ({ ...controls.focus, cursor: undefined });
    const { acted, error } = this.session.step(
      command,
      sceneSink(this.definition, this.session, focus, collect),
    );
    if (error) this.complaint = error.message;
    if (lines.length > 0) this.display.log(lines, (this.journey?.progress ?? 1) === 1);
    if (!acted) return false;
    this.catchUp(before.place, cues);
    return true;
  }

  /** After a step. A cursor is of no use in another room, or once the arrows should move the player again. */
  private catchUp(placeBefore: Point | undefined, cues: readonly Cue[]): void {
    const place = this.controls.actorPlace;
    const hasLeapt = !place || !placeBefore || ringDistance(place, placeBefore) > 1;
    this.revision++;
    this.controls.catchUp();
    this.refresh(cues);
    if (this.isPointing !== this.alwaysPoints || hasLeapt) this.stopPointing();
  }

  private showReplaced(wasUndo: boolean): void {
    const further = wasUndo ? (this.undoGroups.pop() ?? 1) - 1 : 0;
    for (let count = 0; count < further; count++) this.session.undo();
    if (!wasUndo) this.undoGroups = [];
    this.clock?.hold(undefined);
    this.revision++;
    this.refresh([]);
    this.stopPointing();
  }

  private refresh(cues = this.current.cues): void {
    const { focus } = this.controls;
    // On a journey the view follows the traveller, not the cursor at its goal.
    const scene = sceneOf(
      this.definition,
      this.session,
      this.journey ? { ...focus, cursor: undefined } : focus,
    );
    this.current = { ...scene, cues };
  }
}
