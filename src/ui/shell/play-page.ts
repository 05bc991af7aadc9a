import type { Game } from '../../game/game.js';
import type { Action, LogLine, Panel, Row, Scene } from '../../game/scene/scene.js';
import type { Session } from '../../session/session.js';
import { aimLine, refusalLine } from '../draw/footer.js';
import { titleOf } from '../draw/rows.js';
import { SceneLayout } from '../draw/scene-layout.js';
import { type Line, TONES } from '../draw/spans.js';
import type { Frame } from '../frame.js';
import type { ShellHost } from '../host.js';
import { LineEditor } from '../line-editor.js';
import type { Display } from '../play/display.js';
import { Play } from '../play/play.js';
import { keyHintsOf, keyLabel } from '../play/shell-actions.js';
import type { Key } from '../screen.js';
import { HEADING, type KeyHint } from '../widgets.js';
import { PopUp } from './pop-up.js';
import { Prompt } from './prompt.js';
import type { Page, PageStack } from './stack.js';

/** How long a message stays on a screen that has no room for the log. */
const MESSAGE_MS = 2000;
const PANEL_KEYS = ['v', 'o', 'ctrl-p'];

const COMMAND_HINTS: readonly KeyHint[] = [
  ['Enter', 'run'],
  ['Tab', 'complete'],
  ['↑↓', 'history'],
  ['Esc', 'back'],
];
const FILE_HINTS: readonly KeyHint[] = [
  ['Enter', 'write it'],
  ['Esc', 'cancel'],
];

/** A game on the terminal. The page hands keys to `Play`, and draws the Scene. */
export class PlayPage<G extends Game> implements Page {
  readonly play: Play<G>;
  private readonly layout = new SceneLayout();
  private readonly commandLine = new LineEditor((typed) => this.play.completions(typed));
  /** The latest lines of the log, for a screen that has no room for the whole log. */
  private message: { readonly line: Line; age: number } | undefined;

  constructor(
    session: Session<G>,
    private readonly host: ShellHost<G>,
    private readonly stack: PageStack,
    exits: Pick<Display, 'newGame' | 'quit'>,
  ) {
    const display: Display = {
      ...exits,
      log: (lines, isNewTurn) => this.log(lines, isNewTurn),
      markUndone: (step) => this.layout.log.markUndone(step),
      open: (panel) => this.open(panel),
      type: (text) => this.type(text),
      write: (name, text) => this.write(name, text),
      helpRows: () => this.helpRows(),
    };
    this.play = new Play(session, display);
  }

  get tickMs(): number | undefined {
    return this.play.tickMs;
  }

  tick(): void {
    if (this.message) this.message.age += this.tickMs ?? 0;
    this.play.tick();
  }

  press(key: Key): void {
    const { play } = this;
    if (play.clock?.isPaused ?? true) this.message = undefined;
    if (key !== 'pageup' && key !== 'pagedown') this.layout.hasNews = false;
    if (play.press(key) || this.layout.log.press(key)) return;
    const { ending } = play.scene;
    if (key === this.panelKey) this.showPanels();
    else if (key === 'enter' && ending?.rows.length) this.open(ending);
    else if (!play.clock && key !== 'escape') play.refusal = 'Press ? for the keys, or : to type a command.';
  }

  draw(frame: Frame): void {
    const { play, panelKey } = this;
    const notices = this.host.takeNotices().map((text): LogLine => ({ text, tone: 'bad' }));
    if (notices.length > 0) this.log(notices, false);
    this.layout.draw(frame, play.scene, {
      status: this.status(play.scene, frame.height),
      hints: this.hints(),
      isRealTime: play.clock !== undefined,
      isRunning: play.clock !== undefined && play.tickMs !== undefined,
      heldFor: play.clock?.heldFor ?? 0,
      moreKey: panelKey && keyLabel(panelKey),
    });
  }

  private get panelKey(): Key | undefined {
    const { actions } = this.play;
    return PANEL_KEYS.find((key) => !actions.some(({ keys }) => keys?.includes(key)));
  }

  private status({ aim, ending, board, hold }: Scene, height: number): Line {
    const { clock, refusal, isTravelling, isSearching } = this.play;
    // Enter still acts, so neither a refusal nor a search may hide what Enter would do.
    if (refusal && aim?.intent) return [...refusalLine(`${refusal} `), ...aimLine(aim)];
    if (refusal) return refusalLine(refusal);
    if (isSearching && aim?.intent) return [{ text: 'Searching. ', style: TONES.dim }, ...aimLine(aim)];
    if (isSearching) return [{ text: 'Searching for a win. Any key stops.', style: TONES.dim }];
    if (isTravelling) return [{ text: 'On the way. Any key stops.', style: TONES.dim }];
    if (aim) return aimLine(aim);
    const { line, age = 0 } = this.layout.showsLog(board, height) ? {} : (this.message ?? {});
    const message = line && age < MESSAGE_MS && !hold ? line : [];
    if (ending && !clock?.held) return [{ text: `${ending.title} `, style: HEADING }];
    if (!clock?.isPaused) return message;
    const state = clock.hasStarted ? ' PAUSED ' : ' READY ';
    const advice = clock.hasStarted ? ' Enter goes on. ' : ' Enter starts. ';
    return [{ text: state, style: { ...HEADING, inverse: true } }, { text: advice }, ...message];
  }

  private hints(): KeyHint[] {
    const { actions, isPointing, alwaysPoints } = this.play;
    const prominent = keyHintsOf(actions.filter(({ isProminent }) => isProminent));
    const hints = prominent.map(({ keys, label }): KeyHint => [keys, label]);
    if (!isPointing) return hints;
    if (alwaysPoints) return [['↑↓←→', 'point'], ...hints];
    return [['↑↓←→', 'point'], ['Tab', 'next target'], ['Esc', 'back'], ...hints.slice(-2)];
  }

  private helpRows(): Row[] {
    const { panelKey } = this;
    const scroll = { text: 'scroll the log', value: 'PgUp PgDn' };
    return panelKey ? [{ text: 'show the panels in full', value: keyLabel(panelKey) }, scroll] : [scroll];
  }

  private log(lines: readonly LogLine[], isNewTurn: boolean): void {
    this.layout.addToLog(lines, isNewTurn);
    this.message = {
      line: lines.map(({ text, tone }) => ({ text: `${text} `, style: TONES[tone] })),
      age: 0,
    };
  }

  private showPanels(): void {
    const { panels, examined, ending } = this.play.scene;
    const all: Panel[] = [...(ending ? [ending] : []), ...examined, ...panels];
    const rows = all.flatMap((panel): Row[] => [
      ...(panel.rows.length > 0 ? [{ text: titleOf(panel), tone: 'heading' } as const] : []),
      ...panel.rows.map((row) => ({ ...row, action: undefined })),
    ]);
    const overview = panels.find((panel) => panel.overview)?.overview;
    if (rows.length > 0 || overview) this.open({ title: 'Panels', rows, overview });
  }

  private open(panel: Panel): void {
    this.play.pause();
    this.stack.push<Action | undefined>(
      (pop) => new PopUp(panel, pop),
      (action) => action && this.play.perform(action),
    );
  }

  private type(text: string): void {
    this.commandLine.text = text;
    this.stack.push<string | undefined>(
      (pop) => new Prompt({ label: '> ', editor: this.commandLine, hints: COMMAND_HINTS }, pop),
      (line) => this.play.run(line ?? ''),
    );
  }

  /** `name` is the file that is written if no other is typed. */
  private write(name: string, text: string): void {
    const check = (path: string) =>
      this.host.writeFile(path || name, text)
        ? undefined
        : 'That file cannot be written, or holds something else.';
    const label = `File (${name}): `;
    this.stack.push<string | undefined>(
      (pop) => new Prompt({ label, editor: new LineEditor(), hints: FILE_HINTS, check }, pop),
      (path) => path !== undefined && this.log([{ text: `Written to ${path || name}.`, tone: 'dim' }], true),
    );
  }
}
