import { InputError } from '../../content/problems.js';
import type { Choice, StartMenu } from '../../game/start.js';
import { drawFooter, refusalLine } from '../draw/footer.js';
import type { Frame } from '../frame.js';
import { LineEditor } from '../line-editor.js';
import { Menu } from '../menu.js';
import type { Key } from '../screen.js';
import type { KeyHint } from '../widgets.js';
import { type Answer, answersTo, type Picks } from './answers.js';
import { PopUp } from './pop-up.js';
import { Prompt } from './prompt.js';
import type { Page, PageStack, Pop } from './stack.js';
import { drawStart } from './start-view.js';

export interface StartOptions<Result> {
  readonly title: string;
  readonly menu: StartMenu;
  /** There is a game to go back to. */
  readonly canGoBack: boolean;
  /** Throws an `InputError` if the picks will not do. */
  begin(picks: Picks): Result;
}

/** The questions before a game, one at a time. The result is what `begin` gave, or nothing after Escape. */
export class StartPage<Result> implements Page {
  private readonly answers: readonly Answer[];
  /** A simple last question shares the page of the question before, and takes the left and right arrows. */
  private readonly aside: Answer | undefined;
  private step = 0;
  /** The item `undefined` leads to the next step. */
  private list = new Menu<Choice | undefined>([undefined]);
  private refusal = '';

  constructor(
    private readonly options: StartOptions<Result>,
    private readonly stack: PageStack,
    private readonly pop: Pop<Result | undefined>,
  ) {
    this.answers = answersTo(options.menu);
    this.aside = this.answers.length > 1 && this.answers.at(-1)!.isSimple ? this.answers.at(-1) : undefined;
    this.goTo(0);
  }

  private get answer(): Answer | undefined {
    return this.answers[this.step];
  }

  private get isLastStep(): boolean {
    return this.step >= this.answers.length - (this.aside ? 2 : 1);
  }

  press(key: Key): void {
    const { list } = this;
    this.refusal = '';
    if (/^[1-9]$/.test(key) && list.items[Number(key) - 1]) {
      list.index = Number(key) - 1;
      this.confirm();
    } else if (key === 'enter' || key === ' ') this.confirm();
    else if (key === 'left' || key === 'right') this.turnAside(key === 'left' ? -1 : 1);
    else if (key === 'escape' && this.step > 0) this.goTo(this.step - 1);
    else if (key === 'q' || (key === 'escape' && this.options.canGoBack)) this.pop(undefined);
    else if (key === '?') this.showAll();
    else list.press(key);
  }

  draw(frame: Frame): void {
    const { title, menu } = this.options;
    const { answer, list, isLastStep } = this;
    const aside = isLastStep ? this.aside : undefined;
    const body = frame.part({ height: frame.height - 2 });
    drawStart(body, {
      title,
      intro: menu.intro,
      answer,
      aside,
      list,
      onward: isLastStep ? 'Begin' : 'Go on',
    });
    drawFooter(frame, refusalLine(this.refusal), this.hints(aside));
  }

  private hints(aside: Answer | undefined): KeyHint[] {
    const toggles = this.list.selected && !this.answer?.isSimple;
    const hints: KeyHint[] = [['↑↓', 'choose']];
    if (aside) hints.push(['←→', aside.question.title.toLowerCase()]);
    hints.push(['Enter', toggles ? 'pick or drop' : this.isLastStep ? 'begin' : 'go on'], ['?', 'read all']);
    return [...hints, this.step > 0 || this.options.canGoBack ? ['Esc', 'back'] : ['q', 'quit']];
  }

  private goTo(step: number): void {
    this.step = step;
    const { answer } = this;
    if (!answer) return;
    const { choices } = answer.question;
    this.list = new Menu(answer.isSimple ? choices : [...choices, undefined]);
    if (answer.isSimple) this.list.index = Math.max(0, answer.chosenIndex);
    else if (answer.picks.length > 0) this.list.index = choices.length;
  }

  private turnAside(by: number): void {
    const { aside } = this;
    if (!aside || !this.isLastStep) return;
    const { choices } = aside.question;
    const next = choices.at((aside.chosenIndex + by) % choices.length);
    if (next) aside.add(next);
  }

  private confirm(): void {
    const { answer } = this;
    const choice = this.list.selected;
    if (answer && choice && !answer.isSimple) {
      this.toggle(answer, choice);
      return;
    }
    if (choice) answer?.add(choice);
    if (answer?.picks.length === 0) this.refusal = 'Pick at least one first.';
    else if (this.isLastStep) this.begin();
    else this.goTo(this.step + 1);
  }

  private toggle(answer: Answer, choice: Choice): void {
    const add = (name: string | undefined) => {
      if (name === undefined) return;
      answer.add(choice, name);
      this.list.index = answer.isFull ? this.list.items.length - 1 : this.list.index + 1;
    };
    const index = answer.indexOf(choice);
    if (index >= 0) answer.picks.splice(index, 1);
    else if (answer.isFull) this.refusal = `No more than ${answer.question.most} can be picked.`;
    else if (answer.question.longestName === undefined) add('');
    else this.stack.push((pop) => namePrompt(answer, choice, pop), add);
  }

  private begin(): void {
    let result: Result;
    try {
      result = this.options.begin(this.answers.map(({ picks }) => picks));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error.message;
      return;
    }
    this.pop(result);
  }

  /** For a window that has cut the introduction or the details short. */
  private showAll(): void {
    const { title, menu } = this.options;
    const { label = '', summary = '', details = [] } = this.list.selected ?? {};
    const about = [{ text: label, tone: 'heading' } as const, { text: summary }].filter(({ text }) => text);
    const rows = [...menu.intro.map((text) => ({ text })), ...about, ...details];
    this.stack.push((pop) => new PopUp({ title, rows }, pop));
  }
}

function namePrompt(answer: Answer, choice: Choice, pop: Pop<string | undefined>): Page {
  const usual = answer.usualName(choice);
  const hints: KeyHint[] = [
    ['Enter', `accept (blank: ${usual})`],
    ['Esc', 'back'],
  ];
  const check = (name: string) => answer.checkName(name || usual);
  return new Prompt({ label: `Name your ${choice.label}: `, editor: new LineEditor(), hints, check }, pop);
}
