import { useState } from 'preact/hooks';
import { messageOf } from '../../../content/problems.js';
import type { Choice, Picked, Question, StartMenu } from '../../../game/start.js';
import { capitalised } from '../../../text/words.js';
import { Answer, answersTo, type Picks } from '../../../ui/shell/answers.js';
import { Icon } from '../play/icon.js';
import { Rows } from '../play/panels.js';

interface StartFormProps {
  readonly menu: StartMenu | undefined;
  readonly earlier: Picks | undefined;
  /** Starting is the likeliest wish, there being no game to go on with. */
  readonly isPrimary: boolean;
  /** Throws if the picks will not do. */
  start(picks: Picks): void;
}

/** The questions before a game. */
export function StartForm({ menu, earlier, isPrimary, start }: StartFormProps) {
  const questions = menu?.questions ?? [];
  const [picks, setPicks] = useState<Picks>(earlier ?? (menu ? answersTo(menu) : []).map(filled));
  const [refusal, setRefusal] = useState('');
  const submit = () => {
    const trimmed = picks.map((list) => list.map(({ value, name }) => ({ value, name: name?.trim() })));
    try {
      const mistake = questions.map((question, index) => mistakeIn(question, trimmed[index]!)).find(Boolean);
      if (mistake) setRefusal(mistake);
      else start(trimmed);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  const answer = (index: number, list: readonly Picked[]) => {
    setRefusal('');
    setPicks(picks.with(index, list));
  };
  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  };
  // A sandboxed frame submits no form, so the button and Enter start the game themselves.
  return (
    <form class="start" onKeyDown={startOnEnter}>
      {questions.map((question, index) => (
        <QuestionView
          key={index}
          question={question}
          picks={picks[index]!}
          set={(list) => answer(index, list)}
        />
      ))}
      <footer>
        <p class="tone-bad" role="alert">
          {capitalised(refusal)}
        </p>
        <button type="button" class={isPrimary ? 'primary' : undefined} onClick={submit}>
          Start a new game
        </button>
      </footer>
    </form>
  );
}

/** A question with no usual answer gets its first choices, so that one click starts a game. */
function filled(answer: Answer): Picked[] {
  const { choices, most } = answer.question;
  if (answer.picks.length === 0) for (const choice of choices.slice(0, most)) answer.add(choice);
  return answer.picks;
}

function mistakeIn({ title, most, longestName }: Question, picks: readonly Picked[]): string | undefined {
  if (picks.length === 0) return `${title}: choose at least one.`;
  if (picks.length > most) return `${title}: choose at most ${most}.`;
  if (longestName === undefined) return undefined;
  const names = picks.map(({ name }) => name);
  if (names.includes('')) return `${title}: each needs a name.`;
  return new Set(names).size < names.length ? `${title}: no two may have the same name.` : undefined;
}

/** With more choices than this, only the picked choice shows its details. */
const MOST_COMPARED = 3;

interface QuestionProps {
  readonly question: Question;
  readonly picks: readonly Picked[];
  set(picks: readonly Picked[]): void;
}

function QuestionView({ question, picks, set }: QuestionProps) {
  const { title, choices, most, longestName } = question;
  const pickFor = (choice: Choice) => picks.find(({ value }) => value === choice.value);
  const toggle = (choice: Choice) => {
    if (most > 1 && pickFor(choice)) set(picks.filter((pick) => pick !== pickFor(choice)));
    else {
      const answer = new Answer(question);
      answer.picks = most > 1 ? [...picks] : [];
      answer.add(choice);
      set(answer.picks);
    }
  };
  const isCompared = most > 1 || choices.length <= MOST_COMPARED;
  const details = choices.find(pickFor)?.details;
  const rename = (pick: Picked, name: string) => set(picks.with(picks.indexOf(pick), { ...pick, name }));
  return (
    <fieldset>
      <legend>
        {title}
        {most > 1 && (
          <span class={picks.length > most ? 'tone-bad' : 'tone-dim'}>{`${picks.length} chosen`}</span>
        )}
      </legend>
      <div class="choices">
        {choices.map((choice) => {
          const pick = pickFor(choice);
          return (
            <div key={choice.value} class={`choice${pick ? ' is-picked' : ''}`}>
              <label>
                <input
                  type={most > 1 ? 'checkbox' : 'radio'}
                  name={title}
                  checked={pick !== undefined}
                  onChange={() => toggle(choice)}
                />
                {choice.look && <Icon look={choice.look} />}
                <span class="choice-text">
                  <strong>{capitalised(choice.label)}</strong>
                  {choice.summary && (
                    <span class="choice-summary">
                      <span class={choice.isSolved ? 'tone-good' : undefined}>{choice.summary}</span>
                    </span>
                  )}
                </span>
              </label>
              {isCompared && choice.details && <Rows rows={choice.details} />}
              {pick && longestName !== undefined && (
                <input
                  type="text"
                  aria-label={`Name of ${choice.label}`}
                  placeholder="Name"
                  maxLength={longestName}
                  value={pick.name}
                  onInput={({ currentTarget }) => rename(pick, currentTarget.value)}
                />
              )}
            </div>
          );
        })}
      </div>
      {!isCompared && details && (
        <div class="panel choice-details">
          <Rows rows={details} />
        </div>
      )}
    </fieldset>
  );
}
