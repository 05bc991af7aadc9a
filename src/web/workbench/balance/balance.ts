import type { Results } from '../../../session/simulation/results.js';
import { type Estimate, rateOf } from '../../../session/simulation/statistics.js';
import type { Client } from '../client.js';
import type { ProjectStorage } from '../files/project-storage.js';
import type { RunningGame } from '../play/playtest.js';

const USUAL_GAMES = 200;

/** Simulations on the server: the one that runs or ran last, and the one before it. */
export class Balance {
  games = USUAL_GAMES;
  latest: Results | undefined;
  previous: Results | undefined;
  /** What `latest` was played on. Nothing if that was before the page was loaded. */
  subject: RunningGame | undefined;
  /** Set during a run. */
  run: { readonly games: number; readonly cancel: () => void } | undefined;

  constructor(
    private readonly client: Client,
    private readonly storage: ProjectStorage,
    private readonly onChange: () => void,
  ) {
    Object.assign(this, storage.get('balance'));
  }

  /** A run that is cancelled keeps the games that it has finished. */
  async simulate(running: RunningGame): Promise<void> {
    const { client, games, latest: earlier } = this;
    const { isCampaign, yaml, referenced } = running.outline;
    const { files, options } = running.setup;
    const request = {
      game: running.definition.name,
      files,
      options,
      yaml: isCampaign ? yaml : [],
      referenced,
      games,
    };
    const cancelling = new AbortController();
    this.run = { games, cancel: () => cancelling.abort() };
    this.subject = undefined;
    this.onChange();
    try {
      for await (const { results, failure } of client.simulate(request, cancelling.signal)) {
        if (failure) throw new Error(failure);
        if (results.games > 0) Object.assign(this, { previous: earlier, latest: results, subject: running });
        this.onChange();
      }
    } catch (error) {
      if (!cancelling.signal.aborted) throw error;
    } finally {
      this.run = undefined;
      this.storage.set('balance', { games, latest: this.latest, previous: this.previous });
    }
  }
}

/** By how much the win rate has risen, with Newcombe's interval for two rates. */
export function changeOfRate(before: Results, after: Results): Estimate {
  const [old, now] = [rateOf(before.won, before.games), rateOf(after.won, after.games)];
  const value = now.value - old.value;
  return {
    value,
    low: value - Math.hypot(now.value - now.low, old.high - old.value),
    high: value + Math.hypot(now.high - now.value, old.value - old.low),
  };
}
