import type { Entity } from '../../engine/ecs/entity.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import type { Game, GameEvent } from '../../game/game.js';
import type { Panel, Scene } from '../../game/scene/scene.js';
import type { Session } from '../../session/session.js';
import { ARROWS } from '../widgets.js';
import { cardPanel } from './cards.js';
import { Clock } from './clock.js';
import type { Display } from './display.js';
import { Journey, type Route } from './journey.js';
import { KeyMeanings } from './key-meanings.js';
import { beginsLevel, LiveScene, type Shown } from './live-scene.js';
import { LogWriter } from './log-writer.js';
import { helpPanel, type ShellAction, type ShellIntent, shellActions } from './shell-actions.js';
import { Vocabulary } from './vocabulary.js';

const TRAVEL_STEP_MS = 60;
/** A search for a hint runs in slices of this length, with input and drawing in between. */
const SEARCH_SLICE_MS = 25;
const NEXT_TARGET_KEYS = ['tab', 'n', 'x'];

/** A game being played by keys, a pointer and typed commands. Play draws nothing: a display shows `scene`. */
export class Play<G extends Game = Game> {
  /** Why the player's last request was refused. */
  refusal = '';
  readonly clock: Clock<G> | undefined;
  private readonly words: Vocabulary<G>;
  private readonly live: LiveScene<G>;
  private readonly keyMeanings: KeyMeanings;
  private readonly writer: LogWriter<G>;
  private journey: Journey | undefined;
  /** The label of the action that was last aimed. */
  private aimedLabel = '';
  /** A line, such as `hint`, that is submitted once its search has ended. */
  private waitingLine: string | undefined;

  constructor(
    readonly session: Session<G>,
    private readonly display: Display,
  ) {
    const { realTime } = session.definition;
    this.words = new Vocabulary(session);
    this.clock = realTime && new Clock(realTime, session);
    this.live = new LiveScene(session, this.clock);
    this.keyMeanings = new KeyMeanings(display.reservedKeys ?? []);
    display.log(this.live.openingLog, true);
    this.writer = new LogWriter(session, display);
  }

  /** Counts the changes of the game. When the count has grown, the scene's cues are new. */
  get revision(): number {
    return this.live.revision;
  }

  /** The number of steps taken since this `Play` began, less the number undone. */
  get steps(): number {
    return this.writer.steps;
  }

  get scene(): Scene {
    return this.clock?.held ?? this.live.scene;
  }

  /** The game's actions, and then the shell's. */
  get actions(): ShellAction[] {
    const { actions, ending } = this.live.scene;
    const { definition, commands } = this.session;
    const state = {
      isPlaying: !ending,
      isRealTime: this.clock !== undefined,
      alwaysPoints: this.alwaysPoints,
      hasGoodHints: definition.bot !== undefined || definition.search !== undefined,
      hasNextLevel: this.hasNextLevel,
      canRestart: commands.answers('restart'),
      allowsKey: (key: string, label: string) => this.keyMeanings.allows(key, label, ending !== undefined),
      hasCommand: (name: string) => commands.has(name),
    };
    const all = [...actions, ...shellActions(actions, state)];
    if (!ending) this.keyMeanings.remember(all);
    return all;
  }

  /** Whether the level has been won, and another level follows it. */
  get hasNextLevel(): boolean {
    const { game, commands } = this.session;
    return game.status === 'won' && commands.answers('next') && this.session.nextLevel !== undefined;
  }

  /** While this is set, `tick` is to be called at a fixed step of so many milliseconds. */
  get tickMs(): number | undefined {
    const { clock } = this;
    if (this.journey) return TRAVEL_STEP_MS;
    if (this.isSearching) return SEARCH_SLICE_MS;
    return clock && !clock.isPaused && (clock.held || !this.live.scene.ending) ? clock.tickMs : undefined;
  }

  /** The arrows always move the cursor, since the game has no use for them. */
  get alwaysPoints(): boolean {
    return this.live.alwaysPoints;
  }

  /** The arrows move the cursor now. A cursor that a mouse has set leaves them to the game. */
  get isPointing(): boolean {
    return this.live.isPointing;
  }

  /** Whether the cursor is on the cell under a mouse. */
  get followsMouse(): boolean {
    return this.live.followsMouse;
  }

  /** The label of the action that waits for the player to point at a cell, if one does. */
  get aimed(): string | undefined {
    return this.live.isAiming ? this.aimedLabel : undefined;
  }

  /** The entity whom the player's commands are for. */
  get actor(): Entity {
    return this.live.actor;
  }

  get isTravelling(): boolean {
    return this.journey !== undefined;
  }

  /** Whether a hint is being searched for. Any key or action ends that. */
  get isSearching(): boolean {
    return this.waitingLine !== undefined;
  }

  /** For a display that is ready to open a pop-up: shows the card with which the game has begun, if there is one. */
  showOpeningCard(): void {
    this.showCard(this.session.game.openingEvents);
  }

  tick(): void {
    if (this.waitingLine !== undefined) {
      this.run(this.waitingLine);
      return;
    }
    if (this.journey) {
      this.takeLeg(this.journey);
      return;
    }
    const command = this.clock?.tick();
    const idle = this.session.definition.realTime?.idle;
    // A key that is refused must not stop the clock.
    if (command !== undefined && !this.submit(command).acted && idle !== undefined && command !== idle)
      this.submit(idle);
  }

  /** Whether the key meant anything. Any key stops a journey, and does nothing else. */
  press(key: string): boolean {
    this.refusal = '';
    this.waitingLine = undefined;
    if (this.journey) {
      this.endJourney('');
      return true;
    }
    if (this.isPointing && this.pressWhilePointing(key)) return true;
    const { actions, clock } = this;
    const bound = (wanted: string) => actions.find(({ keys }) => keys?.includes(wanted));
    const action = bound(key) ?? bound(key.toLowerCase());
    if (key === 'enter' && clock?.isPaused && (clock.held || !this.scene.ending)) clock.isPaused = false;
    else if (action) this.perform(action);
    else return false;
    return true;
  }

  /** For a pointer that hovers over a cell, or has left the board. */
  point(cell: Point | undefined): void {
    const { cursor } = this.live.scene.board;
    if (cell && !(cursor && samePoint(cell, cursor))) this.refusal = '';
    this.live.hover(cell);
  }

  /** Does what the Scene offers on a cell, as a click does. */
  activate(cell: Point): void {
    this.endJourney('');
    this.point(cell);
    if (this.live.scene.aim) this.perform(this.live.scene.aim);
  }

  /** For a touch pad, whose buttons move the cursor while the player is pointing. */
  steer(action: ShellAction): void {
    const { way } = action;
    if (!way || !this.isPointing || (this.alwaysPoints && !this.live.isAiming)) {
      this.perform(action);
      return;
    }
    this.refusal = '';
    this.live.nudge(way);
  }

  /** Gives up aiming or looking. */
  cancel(): void {
    this.refusal = '';
    this.live.stopPointing();
  }

  perform({ intent, warning, label }: ShellAction): void {
    this.refusal = '';
    this.waitingLine = undefined;
    this.endJourney('');
    if (intent?.kind === 'aim') this.aimedLabel = label;
    if (!intent) this.refusal = warning ?? label;
    else if (intent.kind === 'command' && this.isTickCommand(intent.command))
      this.clock?.queue(intent.command);
    else if (intent.kind === 'travel') this.setOut(intent, label);
    else this.carryOut(intent);
  }

  /** Carries out a line, typed or made by a key. */
  run(line: string): void {
    this.refusal = '';
    this.waitingLine = undefined;
    const word = line.trim().toLowerCase();
    if (word === '') return;
    const named = this.words.actionNamed(word, this.live.scene.actions);
    if (named) {
      this.perform(named);
      return;
    }
    if (!this.session.commands.prepare(line, SEARCH_SLICE_MS)) {
      this.waitingLine = line;
      return;
    }
    const { reply } = this.submit(line);
    if (!reply && this.refusal) this.refusal = this.words.slipIn(word, this.scene.actions) ?? this.refusal;
  }

  completions(typed: readonly string[]): string[] {
    return this.words.completions(typed, this.live.scene.actions);
  }

  pause(): void {
    if (this.clock) this.clock.isPaused = true;
  }

  /** In real time, the command of one of the game's keys waits for the next tick. */
  private isTickCommand(command: string): boolean {
    const isOwn = this.live.scene.actions.some(
      ({ intent }) => intent?.kind === 'command' && intent.command === command,
    );
    return this.clock !== undefined && isOwn && !this.words.isSessionCommand(command);
  }

  private carryOut(intent: ShellIntent): void {
    const { display, clock } = this;
    if (intent.kind === 'pause' && clock?.isPaused) clock.isPaused = false;
    else this.pause();

    if (intent.kind === 'command') this.run(intent.command);
    else if (intent.kind === 'nextLevel') this.run('next');
    else if (intent.kind === 'open') display.open(intent.panel);
    else if (intent.kind === 'help') display.open(this.help());
    else if (intent.kind === 'type') display.type(intent.text);
    else if (intent.kind === 'write') display.write(intent.name, intent.text);
    else if (intent.kind === 'new') display.newGame(intent.picks ?? []);
    else if (intent.kind === 'quit') display.quit();
    else this.live.refocus(intent);
  }

  private help(): Panel {
    const { hasKeyboard = true } = this.display;
    const actions = hasKeyboard ? this.actions : [];
    return helpPanel(
      actions,
      this.session.commands.help,
      hasKeyboard && !this.clock,
      this.display.helpRows?.(),
    );
  }

  private pressWhilePointing(key: string): boolean {
    const { live, alwaysPoints } = this;
    const { aim, actions } = live.scene;
    const ownWay = alwaysPoints ? undefined : actions.find(({ keys }) => keys?.includes(key))?.way;
    const way = ARROWS.get(key) ?? ownWay;
    if (way) live.nudge(way);
    else if (key === 'escape') live.stopPointing();
    else if (!alwaysPoints && NEXT_TARGET_KEYS.includes(key)) live.refocus({ kind: 'next' });
    else if (key !== 'enter' && key !== ' ') return false;
    else if (aim) this.perform(aim);
    else return !alwaysPoints;
    return true;
  }

  private setOut(route: Route, label: string): void {
    if (route.legs.length === 0) return;
    this.pause();
    this.journey = new Journey(route, label, this.live.scene);
    this.live.followsActor = true;
    this.takeLeg(this.journey);
  }

  private takeLeg(journey: Journey): void {
    const isFirst = journey.progress === 0;
    const shown = this.live.submit(journey.nextCommand(), !isFirst && !this.clock);
    const reason = shown.acted ? journey.reasonToStop(this.live.scene) : '';
    // A quiet line for every cell on the way would push all else off the log.
    const log = reason === undefined ? shown.log.filter(({ tone }) => tone !== 'dim') : shown.log;
    this.report({ ...shown, log }, isFirst);
    if (reason !== undefined) this.endJourney(reason);
    this.showCard(shown.events);
  }

  private endJourney(reason: string): void {
    if (!this.journey) return;
    this.journey = undefined;
    if (reason) this.writer.writeStep([{ text: `You stop: ${reason}.`, tone: 'warning' }], false);
    this.live.followsActor = false;
    this.live.refresh();
  }

  private submit(line: string): Shown {
    if (this.words.isSessionCommand(line)) this.writer.awaitReply();
    const shown = this.live.submit(line);
    const { reply, hint } = shown;
    if (reply?.outcome === 'failed') this.refusal = reply.message;
    else if (reply) this.writer.writeReply(reply, hint);
    if (beginsLevel(reply)) this.clock?.awaitStart();
    if (hint && reply?.key === 'hint') this.live.showHint(hint);
    this.report(shown, !reply || reply.outcome === 'failed');
    this.showCard(shown.events);
    return shown;
  }

  private showCard(events: readonly GameEvent[]): void {
    const panel = cardPanel(events, this.session.definition.title);
    if (!panel) return;
    this.endJourney('');
    this.pause();
    this.display.open(panel);
  }

  private report({ acted, error, log, sounds }: Shown, isNewTurn: boolean): void {
    this.display.playSounds?.(sounds);
    if (error) this.refusal = error.message;
    if (log.length === 0 && !(isNewTurn && this.journey)) return;
    if (acted) this.writer.writeStep(log, isNewTurn);
    else this.display.log(log, isNewTurn);
  }
}
