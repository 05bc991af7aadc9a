import { formatBytes, LIMITS } from '../../../content/limits.js';
import { InputError, messageOf, orThrow } from '../../../content/problems.js';
import { sourceFile } from '../../../content/source.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { Game, Setup } from '../../../game/game.js';
import { type Mechanics, rulesOf } from '../../../game/rules.js';
import { type Pick, type Proposal, type StartMenu, setupFrom } from '../../../game/start.js';
import { checkpointOf } from '../../../session/checkpoint.js';
import { record } from '../../../session/recorder.js';
import { readSave, writeLoadableSave } from '../../../session/save.js';
import { type Loaded, Session } from '../../../session/session.js';
import { storedKindOf } from '../../../session/stored-file.js';
import { typedPicks } from '../../../ui/shell/answers.js';
import type { PageData } from '../../page-data.js';
import { Controller } from '../play/controller.js';
import { download } from '../play/download.js';
import { Timeline } from '../replay/timeline.js';
import { Autosave, type Unfinished, unfinishedGames } from './autosave.js';
import { BrowserStorage } from './storage.js';

export type Picks = readonly (readonly Pick[])[];

interface GameScreen {
  readonly kind: 'game';
  readonly controller: Controller;
  readonly autosave: Autosave;
  /** All of it, up to the last step. */
  recording(): string;
}

type Screen =
  { readonly kind: 'title' } | GameScreen | { readonly kind: 'replay'; readonly timeline: Timeline };

/** What an exported page is showing, and the ways from one screen to another. */
export class Launcher {
  screen: Screen = { kind: 'title' };
  /** Counts the screens, so that each gets components of its own. */
  screenCount = 0;
  /** What went wrong, until the player has seen it. */
  notice = '';
  /** The answers given for the last game, to offer again. */
  picks: Picks | undefined;
  onChange = () => {};
  readonly proposal: Proposal;
  readonly menu: StartMenu | undefined;
  private readonly slots: BrowserStorage;

  constructor(
    readonly definition: GameDefinition,
    private readonly mechanics: Mechanics,
    readonly data: PageData,
  ) {
    const { files, options, given, levelWasChosen } = data;
    const rules = rulesOf(mechanics, data.content);
    const level = orThrow((problems) => definition.readLevel(files, rules, problems));
    this.proposal = { rules, files, level, seed: this.nextSeed(), options, given, levelWasChosen };
    this.menu = definition.startMenu?.(this.proposal);
    this.slots = new BrowserStorage(`undercroft/${definition.name}/auto/${data.name}/`);
  }

  get unfinished(): Unfinished[] {
    return unfinishedGames(this.slots);
  }

  /** Goes straight into a game, unless there is something to ask. */
  open(): void {
    const { save } = this.data;
    if (this.unfinished.length > 0) return;
    if (save !== undefined) this.attempt(() => this.takeOver(this.read(save, 'the save')));
    else if (this.menu?.isSettled ?? true) this.attempt(() => this.begin(this.proposal));
  }

  /** `picks` answer the start menu, if there is one. Throws an `InputError` if they will not do. */
  start(picks: Picks): void {
    const seed = this.nextSeed();
    const { definition, proposal } = this;
    const start = this.menu?.choose(picks, seed) ?? { options: proposal.options };
    this.begin({ ...setupFrom(definition, proposal, start), seed });
    this.picks = picks;
  }

  resume(game: Unfinished): void {
    this.attempt(() => this.enter(this.read(game.save, 'the autosave'), false, game));
  }

  discard({ slot }: Unfinished): void {
    this.attempt(() => this.slots.remove(slot));
  }

  takeOver(loaded: Loaded<Game>): void {
    this.enter(loaded, false);
  }

  showTitle(): void {
    this.show({ kind: 'title' });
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
    const { setup, game } = controller.play.session;
    const { definition } = this;
    this.attempt(() =>
      download(`${definition.name}.json`, writeLoadableSave(definition, setup, checkpointOf(game))),
    );
  }

  downloadRecording({ recording }: GameScreen): void {
    download(`${this.definition.name}.jsonl`, recording());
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
    this.enter({ setup, game: this.definition.start(setup) }, true);
  }

  private enter(loaded: Loaded<Game>, isFresh: boolean, resumed?: Unfinished): void {
    const { definition, data } = this;
    const session = new Session(definition, loaded);
    session.whenShown = (run) => requestAnimationFrame(() => setTimeout(run));
    const lines = [resumed?.recording ?? ''];
    record(session, isFresh, (line) => lines.push(line));
    const recording = () => {
      session.finishChores();
      return lines.join('');
    };
    const controller: Controller = new Controller(definition, session, {
      saves: new BrowserStorage(`undercroft/${definition.name}/saves/`),
      playAgain: () => this.attempt(() => this.begin({ ...session.setup, seed: this.nextSeed() })),
      leave: () => this.showTitle(),
      startNamed: (words) => this.start(this.menu ? typedPicks(this.menu, words) : []),
    });
    const describe = () => ({
      edition: resumed?.edition ?? data.edition,
      summary: definition.view.summary?.(session.game) ?? controller.play.scene.board.title,
      recording: recording(),
    });
    const autosave = new Autosave(this.slots, session, describe, (notice) => this.notify(notice), resumed);
    this.show({ kind: 'game', controller, autosave, recording });
  }

  private show(screen: Screen): void {
    this.notice = '';
    this.flush();
    this.screen = screen;
    this.screenCount++;
    this.onChange();
  }

  private read(save: string, name: string): Loaded<Game> {
    return readSave(save, name, this.definition, this.mechanics);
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
