import { formatBytes, LIMITS } from '../../../content/limits.js';
import { InputError, messageOf, orThrow } from '../../../content/problems.js';
import { sourceFile } from '../../../content/source.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { Setup } from '../../../game/game.js';
import { type Mechanics, rulesOf } from '../../../game/rules.js';
import { type Question, type StartMenu, type StartRequest, setupFrom } from '../../../game/start.js';
import { Autosave, type Origin } from '../../../session/autosave/autosave.js';
import { openSlot, type Slot } from '../../../session/autosave/slots.js';
import type { Loaded } from '../../../session/checkpoint.js';
import { readStored } from '../../../session/commands.js';
import { menuWithProgress } from '../../../session/levels/menu.js';
import { Progress } from '../../../session/levels/progress.js';
import { checkedSave, readSave, writeSave } from '../../../session/save.js';
import { Session } from '../../../session/session.js';
import { storedKindOf } from '../../../session/stored/envelope.js';
import { type Picks, typedPicks } from '../../../ui/shell/answers.js';
import type { PageData } from '../../page-data.js';
import { Controller } from '../play/controller.js';
import { download } from '../play/download.js';
import type { LogEntry } from '../play/log-entries.js';
import { Timeline } from '../replay/timeline.js';
import { type DisplayState, displayStateOf, PageSaves } from './page-saves.js';
import { storageNote } from './storage.js';

/** A large game takes several frames to save, so a write waits for a lull in play, but not for long. */
const AUTOSAVE_DELAY = { lullMs: 700, longestMs: 5000 };

interface GameScreen {
  readonly kind: 'game';
  readonly controller: Controller;
  readonly autosave: Autosave;
  /** The recording of the whole game, up to the last step. */
  recording(): string;
}

type Screen =
  { readonly kind: 'title' } | GameScreen | { readonly kind: 'replay'; readonly timeline: Timeline };

/** What an exported page is showing, and the ways from one screen to another. */
export class Launcher {
  screen: Screen = { kind: 'title' };
  /** Counts the screens, so that each gets components of its own. */
  screenCount = 0;
  /** An error message, shown until the player dismisses it. */
  notice = '';
  /** The answers given for the last game, to offer again. */
  picks: Picks | undefined;
  onChange = () => {};
  readonly proposal: StartRequest;
  /** The start menu, with the progress as it was when the title screen was last shown. */
  menu: StartMenu | undefined;
  readonly saves: PageSaves;
  private readonly mechanics: Mechanics;
  private readonly progress: Progress;

  constructor(
    readonly definition: GameDefinition,
    mechanics: Mechanics,
    readonly data: PageData,
  ) {
    const { files, options, given, levelWasChosen } = data;
    this.mechanics = { ...mechanics, currentContent: data.content };
    const rules = rulesOf(this.mechanics, data.content);
    const level = orThrow((problems) => definition.level.read(files, rules, problems));
    this.proposal = { rules, files, level, seed: this.nextSeed(), options, given, levelWasChosen };
    this.saves = new PageSaves(definition.name, data);
    // A browser that refuses all storage is reported by the autosave, once there is something to keep.
    const onFailure = (message: string) => this.screen.kind === 'game' && this.notify(message);
    this.progress = new Progress(this.saves.progress, data.storage.autosave, onFailure);
    this.menu = menuWithProgress(definition, this.proposal, this.progress);
  }

  /** Goes straight into a game, unless there is something to ask or a saved game to offer. */
  open(): void {
    const { save, edition } = this.data;
    const unfinished = this.saves.autosaves.list();
    const hasSaves = unfinished.length > 0 || this.saves.listNamed().length > 0;
    // A page that holds a save opens that save, until a game on this page has been autosaved.
    if (save !== undefined && !unfinished.some((slot) => displayStateOf(slot)?.edition === edition)) {
      this.attempt(() => this.takeOver(this.read(save, 'the save')));
    } else if (!hasSaves && (this.menu?.isSettled ?? true)) {
      this.attempt(() => this.begin(this.proposal));
      // The title screen, which has this note, has been skipped.
      const note = storageNote();
      if (note && this.screen.kind === 'game')
        this.screen.controller.log([{ text: note, tone: 'dim' }], false);
    }
  }

  /** `picks` answer the start menu, if there is one. Throws an `InputError` if they will not do. */
  start(picks: Picks): void {
    const seed = this.nextSeed();
    const { definition, proposal } = this;
    const start = this.menu?.choose(picks, seed) ?? { options: proposal.options };
    this.begin({ ...setupFrom(definition, proposal, start), seed });
    this.picks = picks;
    // The names that the player has given to a party are worth keeping before the first move.
    const isNamed = this.menu?.questions.some(({ longestName }) => longestName !== undefined);
    if (isNamed) this.keepNow();
  }

  resume(slot: Slot): void {
    this.attempt(() => {
      const resumable = openSlot(slot, this.definition, this.proposal);
      this.enter(resumable, resumable);
    });
  }

  load(name: string): void {
    this.attempt(() => this.takeOver(this.read(readStored(this.saves.named, name), name)));
  }

  discard(name: string): void {
    this.attempt(() => this.saves.discard(name));
  }

  takeOver(loaded: Loaded): void {
    this.enter(loaded, 'save');
    this.keepNow();
  }

  showTitle(): void {
    this.show({ kind: 'title' });
    this.menu = menuWithProgress(this.definition, this.proposal, this.progress);
    const questions = this.menu?.questions ?? [];
    const hasSolved = ({ choices }: Question) => choices.some(({ isSolved }) => isSolved);
    // The first level that is not solved is a likelier wish than the level that was picked last.
    this.picks = this.picks?.map((picked, index) =>
      hasSolved(questions[index]!) ? questions[index]!.initial.map((value) => ({ value })) : picked,
    );
    this.onChange();
  }

  /** A save is played on, and a recording is shown. */
  async openFile(file: File): Promise<void> {
    const { name, size } = file;
    try {
      if (size > LIMITS.saveBytes) {
        throw new InputError(`${name} is larger than the limit of ${formatBytes(LIMITS.saveBytes)}`);
      }
      const { text } = sourceFile(name, await file.text());
      const kind = storedKindOf(text);
      if (!kind) throw new InputError(`${name} is not an Undercroft save or recording`);
      if (kind === 'save') this.takeOver(this.read(text, name));
      else this.watch(text, name);
    } catch (error) {
      this.notify(messageOf(error));
    }
  }

  downloadSave({ controller }: GameScreen): void {
    const { session } = controller.play;
    const { definition, setup } = session;
    this.attempt(() => {
      const text = checkedSave(definition, setup, () => writeSave(session));
      download(`${definition.name}.json`, text);
    });
  }

  downloadRecording({ recording }: GameScreen): void {
    this.attempt(() => download(`${this.definition.name}.jsonl`, recording()));
  }

  flush(): void {
    if (this.screen.kind === 'game') this.screen.autosave.flush();
  }

  notify(notice: string): void {
    this.notice = notice;
    this.onChange();
  }

  private watch(recording: string, name: string): void {
    this.show({ kind: 'replay', timeline: new Timeline(recording, name, this.definition, this.mechanics) });
  }

  private begin({ rules, files, level, seed, options }: Setup): void {
    const setup = { rules, files, level, seed, options };
    this.enter({ setup, game: this.definition.start(setup) }, 'new');
  }

  private enter(loaded: Loaded, origin: Origin): void {
    const { definition, data, saves } = this;
    const session = new Session(definition, loaded, saves.named);
    session.today = this.proposal;
    session.progress = this.progress;
    const controller = new Controller(session, {
      playAgain: () => this.attempt(() => this.begin({ ...session.setup, seed: this.nextSeed() })),
      leave: () => this.showTitle(),
      startNamed: (words) => this.start(this.menu ? typedPicks(this.menu, words) : []),
    });
    const earlier = typeof origin === 'object' ? displayStateOf(origin.slot) : undefined;
    if (earlier) controller.restore(earlier.log as LogEntry[], earlier.actor);
    controller.play.showOpeningCard();
    let earlierRecording = earlier?.earlierRecording ?? '';
    let edition = earlier?.edition ?? data.edition;
    const display = (): DisplayState => ({
      edition,
      log: controller.entriesToKeep,
      actor: controller.play.actor,
      earlierRecording,
    });
    const hasFileButtons = data.presentation.theme.layout !== 'plain';
    const advice = hasFileButtons ? ' “Download save” keeps the game as a file.' : '';
    const onFailure = (message: string) => this.notify(`Not autosaved: ${message}${advice}`);
    const autosave = new Autosave(saves.autosaves, session, origin, {
      delay: AUTOSAVE_DELAY,
      display,
      onFailure,
    });
    session.listen((change) => {
      if (change.kind !== 'load') return;
      earlierRecording = '';
      if (change.next?.collection === this.proposal) edition = data.edition;
    });
    const recording = () => earlierRecording + autosave.recording();
    this.show({ kind: 'game', controller, autosave, recording });
  }

  private keepNow(): void {
    if (this.screen.kind === 'game') this.screen.autosave.keep();
    this.flush();
  }

  private show(screen: Screen): void {
    this.notice = '';
    this.flush();
    this.screen = screen;
    this.screenCount++;
    this.onChange();
  }

  private read(save: string, name: string): Loaded {
    return readSave(save, name, this.definition, this.proposal);
  }

  private nextSeed(): number {
    return this.data.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!;
  }

  private attempt(action: () => void): void {
    try {
      action();
      this.onChange();
    } catch (error) {
      this.notify(messageOf(error));
    }
  }
}
