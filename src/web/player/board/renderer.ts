import type { Entity } from '../../../engine/ecs/entity.js';
import type { Point } from '../../../engine/grid/geometry.js';
import type { Action, Board, Cue } from '../../../game/scene/scene.js';
import { currentArt } from '../art/art.js';
import { FrameClock } from '../art/frame-clock.js';
import { Animation } from './animation.js';
import { Camera } from './camera.js';
import { drawFigures, drawIndicators, drawTorchlight } from './figures.js';
import { drawMarks } from './marks.js';
import { drawAim, drawCursor, drawEffects, drawLabels, drawRulers } from './overlays.js';
import { drawScenery } from './scenery.js';
import { Sprites } from './sprites.js';
import { TerrainLayer } from './terrain-layer.js';

/** A board, with its animations and highlights. */
export interface Picture {
  readonly board: Board;
  /** When this changes, the figures slide to their places and `cues` are played. */
  readonly revision?: number | undefined;
  readonly cues?: readonly Cue[] | undefined;
  /** The time until the next step, in a game or on a journey that goes on by itself. */
  readonly stepMs?: number | undefined;
  /** The action whose cells and route are marked. */
  readonly aim?: Action | undefined;
  /** The cell to keep in view on a large board. Without such a cell, the view stays where it is. */
  readonly follows?: Point | undefined;
  readonly blinks?: Entity | undefined;
  /** Small cells are preferred to a view that scrolls. */
  readonly prefersWhole?: boolean;
}

const BLINK_MS = 160;

/** Draws pictures on a canvas, and goes on drawing for as long as anything in them moves. */
export class Renderer {
  readonly camera = new Camera();
  private readonly pen: CanvasRenderingContext2D;
  private readonly sprites = new Sprites();
  private readonly terrain = new TerrainLayer();
  private readonly animation = new Animation();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private picture: Picture | undefined;
  private request = 0;
  /** Waits for the next frame of an animated sprite. */
  private timer = 0;
  private lastDrawn = 0;
  private isScrolling = false;

  /** `onShift` is called when the cells have come to lie elsewhere on the canvas. */
  constructor(
    private readonly element: HTMLCanvasElement,
    private readonly onShift: () => void,
  ) {
    this.pen = element.getContext('2d')!;
  }

  show(picture: Picture): void {
    const { board, revision, cues = [], stepMs, follows } = picture;
    const earlier = this.picture;
    const isStep = earlier !== undefined && revision !== earlier.revision;
    this.picture = picture;
    this.camera.prefersWhole = picture.prefersWhole ?? false;
    this.camera.artPixels = board.scenery?.cell.width ?? currentArt().cellPixels;
    if (isStep) this.animation.play(board.figures, cues, performance.now(), this.mayMove ? stepMs : 0);
    else this.animation.refresh(board.figures);
    if (!this.mayMove) this.animation.cut(board.figures);
    // A view that has been dragged stays put until something happens.
    const hasMoved = follows?.x !== earlier?.follows?.x || follows?.y !== earlier?.follows?.y;
    this.frame(isStep || hasMoved ? follows : undefined);
  }

  /** In CSS pixels. */
  resize(width: number, height: number): void {
    this.element.width = Math.round(width * devicePixelRatio);
    this.element.height = Math.round(height * devicePixelRatio);
    this.frame(this.picture?.follows);
    this.draw();
  }

  zoomBy(steps: number): void {
    this.camera.zoomBy(steps);
    this.frame(this.picture?.follows);
  }

  pan(by: Point): void {
    this.camera.pan(by);
    this.drawSoon();
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.timer);
    this.request = 0;
  }

  private get mayMove(): boolean {
    return !this.reducedMotion.matches;
  }

  private frame(follows: Point | undefined): void {
    const { width, height } = this.element;
    if (!this.picture || width === 0 || height === 0) return;
    this.camera.frame(this.picture.board, { width, height }, devicePixelRatio, follows);
    this.drawSoon();
  }

  private drawSoon(): void {
    if (this.request) return;
    // A view at rest starts to scroll from now. A scrolling view also counts the time that drawing took.
    if (!this.isScrolling) this.lastDrawn = performance.now();
    this.request = requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { pen, sprites, camera, animation, picture, mayMove } = this;
    this.stop();
    if (!picture) return;
    const { board, aim, blinks } = picture;
    const now = performance.now();
    this.isScrolling = camera.advance(mayMove ? now - this.lastDrawn : Number.POSITIVE_INFINITY);
    this.lastDrawn = now;
    const hidden = mayMove && Math.floor(now / BLINK_MS) % 2 === 1 ? blinks : undefined;
    const poses = animation.poses(now).filter(({ figure }) => figure.entity !== hidden);
    const art = currentArt();
    const clock = new FrameClock(mayMove ? now : undefined);
    const canvas = { pen, sprites, camera, board, art, clock };

    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    // Ground that has changed covers the picture of the old ground. A picture with no ground lies on the usual floor.
    const picturesGround = board.scenery?.ground?.kinds.length !== 0;
    if (picturesGround) drawScenery(canvas, 'under');
    this.terrain.draw(canvas);
    if (!picturesGround) drawScenery(canvas, 'under');
    // A level's own picture keeps its colours.
    if (art.hasLighting && !board.scenery) drawTorchlight(canvas, poses);
    drawMarks(canvas, 'under');
    if (aim) drawAim(canvas, aim);
    drawLabels(canvas);
    if (board.hasRulers) drawRulers(canvas);
    drawFigures(canvas, poses);
    drawScenery(canvas, 'over');
    drawMarks(canvas, 'over');
    if (board.cursor) drawCursor(canvas, board.cursor, aim);
    drawIndicators(canvas, poses);
    drawEffects(canvas, animation.effects, now, mayMove);
    this.describeGrid();
    if (this.isScrolling || animation.isRunning(now) || (mayMove && blinks !== undefined)) this.drawSoon();
    else if (Number.isFinite(clock.nextChange))
      this.timer = window.setTimeout(() => this.drawSoon(), clock.nextChange - now);
  }

  /** Tells a script that wants to click a cell where cell 0,0 is and how large, and whether that will change. */
  private describeGrid(): void {
    this.element.toggleAttribute('data-scrolling', this.isScrolling);
    const { x, y, width, height } = this.camera.boxOf({ x: 0, y: 0 });
    const grid = [x, y, width, height].map((pixels) => pixels / this.camera.density).join(' ');
    if (this.element.dataset.grid === grid) return;
    this.element.dataset.grid = grid;
    this.onShift();
  }
}
