import { useMemo } from 'preact/hooks';
import { lookOfType } from '../../../game/scene/looks.js';
import type { Results } from '../../../session/simulation/results.js';
import { lengthAt, rateOf } from '../../../session/simulation/statistics.js';
import { ENDINGS } from '../../../session/simulation/tally.js';
import { plural } from '../../../text/words.js';
import { NumberBox } from '../controls.js';
import type { ToolProps } from '../play/play-pane.js';
import { MOST_GAMES } from '../protocol.js';
import { changeOfRate, type Report, versionOf } from './balance.js';
import { type Bar, BarChart, percent, RateChart, signed } from './charts.js';
import { Samples } from './samples.js';

export function BalancePane({ workbench, running }: ToolProps) {
  const { balance } = workbench;
  const { run, latest, previous } = balance;
  const { bot, simulation } = running.definition;
  const blindSpots = simulation?.blindSpots?.(running.rules) ?? [];
  const version = useMemo(() => versionOf(running), [running]);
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
        <button
          type="button"
          class="primary"
          disabled={run !== undefined}
          onClick={() => workbench.attempt(() => balance.simulate(() => workbench.saveAndBuild()))}
        >
          Simulate
        </button>
        {run && (
          <>
            <progress aria-label="Games played" max={run.games} value={run.done} />
            <span>{`${run.done} of ${run.games}`}</span>
            <button type="button" onClick={run.cancel}>
              Cancel
            </button>
          </>
        )}
        {!run && latest && latest.version !== version && (
          <span class="tone-warning">These figures are of an earlier version.</span>
        )}
        {!run && latest?.version === version && latest.setupName !== running.setupName && (
          <span class="tone-warning">These figures are of another set-up.</span>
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
          <Samples workbench={workbench} report={latest} />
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

/** Says that a report has fewer games than were asked for, and why. */
function shortfallOf({ games, wanted = games, interruption }: Report): string | undefined {
  if (games >= wanted) return undefined;
  const count = `${games} of ${wanted} games`;
  return interruption
    ? `Partial figures: the run ended after ${count}, because ${interruption}.`
    : `Figures so far, after ${count}.`;
}

interface SummaryProps {
  readonly results: Report;
  readonly previous: Report | undefined;
}

function Summary({ results, previous }: SummaryProps) {
  const shortfall = shortfallOf(results);
  const rate = rateOf(results.won, results.games);
  const change = previous && changeOfRate(previous, results);
  const verdict = change && (change.low > 0 ? 'easier' : change.high < 0 ? 'harder' : 'no clear change');
  const endings = ENDINGS.filter((ending) => results[ending] > 0).map(
    (ending) => `${results[ending]} ${ending}`,
  );
  const earlier = previous ? [{ ...rateOf(previous.won, previous.games), label: 'Run before' }] : [];
  return (
    <section class="panel summary" aria-label="Win rate">
      {results.setupName && <h2>{`Set-up: ${results.setupName}`}</h2>}
      {shortfall && <p class="tone-warning">{shortfall}</p>}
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
      {previous?.setupName && previous.setupName !== results.setupName && (
        <p class="tone-warning">{`The run before had another set-up: ${previous.setupName}.`}</p>
      )}
      <p class="tone-dim">
        {`${plural(results.games, 'game')}: ${endings.join(', ')}. The median game has ${plural(lengthAt(results.lengths, 0.5), 'action')}.`}
      </p>
    </section>
  );
}
