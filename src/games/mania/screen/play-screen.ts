import { InputError } from '../../../content/problems.js';
import type { Point } from '../../../engine/grid/geometry.js';
import { SESSION_COMMANDS } from '../../../game/plugin-api.js';
import type { Session } from '../../../session/session.js';
import { runSessionCommand } from '../../../session/session-commands.js';
import { itemsOf } from '../../../systems/inventory.js';
import { textWidth } from '../../../text/width.js';
import { quote, suggestion } from '../../../text/words.js';
import type { Frame } from '../../../ui/frame.js';
import { LineEditor } from '../../../ui/line-editor.js';
import { Log } from '../../../ui/log.js';
import type { Key } from '../../../ui/screen.js';
import { ARROWS, DIM, ERROR, HEADING, keyHints, keyTable } from '../../../ui/widgets.js';
import { COMMANDS, DIRECTIONS } from '../commands.js';
import { idOf, playerOf } from '../entities.js';
import type { ManiaEvent } from '../events.js';
import type { ManiaGame } from '../game.js';
import type { ManiaHost } from '../launcher.js';
import { buildablesOf } from '../state.js';
import { playerPlace } from '../text/marks.js';
import { narrate } from '../text/narrate.js';
import { commandRows, interactables } from '../text/sheets.js';
import { drawBoard, drawLegend, drawOverview } from './board.js';
import { Chooser, OFFERS } from './choices.js';
import { ALL_KEYS, ENDING_KEYS, MAIN_KEYS, TYPING_KEYS } from './keys.js';

/** A pop-up that any key closes. */
type Sheet = (frame: Frame, game: ManiaGame) => void;

const SHEETS = new Map<Key, Sheet>([
  ['?', (frame) => keyTable(frame, 'Keys', ALL_KEYS)],
  ['m', drawLegend],
  ['o', drawOverview],
]);

/** Keys that open the command line, with the start of a command. */
const COMMAND_STARTS = new Map(Object.entries({ ':': '', '/': '', s: 'save ', l: 'load ' }));

/** Typed commands that do just what a key does. */
const COMMAND_KEYS = new Map(Object.entries({ legend: 'm', look: 'o', new: 'n', quit: 'q' }));

const LONGEST_COMPLAINT = 64;

/** One game, from its first tick to its end. */
export class PlayScreen {
  /** What the player has asked for that lies outside this game. */
  leavesFor: 'menu' | 'quit' | undefined;
  /** What has the keyboard. */
  private mode: 'map' | 'command' | Sheet | Chooser = 'map';
  private complaint = '';
  /** Where the player was last seen, which is where the view stays after a death. */
  private focus: Point;
  private readonly log = new Log();
  private readonly editor = new LineEditor((words) => this.completions(words));

  constructor(
    private readonly session: Session<ManiaGame>,
    private readonly host: ManiaHost,
    /** Replaces this screen with that of a new game. Throws an `InputError`. */
    private readonly begin: (dungeon: string, mode: string | undefined) => void,
  ) {
    this.focus = session.game.conditions.dungeon.entry;
    this.log.add('You are @. Press m for the other marks.', DIM);
    this.tell(session.game.openingEvents);
  }

  get isTyping(): boolean {
    return this.mode === 'command';
  }

  press(key: Key): void {
    this.complaint = '';
    const { mode } = this;
    if (this.log.press(key)) return;
    if (mode === 'map') this.pressOnMap(key);
    else if (mode === 'command') this.pressWhileTyping(key);
    else this.closeWith(mode instanceof Chooser ? mode.press(key) : '');
  }

  draw(frame: Frame): void {
    const { mode } = this;
    const { game } = this.session;
    for (const notice of this.host.takeNotices()) this.log.add(notice, ERROR);
    this.focus = playerPlace(game) ?? this.focus;
    const board = frame.part({ height: frame.height - 2 });
    drawBoard(board, game, this.focus, this.log);
    this.drawFooter(frame.part({ y: board.height }));
    if (mode instanceof Chooser) mode.draw(board);
    else if (typeof mode === 'function') mode(board, game);
  }

  private pressOnMap(key: Key): void {
    const { game } = this.session;
    if (COMMAND_STARTS.has(key)) {
      this.mode = 'command';
      this.editor.text = COMMAND_STARTS.get(key)!;
    } else if (SHEETS.has(key)) this.mode = SHEETS.get(key)!;
    else if (key === 'q') this.leavesFor = 'quit';
    else if (key === 'n') this.leavesFor = 'menu';
    else if (key === 'u') this.run('undo');
    else if (game.status !== 'playing') return;
    else if (ARROWS.has(key)) this.run(`move ${key}`);
    else if (key === ' ' || key === '.') this.run('wait');
    else this.offer(OFFERS.get(key)?.(game) ?? 'Press ? for the keys.');
  }

  private offer(offer: Chooser | string): void {
    if (offer instanceof Chooser) this.mode = offer;
    else this.complaint = offer;
  }

  private pressWhileTyping(key: Key): void {
    if (key === 'enter') this.closeWith(this.editor.submit().trim());
    else if (key === 'escape') this.closeWith('');
    else this.editor.press(key);
  }

  /** Goes back to the map and runs the command, unless there is none yet. */
  private closeWith(command: string | undefined): void {
    if (command === undefined) return;
    this.mode = 'map';
    if (command === '') return;
    const [word = '', dungeon, mode] = command.split(/\s+/);
    const name = word.toLowerCase();
    const known = this.completions([]);
    if (!known.includes(name)) this.complaint = `unknown command ${quote(word)}${suggestion(name, known)}`;
    else if (name === 'new' && dungeon) this.startAnother(dungeon, mode);
    else if (COMMAND_KEYS.has(name)) this.pressOnMap(COMMAND_KEYS.get(name)!);
    else if (name === 'help') {
      for (const row of commandRows(this.session.game)) this.log.add(row.join(': '));
    } else this.run(command);
  }

  private startAnother(dungeon: string, mode: string | undefined): void {
    try {
      this.begin(dungeon, mode);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.log.add(error.message, ERROR);
    }
  }

  private run(command: string): void {
    const { session, log } = this;
    log.startTurn();
    const reply = runSessionCommand(session, this.host.saves, command);
    const { events, error } = reply ? { events: [], error: undefined } : session.step(command);
    this.tell(events);
    const complaint = reply?.outcome === 'failed' ? reply.message : (error?.message ?? '');
    if (reply && !complaint) log.add(reply.message, DIM);
    // The bottom line would cut a long complaint short.
    if (textWidth(complaint) > LONGEST_COMPLAINT) log.add(complaint, ERROR);
    else this.complaint = complaint;
  }

  private tell(events: readonly ManiaEvent[]): void {
    for (const { text, style } of narrate(events)) this.log.add(text, style);
  }

  private completions([name, ...words]: readonly string[]): readonly string[] {
    const { world, conditions } = this.session.game;
    const added = conditions.rules.commands;
    if (name === undefined) {
      return [...COMMANDS.keys(), ...added.keys(), ...SESSION_COMMANDS, ...COMMAND_KEYS.keys(), 'help'];
    }
    if (name === 'load' || name === 'save') return this.host.saves.list();
    const kind = Object.values(COMMANDS.get(name)?.parameters ?? {})[words.length]?.kind ?? '';
    if (kind.includes('direction')) return [...DIRECTIONS.keys()];
    if (kind === 'item') {
      return [...new Set(itemsOf(world, playerOf(world)).map((item) => world.typeOf(item)))];
    }
    if (kind === 'entity') return interactables(world).map((entity) => idOf(world, entity));
    return kind === 'type' ? buildablesOf(world) : [];
  }

  private drawFooter(frame: Frame): void {
    const { status } = this.session.game;
    if (this.mode === 'command') {
      this.editor.draw(frame, 0, '> ');
      if (this.editor.candidates.length > 0) frame.text(0, 1, this.editor.candidates.join(' '));
      else keyHints(frame, 1, TYPING_KEYS);
      return;
    }
    if (this.complaint) frame.text(0, 0, this.complaint, ERROR);
    else if (status !== 'playing') frame.text(0, 0, `You have ${status}.`, HEADING);
    keyHints(frame, 1, status === 'playing' ? MAIN_KEYS : ENDING_KEYS);
  }
}
