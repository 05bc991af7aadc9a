import { Session } from '../../../session/session.js';
import { playOut } from '../../../session/simulation/play-out.js';
import type { WorkbenchState } from '../workbench-state.js';
import type { Report } from './balance.js';

interface SamplesProps {
  readonly workbench: WorkbenchState;
  readonly report: Report;
}

/** Buttons that open a simulation's lost and stalled games. */
export function Samples({ workbench, report }: SamplesProps) {
  const samples = Object.entries({ lost: report.lostSeeds, stalled: report.stalledSeeds });
  return samples
    .filter(([, seeds]) => seeds.length > 0)
    .map(([ending, seeds]) => (
      <section key={ending} class="samples" aria-label={`Games ${ending}`}>
        {`Open a ${ending} game:`}
        {seeds.map((seed) => (
          <button
            key={seed}
            type="button"
            onClick={() => workbench.attempt(() => openSample(workbench, report, seed, ending))}
          >{`Seed ${seed}`}</button>
        ))}
      </section>
    ));
}

/** Has the bot play a seed again, with the simulation's set-up and the present text, and inspects that game. */
function openSample(workbench: WorkbenchState, { picks }: Report, seed: number, ending: string): void {
  const { playtest } = workbench;
  playtest.restart({ seed, picks, commands: [] });
  const { definition, setup } = playtest.running!;
  const session = Session.start(definition, setup);
  const commands: string[] = [];
  playOut(definition, session, (command) => {
    commands.push(command);
    return session.step(command);
  });
  playtest.restart({ commands });
  workbench.show({ tool: 'inspect', step: undefined, entity: undefined });
  const { status } = session.game;
  const present = status === 'playing' ? 'stalled' : status;
  if (present !== ending)
    workbench.notice = `Seed ${seed} was ${ending} in the simulation, but is now ${present}.`;
}
