import type { Entity } from '../../engine/ecs/entity.js';
import { type Point, ringDistance } from '../../engine/grid/geometry.js';
import type { EventOf, Game } from '../../game/game.js';
import type { Reply, Submitted } from '../../game/line-play.js';
import { isWithin } from '../../game/scene/board.js';
import { newsOf, openingSceneOf, sceneOf } from '../../game/scene/render.js';
import type { Cue, EndingScreen, LogLine, Scene } from '../../game/scene/scene.js';
import { REFUSED, type SoundCue, soundsHeardBy } from '../../game/scene/sound-cues.js';
import type { Session } from '../../session/session.js';
import type { Clock } from './clock.js';
import { Controls } from './controls.js';
import { aimOnHint, type Hint, hintFor, marksOf, restsOn } from './hint.js';
import type { ShellIntent } from './shell-actions.js';

/** What came of a line, with the lines for the log. */
export interface Shown extends Submitted {
  readonly log: readonly LogLine[];
  readonly sounds: readonly SoundCue[];
  /** The advice in the reply, if there is any. */
  readonly hint: Hint | undefined;
}

export function beginsLevel(reply: Reply | undefined): boolean {
  return reply?.key === 'next' || reply?.key === 'restarted';
}

/** The Scene of a session, kept up to date as the game steps and the player points. */
export class LiveScene<G extends Game> {
  scene: Scene;
  revision = 0;
  isPointing = false;
  /** On a journey the view follows the traveller, not the cursor at its goal. */
  followsActor = false;
  readonly openingLog: readonly LogLine[];
  private readonly controls: Controls<G>;
  private hint: Hint | undefined;
  /** The cursor is still where the hint has put it, so that Enter takes the hint. */
  private isOnHint = false;

  constructor(
    private readonly session: Session<G>,
    private readonly clock: Clock<G> | undefined,
  ) {
    this.controls = new Controls(session);
    this.scene = openingSceneOf(session.definition, session);
    this.openingLog = this.scene.log;
    this.stopPointing();
  }

  get actor(): Entity {
    return this.controls.focus.actor;
  }

  get alwaysPoints(): boolean {
    const { ending, actions } = this.scene;
    return !this.clock && !ending && !actions.some(({ keys }) => keys?.includes('up'));
  }

  get followsMouse(): boolean {
    return this.controls.pinnedCell !== undefined;
  }

  /** Whether the player has chosen an action that now waits for a cell. */
  get isAiming(): boolean {
    return this.controls.focus.mode !== '';
  }

  /** For a mouse that is over a cell, or has left the board. A cursor that the arrows move stays on the board. */
  hover(cell: Point | undefined): void {
    if (cell && !isWithin(this.scene.board.bounds, cell)) return;
    if (cell) this.controls.pin(cell, this.scene);
    else if (this.isPointing) this.controls.unpin();
    else this.controls.point(undefined, this.scene);
    this.refresh();
  }

  /** Shows a hint on the board until the game changes, and chooses the actor whom the hint is for. */
  showHint(hint: Hint): void {
    this.stopPointing();
    this.hint = hint;
    this.controls.select(hint.actor);
    this.isOnHint = this.alwaysPoints;
    if (this.isOnHint) this.controls.point(hint.cell ?? hint.from, this.scene);
    this.refresh();
  }

  nudge(way: Point): void {
    this.controls.nudge(way, this.scene);
    this.refresh();
  }

  /** Carries out an intent that changes only where the player's attention is. */
  refocus(intent: ShellIntent): void {
    const { controls } = this;
    if (intent.kind === 'select') controls.select(intent.actor);
    else if (intent.kind === 'next') controls.pointAtNextTarget(this.scene);
    else if (intent.kind === 'look') this.startPointing();
    else if (intent.kind === 'point') controls.point(intent.at, this.scene);
    else if (intent.kind === 'aim') {
      controls.aim(intent.mode === controls.focus.mode ? '' : intent.mode);
      // The targets depend on what is aimed.
      this.refresh();
      if (!this.isPointing || (intent.movesCursor && controls.focus.mode)) this.startPointing();
    }
    this.refresh();
  }

  stopPointing(): void {
    this.isPointing = this.alwaysPoints;
    this.isOnHint = false;
    this.controls.reset(this.isPointing ? this.controls.actorPlace : undefined);
    this.refresh();
  }

  /** `joinsLast` is as for `Session.submit`. */
  submit(line: string, joinsLast = false): Shown {
    const { controls, session } = this;
    const { definition } = session;
    const log: LogLine[] = [];
    const cues: Cue[] = [];
    const before = controls.actorPlace;
    // A whole Scene is built in mid-step only if it is to be held. Otherwise the log and the cues are enough.
    const render = (events: readonly EventOf<G>[]) => {
      const focus = { ...controls.focus, cursor: undefined };
      const news = newsOf(definition.view, session.game, focus.actor, events);
      log.push(...news.log);
      cues.push(...news.cues);
      if (news.hold) this.clock?.hold(sceneOf(definition, session, focus, events));
    };
    let sounds: readonly SoundCue[] = [];
    const afterStep = (events: readonly EventOf<G>[]) => {
      sounds = soundsHeardBy(session.game.world, this.actor, events);
    };
    let hint: Hint | undefined;
    // A reply is shown before its command is played, while the Scene still offers that command.
    const showReply = ({ command }: Reply) => {
      if (command !== undefined) hint = hintFor(session, command, this.actor);
    };
    const result = session.submit(line, { sink: { render, afterStep }, showReply }, joinsLast);
    if (result.acted) this.catchUp(before, cues);
    if (result.reply?.outcome === 'replaced') this.showReplaced();
    // A view may greet the player when a level begins with no events.
    if (beginsLevel(result.reply) && result.events.length === 0) render([]);
    return { ...result, log, sounds: result.error ? [REFUSED] : sounds, hint };
  }

  /** For after a load, an undo, a restart or the start of the next level. */
  private showReplaced(): void {
    const { pinnedCell } = this.controls;
    this.clock?.clear();
    this.revision++;
    this.hint = undefined;
    this.controls.reset(undefined);
    this.refresh([]);
    this.stopPointing();
    if (pinnedCell) this.hover(pinnedCell);
  }

  refresh(cues = this.scene.cues): void {
    const { focus } = this.controls;
    const shown = this.followsActor ? { ...focus, cursor: undefined } : focus;
    const scene = sceneOf(this.session.definition, this.session, shown);
    const { board } = scene;
    const { hint } = this;
    this.isOnHint &&= hint !== undefined && restsOn(hint, focus);
    const marks = hint ? [...(board.marks ?? []), ...marksOf(hint)] : board.marks;
    this.scene = {
      ...scene,
      aim: hint && this.isOnHint ? aimOnHint(hint, scene.aim) : scene.aim,
      board: { ...board, marks },
      cues,
      ending: scene.ending && this.withMoves(scene.ending),
    };
  }

  /** Adds to the ending of a solved level how many moves it took, and the best so far. */
  private withMoves(ending: EndingScreen): EndingScreen {
    const { attempt, best } = this.session;
    if (ending.status !== 'won' || attempt?.moves === undefined || best?.moves === undefined) return ending;
    const rows = [
      { text: 'Moves', value: attempt.moves },
      { text: 'Best', value: best.moves },
    ];
    return { ...ending, rows: [...ending.rows, ...rows] };
  }

  private startPointing(): void {
    this.isPointing = true;
    this.controls.point(undefined, this.scene);
    this.controls.pointAtNextTarget(this.scene);
  }

  /** A cursor is of no use in another room, or once the arrows should move the player again. */
  private catchUp(before: Point | undefined, cues: readonly Cue[]): void {
    const { controls } = this;
    const { title } = this.scene.board;
    const place = controls.actorPlace;
    const hasLeapt = !place || !before || ringDistance(place, before) > 1;
    const { pinnedCell } = controls;
    this.revision++;
    this.hint = undefined;
    controls.catchUp(before);
    this.refresh(cues);

    const { board } = this.scene;
    const { cursor } = controls.focus;
    const isStale = cursor && (hasLeapt || board.title !== title || !isWithin(board.bounds, cursor));
    if (!isStale && this.isPointing === this.alwaysPoints) return;
    this.stopPointing();
    if (pinnedCell) this.hover(pinnedCell);
  }
}
