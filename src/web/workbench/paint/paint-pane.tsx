import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../content/problems.js';
import { offset, type Point } from '../../../engine/grid/geometry.js';
import type { Brush, Edits, Painter, Sheet } from '../../../game/levels/painter.js';
import type { Rules } from '../../../game/rules.js';
import { isWithin } from '../../../game/scene/board.js';
import { capitalised } from '../../../text/words.js';
import { ARROWS } from '../../../ui/widgets.js';
import { BoardView } from '../../player/board/board-view.js';
import { originOf } from '../inspect/origins.js';
import type { WorkbenchState } from '../workbench-state.js';
import { CellCard } from './cell-card.js';
import { NothingToPaint, type PainterProps } from './nothing-to-paint.js';
import { ERASE, Palette, SELECT } from './palette.js';
import { SheetBar } from './sheet-bar.js';
import { isInPlay, levelFilesOf, orNone, painterOf, sheetsOf, shownSheet } from './sheets.js';
import { cellsBetween, previewOf, reframed, type Stroke } from './stroke.js';

const RIGHT_BUTTON = 2;

export function PaintPane({ workbench }: { readonly workbench: WorkbenchState }) {
  const { outline, compiled } = workbench;
  if (!outline || !compiled) return <p class="empty">Painting begins once the errors below are mended.</p>;
  const painter = painterOf(outline.definition.level);
  if (!painter) return <p class="empty">This game has no level files that can be painted.</p>;
  return <PaintEditor workbench={workbench} painter={painter} rules={compiled.rules} />;
}

function PaintEditor({ workbench, painter, rules }: PainterProps) {
  const { layout, playtest } = workbench;
  const [tool, setTool] = useState(SELECT);
  const [selected, setSelected] = useState<Point>();
  const [hovered, setHovered] = useState<Point>();
  /** The cell that the arrow keys have reached. It is kept in view. */
  const [keyboardCell, setKeyboardCell] = useState<Point>();
  const [refusal, setRefusal] = useState('');
  /** Redraws the board when a stroke ends. */
  const [, setStrokeCount] = useState(0);
  const stroke = useRef<Stroke | undefined>(undefined);

  /** The game follows the painted map only once the user has chosen a map or painted on it. */
  const [gameFollows, setGameFollows] = useState(false);

  const levels = levelFilesOf(workbench);
  const sheets = useMemo(() => sheetsOf(workbench), [rules, levels.length, ...levels]);
  const brushes = useMemo(() => brushesOf(painter, rules, workbench), [rules]);
  const sheet = shownSheet(sheets, workbench);
  const drawn = useMemo(() => sheet?.board, [sheet]);

  const isOffered = playtest.running?.menu?.questions[0]?.choices.some(
    ({ value }) => value === sheet?.choice,
  );
  useLayoutEffect(() => {
    if (!gameFollows || !isOffered || !sheet || isInPlay(sheet, workbench)) return;
    const picks = playtest.running!.answers.with(0, [{ value: sheet.choice! }]);
    void workbench.attempt(() => playtest.restart({ picks, commands: [] }));
  }, [gameFollows, sheet?.choice, isOffered]);
  useLayoutEffect(() => setRefusal(''), [sheet, tool]);

  if (!sheet || !drawn) return <NothingToPaint workbench={workbench} painter={painter} rules={rules} />;

  /** Events may come faster than drawings, so each change is made to the latest text. */
  const change = (editsOf: (current: Sheet) => Edits, continues = false): boolean => {
    try {
      const current =
        workbench.fileAt(sheet.file.path) === sheet.file
          ? sheet
          : shownSheet(sheetsOf(workbench), workbench)!;
      const edits = editsOf(current);
      if (edits.length > 0) {
        workbench.editors.apply(current.file, edits, continues);
        setGameFollows(true);
      }
      setRefusal('');
      return edits.length > 0;
    } catch (error) {
      setRefusal(`${capitalised(messageOf(error))}.`);
      return false;
    }
  };

  const drag = (cell: Point, { type, button }: PointerEvent) => {
    if (type === 'pointerdown' || !stroke.current) {
      const held = button === RIGHT_BUTTON ? ERASE : tool;
      stroke.current = { tool: held, start: cell, last: cell, bounds: drawn.bounds, hasChanged: false };
      setSelected(cell);
    }
    const held = stroke.current;
    for (const next of held.tool === SELECT ? [] : cellsBetween(held.last, cell)) {
      const edits = (current: Sheet) =>
        held.tool === ERASE ? current.erase(next) : current.paint(next, held.tool);
      if (change(edits, held.hasChanged)) held.hasChanged = true;
    }
    if (held.tool !== SELECT) setSelected(cell);
    held.last = cell;
  };

  const release = () => {
    const held = stroke.current;
    stroke.current = undefined;
    if (held?.tool === SELECT && change((current) => current.move(held.start, held.last)))
      setSelected(held.last);
    setStrokeCount((count) => count + 1);
  };

  const press = (event: KeyboardEvent) => {
    const { key } = event;
    const way = ARROWS.get(key.replace('Arrow', '').toLowerCase());
    const cell = selected ?? drawn.centre;
    if (way) {
      const next = offset(cell, way);
      if (!isWithin(drawn.bounds, next)) return;
      if (event.shiftKey && !change((current) => current.move(cell, next))) return;
      setSelected(next);
      setKeyboardCell(next);
    } else if (key === 'Delete' || key === 'Backspace' || (key === 'Enter' && tool === ERASE))
      change((current) => current.erase(cell));
    else if (key === 'Enter' && tool !== SELECT) change((current) => current.paint(cell, tool));
    else if (key === 'Escape') setTool(SELECT);
    else return;
    event.preventDefault();
  };

  const held = stroke.current;
  const carried = held
    ? held.tool === SELECT && sheet.thingsAt(held.start).at(-1)
    : brushes.find(({ id }) => id === tool);
  const look = carried ? carried.look : undefined;
  const figures = [...drawn.figures, ...(look && hovered ? previewOf(look, hovered, sheet) : [])];
  const board = { ...reframed(drawn, held?.bounds ?? drawn.bounds), figures, cursor: selected };
  return (
    <div class="paint-editor">
      <SheetBar
        workbench={workbench}
        noun={painter.noun}
        sheets={sheets}
        sheet={sheet}
        change={change}
        onSwitch={() => {
          setSelected(undefined);
          setGameFollows(true);
        }}
      />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the events are those of the canvas in it */}
      <div
        class="paint-board"
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={press}
        onContextMenu={(event) => event.preventDefault()}
      >
        <BoardView
          key={`${layout.path} ${layout.sheet}`}
          board={board}
          follows={keyboardCell}
          prefersWhole
          onHover={setHovered}
          onStroke={drag}
        />
      </div>
      <div class="paint-tray">
        <CellCard workbench={workbench} sheet={sheet} cell={selected} refusal={refusal} change={change} />
        <Palette brushes={brushes} tool={tool} choose={setTool} />
      </div>
    </div>
  );
}

/** The types that the project has written come first, since they are the likeliest to be wanted. */
function brushesOf(painter: Painter, rules: Rules, { compiled, workspace }: WorkbenchState): Brush[] {
  const isOwn = ({ type }: Brush) =>
    type === undefined || workspace.documents.has(originOf(compiled!, type, [])?.file.path ?? '');
  return orNone(() => painter.brushesOf(rules)).toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
}
