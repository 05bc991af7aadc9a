import { InputError } from '../../content/problems.js';
import type { Choice, Picked, Question, StartMenu } from '../../game/start.js';
import { graphemes } from '../../text/width.js';
import { plural, quote, suggestion } from '../../text/words.js';

/** The answers to a start menu: a list for each question. */
export type Picks = readonly (readonly Picked[])[];

/** What has been picked for one question of a start menu. */
export class Answer {
  picks: Picked[] = [];

  constructor(readonly question: Question) {
    for (const value of question.initial) {
      const choice = question.choices.find((each) => each.value === value);
      if (choice) this.add(choice);
    }
  }

  /** Exactly one choice is picked, with no name. */
  get isSimple(): boolean {
    return this.question.most === 1 && this.question.longestName === undefined;
  }

  get isFull(): boolean {
    return this.picks.length >= this.question.most;
  }

  /** Where the first pick is among the question's choices, or -1. */
  get chosenIndex(): number {
    return this.question.choices.findIndex((choice) => this.indexOf(choice) === 0);
  }

  indexOf({ value }: Choice): number {
    return this.picks.findIndex((pick) => pick.value === value);
  }

  usualName({ label }: Choice): string {
    return graphemes(label).slice(0, this.question.longestName).join('');
  }

  /** What is wrong with a name, if anything is. */
  checkName(name: string): string | undefined {
    const { longestName = 0 } = this.question;
    if (graphemes(name).length > longestName) return `A name has at most ${longestName} characters.`;
    return this.picks.some((pick) => pick.name === name) ? 'That name is taken.' : undefined;
  }

  add(choice: Choice, name = ''): void {
    const isNamed = this.question.longestName !== undefined;
    const pick = { value: choice.value, name: isNamed ? name || this.usualName(choice) : undefined };
    this.picks = this.isSimple ? [pick] : [...this.picks, pick];
  }
}

/** An answer to each question. A simple question that has no initial pick has its first choice. */
export function answersTo({ questions }: StartMenu): Answer[] {
  return questions.map((question) => {
    const answer = new Answer(question);
    const [first] = question.choices;
    if (answer.isSimple && first && answer.picks.length === 0) answer.add(first);
    return answer;
  });
}

/** Takes a word for each question, in order. Further questions keep their initial picks. Throws an `InputError`. */
export function typedPicks(menu: StartMenu, words: readonly string[]): Picked[][] {
  const answers = answersTo(menu);
  if (words.length > answers.length)
    throw new InputError(`new takes at most ${plural(answers.length, 'word')}`);
  for (const [index, word] of words.entries()) {
    const answer = answers[index]!;
    const { choices } = answer.question;
    const choice = choices.find(({ value }) => value.toLowerCase() === word);
    const values = choices.map(({ value }) => value);
    if (!choice) throw new InputError(`there is no choice ${quote(word)}${suggestion(word, values)}`);
    answer.picks = [];
    answer.add(choice);
  }
  return answers.map(({ picks }) => picks);
}
