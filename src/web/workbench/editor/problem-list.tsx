import { plural } from '../../../text/words.js';
import { generalFinding } from '../build/findings.js';
import type { WorkbenchState } from '../workbench-state.js';

/** The problems of the whole project. It says "No problems" only once `check` has passed the present text. */
export function ProblemList({ workbench }: { readonly workbench: WorkbenchState }) {
  const { workspace, findings, check } = workbench;
  const omissions = workspace.state.omissions.map((message) => generalFinding(message, 'warning'));
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings = [...findings.filter(({ severity }) => severity === 'warning'), ...omissions];
  const all = [...errors, ...warnings];
  const { isHeldUp } = workspace;
  return (
    <section class="problems" aria-label="Problems">
      <h2>
        {errors.length > 0 && <span class="tone-bad">{plural(errors.length, 'error')}</span>}
        {warnings.length > 0 && <span class="tone-warning">{plural(warnings.length, 'warning')}</span>}
        {check.isCurrent && all.length === 0 && <span class="tone-good">No problems</span>}
        {!check.isCurrent && <span class="tone-dim">{isHeldUp ? 'Not fully checked' : 'Checking…'}</span>}
      </h2>
      <ul>
        {all.map((finding, index) => (
          <li key={index}>
            <button
              type="button"
              class={`line is-${finding.severity}`}
              onClick={() => workbench.reveal(finding)}
            >
              <span>{finding.message}</span>
              {finding.path && (
                <span class="place">{`${finding.path}:${finding.line}:${finding.column}`}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
