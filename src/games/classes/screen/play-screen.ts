import type { Host } from '../../../session/host.js';
import type { Session } from '../../../session/session.js';
import { textWidth } from '../../../text/width.js';
import type { Frame } from '../../../ui/frame.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { Key } from '../../../ui/screen.js';
import { DIM, ERROR, KEY_NAME, keyHints, keyTable } from '../../../ui/widgets.js';
import type { ClassesGame } from '../game.js';
import type { Level } from '../level/level.js';
import { isScoreSheet, scoreSheet } from '../text/sheets.js';
import type { Aim } from './aim.js';
import { drawBoard } from './board.js';
import { Chronicle } from './chronicle.js';
import { completions } from './completion.js';
import { Controls } from './controls.js';
import { InventoryMenu } from './inventory-menu.js';
import { ALL_KEYS, ENDING_KEY_HINTS, MAIN_KEYS, SCORE_PATH_KEYS, TYPING_KEYS } from './keys.js';
import { runCommand } from './typed-commands.js';

/** What has the keyboard. */
type Mode = 'map' | 'keys' | 'command' | 'score-path' | InventoryMenu;

/** Keys that open the command line, with the start of a command. */
const COMMAND_STARTS: Readonly<Record<Key, string>> = { ':': '', '/': '', s: 'save ', l: 'load ' };

const LONGEST_COMPLAINT = 64;

/** The game itself, from the first room to the score. */
export class PlayScreen {
  isDone = false;
  private mode: Mode = 'map';
  private showsMap = true;
  private complaint = '';
  private readonly chronicle: Chronicle;
  private readonly controls: Controls;
  private readonly editor: LineEditor;

  constructor(
    private readonly session: Session<ClassesGame>,
    private readonly host: Host<ClassesGame, Level>,
  ) {
    this.chronicle = new Chronicle(session);
    this.controls = new Controls(session);
    this.editor = new LineEditor((words) =>
      this.mode === 'command' ? completions(session.game, host.saves, words) : [],
    );
    const { openingEvents } = session.game;
    if (openingEvents.length > 0) this.chronicle.render(openingEvents);
    else this.chronicle.log.add('The adventure goes on.', DIM);
  }

  private get isPlaying(): boolean {
    return this.session.game.status === 'playing';
  }

  get isTyping(): boolean {
    return this.mode === 'command' || this.mode === 'score-path';
  }

  press(key: Key): void {
    this.complaint = '';
    const { mode } = this;
    if (this.chronicle.log.press(key)) return;
    if (mode === 'map') this.pressOnMap(key);
    else if (mode === 'keys') this.mode = 'map';
    else if (mode instanceof InventoryMenu) this.leaveInventory(mode.press(key));
    else this.pressWhileTyping(key);
  }

  draw(frame: Frame): void {
    const { controls, mode } = this;
    for (const notice of this.host.takeNotices()) this.chronicle.log.add(notice, ERROR);
    const aim = mode === 'map' ? controls.aim : undefined;
    const focus = { hero: controls.hero, cursor: controls.cursor, threatened: aim?.fields ?? [] };
    const board = frame.part({ height: frame.height - 2 });
    drawBoard(board, this.session.game, this.showsMap ? focus : undefined, this.chronicle.log);
    this.drawFooter(frame.part({ y: board.height }), aim);
    if (mode === 'keys') keyTable(board, 'Keys', ALL_KEYS);
    if (mode instanceof InventoryMenu) mode.draw(board);
  }

  farewell(): string {
    return this.isPlaying ? '' : scoreSheet(this.session.game.world);
  }

  private pressOnMap(key: Key): void {
    const commandStart = COMMAND_STARTS[key];
    if (commandStart !== undefined) this.startTyping('command', commandStart);
    else if (key === 'q') this.isDone = true;
    else if (key === '?') this.mode = 'keys';
    else if (key === 'u') this.run('undo');
    else if (!this.isPlaying && key === 'w') this.startTyping('score-path', '');
    else if (!this.isPlaying) return;
    else if (key === 'h') this.run('hint');
    else if (key === 'g') this.run('auto');
    else if (key === 'i') this.mode = new InventoryMenu(this.session.game, this.controls.hero);
    else if (key === 'enter' || key === ' ') this.run(this.controls.aim?.command ?? '');
    else if (!this.controls.press(key)) this.complaint = 'Press : to type a command, or ? for the keys.';
  }

  private startTyping(mode: Mode, text: string): void {
    this.mode = mode;
    this.editor.text = text;
  }

  private leaveInventory(command: string | undefined): void {
    if (command === undefined) return;
    this.mode = 'map';
    this.run(command);
  }

  private pressWhileTyping(key: Key): void {
    const isScorePath = this.mode === 'score-path';
    if (key !== 'enter' && key !== 'escape') {
      this.editor.press(key);
      return;
    }
    this.mode = 'map';
    if (key === 'escape') return;
    const line = this.editor.submit().trim();
    if (isScorePath) this.writeScore(line);
    else if (line.toLowerCase() === 'quit') this.isDone = true;
    else this.run(line);
  }

  private writeScore(path: string): void {
    const isWritten = this.host.writeFile(path, scoreSheet(this.session.game.world), isScoreSheet);
    if (isWritten) this.chronicle.log.add(`The score is written to ${path}.`, DIM);
    else this.complaint = 'That file cannot be written, or holds something other than a score.';
  }

  private run(command: string): void {
    if (command === '') return;
    const outcome = runCommand(command, this.session, this.host.saves, this.chronicle);
    if (outcome === 'changed') this.controls.catchUp();
    if (outcome === 'toggle-map') this.showsMap = !this.showsMap;
    if (typeof outcome !== 'object') return;
    // The bottom line would cut a long complaint short.
    if (textWidth(outcome.complaint) > LONGEST_COMPLAINT) this.chronicle.log.add(outcome.complaint, ERROR);
    else this.complaint = outcome.complaint;
  }

  private drawFooter(frame: Frame, aim: Aim | undefined): void {
    if (this.mode === 'command' || this.mode === 'score-path') {
      this.editor.draw(frame, 0, this.mode === 'command' ? '> ' : 'Score file: ');
      if (this.editor.candidates.length > 0) frame.text(0, 1, this.editor.candidates.join(' '));
      else keyHints(frame, 1, this.mode === 'command' ? TYPING_KEYS : SCORE_PATH_KEYS);
      return;
    }
    keyHints(frame, 1, this.isPlaying ? MAIN_KEYS : ENDING_KEY_HINTS);
    if (this.complaint) {
      frame.text(0, 0, this.complaint, ERROR);
    } else if (aim) {
      const start = aim.command ? frame.text(0, 0, 'Enter: ', KEY_NAME) : 0;
      const end = frame.text(start, 0, aim.summary && `${aim.summary}. `, aim.command ? { bold: true } : {});
      frame.text(end, 0, aim.warning, ERROR);
    }
  }
}
