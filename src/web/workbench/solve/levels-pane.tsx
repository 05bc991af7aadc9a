import type { Solution } from '../../../search/search.js';
import { resultText, statesText } from '../../../search/wording.js';
import { capitalised, plural } from '../../../text/words.js';
import type { ToolProps } from '../play/play-pane.js';
import type { WorkbenchState } from '../workbench-state.js';
import { LIMITS, type SolverLevel } from './solver.js';

const TONES = { solved: 'good', unsolvable: 'bad', unknown: 'warning' };

/** Starts the search of every level, and shows the results. */
export function SolveButton({ workbench }: { readonly workbench: WorkbenchState }) {
  const solve = () => {
    workbench.solver.start();
    workbench.show({ tool: 'levels' });
  };
  return (
    <button
      type="button"
      title="Find the shortest win of every level"
      onClick={() => workbench.attempt(solve)}
    >
      Solve
    </button>
  );
}

export function LevelsPane({ workbench, running }: ToolProps) {
  const { solver } = workbench;
  const results = solver.levels.flatMap((level) => solver.resultOf(level) ?? []);
  if (solver.levels.length === 0) {
    return (
      <p class="empty">
        Press Solve to search every level by the game's own rules. You get the shortest win of each, or the
        proof that there is none, and the results are renewed as you edit.
      </p>
    );
  }
  const solved = results.filter(({ result }) => result === 'solved').length;
  const stop = () => workbench.attempt(() => solver.stop());
  return (
    <div class="tool levels">
      <div class="run-bar">
        <span role="status">{`Solved ${solved} of ${plural(solver.levels.length, 'level')}.`}</span>
        {solver.isBusy && (
          <progress aria-label="Levels searched" max={solver.levels.length} value={results.length} />
        )}
        {solver.isOn && (
          <button type="button" onClick={stop}>
            {solver.isBusy ? 'Stop' : 'Stop renewing'}
          </button>
        )}
      </div>
      <table aria-label="Levels">
        <tbody>
          {solver.levels.map((level) => (
            <LevelRow key={level.level} workbench={workbench} running={running} level={level} />
          ))}
        </tbody>
      </table>
      {results.some(({ usesChance }) => usesChance) && (
        <p class="tone-warning">{`The game drew random numbers, so this holds for seed ${running.setup.seed} only.`}</p>
      )}
      {results.some(({ result }) => result === 'unknown') && (
        <p class="tone-dim">
          {`Here a level gets ${LIMITS.seconds} seconds. For more, run `}
          <code>undercroft solve</code>.
        </p>
      )}
    </div>
  );
}

function LevelRow({ workbench, running, level }: ToolProps & { readonly level: SolverLevel }) {
  const { solver } = workbench;
  const solution = solver.resultOf(level);
  const search = solver.current?.level.version === level.version ? solver.current.search : undefined;
  const states = solution?.states ?? search?.stateCount;
  const pending = search ? 'Searching…' : solver.isOn ? 'Waiting' : 'Not searched';
  const open = () => {
    const { choice } = level;
    const picks = choice === undefined ? running.picks : running.answers.with(0, [{ value: choice }]);
    workbench.playtest.restart({ picks, commands: solution!.commands });
    workbench.show({ tool: 'inspect', step: undefined, entity: undefined });
  };
  return (
    <tr>
      <th scope="row">{level.title}</th>
      <td>
        {solution ? (
          <Result now={solution} before={solver.resultBeforeEdit(level)} />
        ) : (
          <span class="tone-dim">{pending}</span>
        )}
      </td>
      <td class="tone-dim states">{states === undefined ? '' : statesText(states)}</td>
      <td>
        {solution !== undefined && solution.commands.length > 0 && (
          <button
            type="button"
            aria-label={`Open the solution of ${level.title}`}
            onClick={() => workbench.attempt(open)}
          >
            Open
          </button>
        )}
      </td>
    </tr>
  );
}

function Result({ now, before }: { readonly now: Solution; readonly before: Solution | undefined }) {
  const hasChanged = before !== undefined && resultText(before) !== resultText(now);
  return (
    <>
      <span class={`tone-${TONES[now.result]}`}>{capitalised(resultText(now))}</span>
      {now.reason && <small>{capitalised(now.reason)}</small>}
      {hasChanged && <small>{`Before the edit: ${resultText(before)}`}</small>}
    </>
  );
}
