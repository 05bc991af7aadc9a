import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Point, samePoint } from '../../../engine/grid/geometry.js';
import { isWithin } from '../../../game/scene/board.js';
import { directionOf } from '../input/gamepad.js';
import { type Picture, Renderer } from './renderer.js';

export interface BoardViewProps extends Picture {
  /** A mouse has come over another cell, or has left the board. */
  onHover?(cell: Point | undefined): void;
  /** The view has scrolled, and another cell has come under a mouse that is at rest. */
  onScrollUnder?(cell: Point | undefined): void;
  /** A click or a tap that was no drag. */
  onPick?(cell: Point, event: PointerEvent): void;
  /** A finger has swiped towards a direction key. On a board that scrolls, only a quick swipe counts. */
  readonly onSwipe?: ((key: string) => void) | undefined;
  /** Takes each cell that a held pointer comes to, the first one too. The wheel and middle button then pan. */
  onStroke?(cell: Point, event: PointerEvent): void;
  /** What lies over the board. */
  readonly children?: ComponentChildren;
}

/** In CSS pixels. A pointer that has moved further is dragging the board. */
const LONGEST_TAP = 10;
const SHORTEST_SWIPE = 24;
const LONGEST_FLICK_MS = 250;
const MAIN_BUTTON = 0;
const MIDDLE_BUTTON = 1;

/** Any board on a canvas that fills its parent. A board that does not fit can be dragged and zoomed. */
export function BoardView({
  onHover,
  onScrollUnder,
  onPick,
  onSwipe,
  onStroke,
  children,
  ...picture
}: BoardViewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer | undefined>(undefined);
  const pointer = useRef<{ cell?: Point | undefined; press?: Press | undefined }>({}).current;
  /** Where a mouse is over the canvas. When the view scrolls, another cell comes under it. */
  const mouse = useRef<Offset | undefined>(undefined);
  const rehover = useRef(() => {});
  const [canZoom, setCanZoom] = useState(false);
  const noteZoom = () => setCanZoom(!renderer.current!.camera.showsAll || renderer.current!.camera.isZoomed);

  useLayoutEffect(() => {
    const element = canvas.current!;
    const drawing = new Renderer(element, () => rehover.current());
    const fit = () => drawing.resize(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(() => {
      fit();
      noteZoom();
    });
    renderer.current = drawing;
    fit();
    observer.observe(element);
    // A window that is moved to a denser screen keeps its size in CSS pixels.
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', fit);
    return () => {
      density.removeEventListener('change', fit);
      observer.disconnect();
      drawing.stop();
    };
  }, []);

  useLayoutEffect(() => {
    renderer.current!.show(picture);
    noteZoom();
  });

  const cellOf = ({ offsetX: x, offsetY: y }: Offset) => {
    const cell = renderer.current!.camera.cellAt({ x, y });
    return isWithin(picture.board.bounds, cell) ? cell : undefined;
  };
  const press = (event: PointerEvent) => {
    const isStroke = onStroke !== undefined && event.button !== MIDDLE_BUTTON;
    const start = { x: event.clientX, y: event.clientY };
    const maySwipe = event.pointerType !== 'mouse' && event.isPrimary;
    pointer.press = { start, startTime: event.timeStamp, last: start, isStroke, isDrag: false, maySwipe };
    pointer.cell = cellOf(event);
    canvas.current!.setPointerCapture(event.pointerId);
    if (isStroke && pointer.cell) onStroke(pointer.cell, event);
  };
  const swipe = (press: Press, { clientX, clientY }: PointerEvent) => {
    const [x, y] = [clientX - press.start.x, clientY - press.start.y];
    if (!press.maySwipe || Math.hypot(x, y) < SHORTEST_SWIPE) return;
    press.maySwipe = false;
    onSwipe?.(directionOf(x, y));
  };
  const drag = (press: Press, event: PointerEvent) => {
    const { clientX: x, clientY: y } = event;
    // Where there is nothing to scroll, a swipe need not wait for the finger to lift.
    if (renderer.current!.camera.showsAll) swipe(press, event);
    const by = { x: x - press.last.x, y: y - press.last.y };
    press.isDrag ||= Math.hypot(by.x, by.y) > LONGEST_TAP;
    if (!press.isDrag) return;
    press.last = { x, y };
    renderer.current!.pan(by);
  };
  rehover.current = () => {
    if (!mouse.current || pointer.press) return;
    const cell = cellOf(mouse.current);
    if (isSameCell(cell, pointer.cell)) return;
    pointer.cell = cell;
    onScrollUnder?.(cell);
  };
  const move = (event: PointerEvent) => {
    const { offsetX, offsetY } = event;
    mouse.current = event.pointerType === 'touch' ? undefined : { offsetX, offsetY };
    if (pointer.press && !pointer.press.isStroke) return drag(pointer.press, event);
    const cell = cellOf(event);
    if (isSameCell(cell, pointer.cell)) return;
    pointer.cell = cell;
    if (pointer.press && cell) onStroke?.(cell, event);
    if (event.pointerType !== 'touch') onHover?.(cell);
  };
  const release = (event: PointerEvent) => {
    const cell = cellOf(event);
    const { press } = pointer;
    if (press?.isDrag && event.timeStamp - press.startTime < LONGEST_FLICK_MS) swipe(press, event);
    if (cell && press?.isDrag === false && event.button === MAIN_BUTTON) onPick?.(cell, event);
    pointer.press = undefined;
  };
  const leave = ({ pointerType }: PointerEvent) => {
    mouse.current = undefined;
    pointer.cell = undefined;
    pointer.press = undefined;
    if (pointerType !== 'touch') onHover?.(undefined);
  };

  const { board, aim } = picture;
  return (
    <div class={`board board-${board.perspective}`}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it has screen readers pass keys on */}
      <canvas
        ref={canvas}
        class={aim?.intent ? 'is-actionable' : undefined}
        tabIndex={0}
        role="application"
        aria-label={`Board: ${board.title}`}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerLeave={leave}
        onWheel={onStroke && (({ deltaX, deltaY }) => renderer.current!.pan({ x: -deltaX, y: -deltaY }))}
      />
      {canZoom && (
        <div class="zoom">
          <button type="button" aria-label="Zoom in" onClick={() => renderer.current!.zoomBy(1)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => renderer.current!.zoomBy(-1)}>
            −
          </button>
        </div>
      )}
      {children}
    </div>
  );
}

function isSameCell(a: Point | undefined, b: Point | undefined): boolean {
  return a && b ? samePoint(a, b) : a === b;
}

type Offset = Pick<PointerEvent, 'offsetX' | 'offsetY'>;

interface Press {
  readonly start: Point;
  readonly startTime: number;
  last: Point;
  readonly isStroke: boolean;
  isDrag: boolean;
  /** False for a mouse, and once the press has given its swipe. */
  maySwipe: boolean;
}
