import { lookOfType } from '../../../game/scene/board.js';
import { Session } from '../../../session/session.js';
import { playOut } from '../../../session/simulation/play-out.js';
import type { Results } from '../../../session/simulation/results.js';
import { lengthAt, rateOf } from '../../../session/simulation/statistics.js';
import { ENDINGS } from '../../../session/simulation/tally.js';
import { plural } from '../../../text/words.js';
import { haveSameItems } from '../build/builder.js';
import { NumberBox } from '../controls.js';
import type { ToolProps } from '../play/play-pane.js';
import type { RunningGame } from '../play/playtest.js';
import { MOST_GAMES } from '../protocol.js';
import { changeOfRate } from './balance.js';
import { type Bar, BarChart, percent, RateChart, signed } from './charts.js';

export function BalancePane({ workbench, running }: ToolProps) {
  const { balance } = workbench;
  const { run, latest, previous, subject } = balance;
  const { bot, simulation } = running.definition;
  const blindSpots = simulation?.blindSpots?.(running.rules) ?? [];
  const done = subject ? latest!.games : 0;
  const enemyBars = ({ enemies, games }: Results): Bar[] =>
    enemies
      .toSorted((a, b) => b.damage - a.damage)
      .map(({ type, name, damage, deaths }) => {
        const prefab = running.rules.prefabs.get(type);
        const note = `${(deaths / games).toFixed(2)} deaths`;
        return { key: type, label: name, look: prefab && lookOfType(prefab), value: damage / games, note };
      });
  const setGames = (games: number) => {
    balance.games = games;
    workbench.onChange();
  };
  return (
    <div class="tool balance">
      <div class="run-bar">
        <NumberBox label="Games" value={balance.games} min={1} max={MOST_GAMES} set={setGames} />
        {run ? (
          <>
            <button type="button" onClick={run.cancel}>
              Cancel
            </button>
            <progress aria-label="Games played" max={run.games} value={done} />
            <span>{`${done} of ${run.games}`}</span>
          </>
        ) : (
          <button
            type="button"
            class="primary"
            onClick={() => workbench.attempt(async () => balance.simulate(await workbench.settled()))}
          >
            Simulate
          </button>
        )}
        {!run && latest && !isSameGame(subject, running) && (
          <span class="tone-warning">These figures are of an earlier version.</span>
        )}
      </div>
      {!latest && (
        <p class="empty">
          {`${bot ? "The game's bot" : 'A player who acts at random'} plays this set-up many times, from seed 1 up. You see how often it wins and what hurts it. Change something and simulate again, and you see the difference.`}
        </p>
      )}
      {latest && (
        <>
          <Summary results={latest} previous={previous} />
          <Samples workbench={workbench} running={running} results={latest} />
          <BarChart title="Harm by room" bars={roomBars(latest)} earlier={previous && roomBars(previous)} />
          <BarChart
            title="Harm by enemy"
            bars={enemyBars(latest)}
            earlier={previous && enemyBars(previous)}
          />
          {!bot && <p class="tone-dim">This game has no bot, so it was played by random legal actions.</p>}
          {blindSpots.length > 0 && (
            <p class="tone-dim">{`The bot cannot weigh these, so a player may do better: ${blindSpots.join('; ')}.`}</p>
          )}
        </>
      )}
    </div>
  );
}

function isSameGame(a: RunningGame | undefined, b: RunningGame): boolean {
  const partsOf = ({ rules, setup }: RunningGame) => [
    rules,
    JSON.stringify(setup.options),
    ...setup.files.map(({ text }) => text),
  ];
  return a !== undefined && haveSameItems(partsOf(a), partsOf(b));
}

function roomBars({ rooms, games }: Results): Bar[] {
  return rooms.map(({ room, damage, lost }) => {
    return {
      key: room,
      label: `Room ${room}`,
      value: damage / games,
      note: `${percent(lost / games)} lost here`,
    };
  });
}

function Summary({
  results,
  previous,
}: {
  readonly results: Results;
  readonly previous: Results | undefined;
}) {
  const rate = rateOf(results.won, results.games);
  const change = previous && changeOfRate(previous, results);
  const verdict = change && (change.low > 0 ? 'easier' : change.high < 0 ? 'harder' : 'no clear change');
  const endings = ENDINGS.filter((ending) => results[ending] > 0).map(
    (ending) => `${results[ending]} ${ending}`,
  );
  const earlier = previous ? [{ ...rateOf(previous.won, previous.games), label: 'Run before' }] : [];
  return (
    <section class="panel summary" aria-label="Win rate">
      <div class="figures">
        <p>
          <strong>{percent(rate.value)}</strong> won
          <span class="margin">{`95% interval ${percent(rate.low)} to ${percent(rate.high)}`}</span>
        </p>
        {change && (
          <p>
            <strong>{signed(100 * change.value)}</strong> {`points: ${verdict}`}
            <span class="margin">{`95% interval ${signed(100 * change.low)} to ${signed(100 * change.high)}`}</span>
          </p>
        )}
      </div>
      <RateChart rates={[{ ...rate, label: 'This run' }, ...earlier]} />
      <p class="tone-dim">
        {`${plural(results.games, 'game')}: ${endings.join(', ')}. The median game has ${plural(lengthAt(results.lengths, 0.5), 'action')}.`}
      </p>
    </section>
  );
}

/** A sample is played again here, on the present text, so it can be tried against each change. */
function Samples({ workbench, running, results }: ToolProps & { readonly results: Results }) {
  const open = (seed: number) => {
    const { definition, setup } = running;
    const session = Session.start(definition, { ...setup, seed });
    const commands: string[] = [];
    playOut(definition, session, (command) => {
      commands.push(command);
      return session.step(command);
    });
    workbench.playtest.seed = seed;
    workbench.playtest.replay(commands);
    workbench.show({ tool: 'inspect', step: undefined, entity: undefined });
  };
  const samples = Object.entries({ lost: results.lostSeeds, stalled: results.stalledSeeds });
  return samples
    .filter(([, seeds]) => seeds.length > 0)
    .map(([ending, seeds]) => (
      <section key={ending} class="samples" aria-label={`Games ${ending}`}>
        {`Open a ${ending} game:`}
        {seeds.map((seed) => (
          <button
            key={seed}
            type="button"
            onClick={() => workbench.attempt(() => open(seed))}
          >{`Seed ${seed}`}</button>
        ))}
      </section>
    ));
}
