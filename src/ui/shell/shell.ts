import { InputError } from '../../content/problems.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Game } from '../../game/game.js';
import type { Action, Row, Scene } from '../../game/scene/scene.js';
import type { StartMenu } from '../../game/start.js';
import { menuWithProgress } from '../../session/levels/menu.js';
import type { Session } from '../../session/session.js';
import { printable } from '../../text/printable.js';
import type { Offer, ShellHost } from '../host.js';
import { panelAsText } from '../lines/scene-text.js';
import { type Picks, typedPicks } from './answers.js';
import { PlayPage } from './play-page.js';
import { PopUp } from './pop-up.js';
import { StackedScreen } from './stack.js';
import { StartPage } from './start-page.js';

export const SMALLEST_SCREEN = { width: 64, height: 20 };

/** Any game on a full screen, from the offer to go on with an autosave and the start menu to its ending. */
export class Shell<G extends Game = Game> extends StackedScreen {
  readonly minSize = SMALLEST_SCREEN;
  private page: PlayPage<G> | undefined;

  /** Begins the game at once if there is nothing to ask. Throws an `InputError` if the game cannot begin. */
  constructor(
    private readonly definition: GameDefinition<G>,
    private readonly host: ShellHost<G>,
    offer?: Offer<G>,
  ) {
    super();
    if (host.resumed) this.play(host.resumed);
    else if (offer) this.offer(offer);
    else this.start();
  }

  /** The Scene of the game last begun. */
  get scene(): Scene | undefined {
    return this.page?.play.scene;
  }

  /** The text that the ending offers to keep, such as a score, or else the ending itself. */
  farewell(): string {
    const { ending, actions = [] } = this.scene ?? {};
    if (!ending) return '';
    const [kept] = actions.flatMap(({ intent }) => (intent?.kind === 'write' ? intent.text : []));
    return kept === undefined ? panelAsText(ending) : printable(kept);
  }

  private get menu(): StartMenu | undefined {
    return menuWithProgress(this.definition, this.host.proposal, this.host.progress);
  }

  private offer(offer: Offer<G>): void {
    const { summary, savedAt, caveat = '' } = offer;
    const facts: Row[] = [
      { text: 'You have a game in progress.' },
      { text: summary },
      { text: `Saved ${savedAt}.`, tone: 'dim' },
      { text: caveat, tone: 'heading' },
    ];
    const others = (offer.others ?? []).map((other) => [
      `Go on with ${other.summary} (${other.savedAt})`,
      () => this.play(other.resume()),
    ]);
    const answers = {
      'Go on with it': () => this.play(offer.resume()),
      'Start a new game': () => this.start(),
      ...Object.fromEntries(others),
    };
    this.ask(facts, answers, caveat ? 1 : 0);
  }

  private start(): void {
    const { host, menu } = this;
    if (menu && !menu.isSettled) this.showMenu(menu);
    else this.play(host.begin(host.proposal.options));
  }

  /** A single key must not end a game in progress, so this shows the menu or asks first. */
  private startAgain(words: readonly string[]): void {
    const { menu } = this;
    const question = [{ text: 'Leave this game for a new one?' }];
    if (menu && words.length > 0) this.startAsTyped(menu, words);
    else if (menu) this.showMenu(menu);
    else if (this.scene?.ending) this.start();
    else this.ask(question, { 'Start a new game': () => this.start(), 'Go on with this one': () => {} }, 0);
  }

  private startAsTyped(menu: StartMenu, words: readonly string[]): void {
    try {
      this.play(this.begin(menu, typedPicks(menu, words)));
    } catch (error) {
      if (!(error instanceof InputError) || !this.page) throw error;
      this.page.play.refusal = error.message;
    }
  }

  private begin(menu: StartMenu, picks: Picks): Session<G> {
    const { options, files } = menu.choose(picks, this.host.proposal.seed);
    return this.host.begin(options, files);
  }

  private showMenu(menu: StartMenu): void {
    const { stack } = this;
    const begin = (picks: Picks) => this.begin(menu, picks);
    const options = { title: this.definition.title, menu, canGoBack: this.page !== undefined, begin };
    stack.push<Session<G> | undefined>(
      (pop) => new StartPage(options, stack, pop),
      (session) => session && this.play(session),
    );
  }

  private play(session: Session<G>): void {
    const { stack } = this;
    const exits = {
      newGame: (words: readonly string[]) => this.startAgain(words),
      quit: () => stack.clear(),
    };
    const page = new PlayPage(session, this.host, stack, exits);
    this.page = page;
    stack.clear();
    stack.push(() => page);
    page.play.showOpeningCard();
  }

  private ask(facts: readonly Row[], answers: Readonly<Record<string, () => void>>, likeliest: number): void {
    const choices = Object.keys(answers).map((label, index): Row => {
      const action: Action = { label, intent: { kind: 'command', command: label } };
      return { text: label, action, isSelected: index === likeliest };
    });
    const rows = [...facts.filter(({ text }) => text), { text: '' }, ...choices];
    this.stack.push<Action | undefined>(
      (pop) => new PopUp({ title: this.definition.title, rows }, pop),
      (action) => action && answers[action.label]!(),
    );
  }
}
