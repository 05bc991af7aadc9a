import { hashText } from '../../../engine/ecs/hash.js';
import type { Results } from '../../../session/simulation/results.js';
import { type Estimate, rateOf } from '../../../session/simulation/statistics.js';
import type { Picks } from '../../../ui/shell/answers.js';
import { type Client, OfflineError } from '../client.js';
import type { ProjectStorage } from '../files/project-storage.js';
import type { RunningGame } from '../play/playtest.js';

const USUAL_GAMES = 200;

/** The figures of one simulation, with what they were measured on. */
export interface Report extends Results {
  /** How many games were asked for. `games` is less while the simulation runs, and if it ended early. */
  readonly wanted?: number;
  /** Why the simulation ended early. */
  readonly interruption?: string;
  /** The answers to the start menu, and the same in words. */
  readonly picks?: Picks | undefined;
  readonly setupName?: string;
  /** The `versionOf` the project that was played. */
  readonly version?: string;
}

/** Runs simulations on the server, and keeps the latest two reports. */
export class Balance {
  games = USUAL_GAMES;
  latest: Report | undefined;
  previous: Report | undefined;
  /** Set from the click on Simulate until the simulation ends. */
  run: { readonly games: number; done: number; cancel(): void } | undefined;

  constructor(
    private readonly client: Client,
    private readonly storage: ProjectStorage,
    private readonly onChange: () => void,
  ) {
    Object.assign(this, storage.get('balance'));
  }

  /** Does nothing while a simulation runs. A simulation that ends early keeps the games that it has finished. */
  async simulate(prepare: () => Promise<RunningGame>): Promise<void> {
    if (this.run) return;
    const { games, latest: earlier } = this;
    const controller = new AbortController();
    const run = { games, done: 0, cancel: () => controller.abort() };
    let interruption = 'another tab started a simulation';
    this.run = run;
    this.onChange();
    try {
      const running = await prepare();
      const { picks, setupName } = running;
      const origin = { wanted: games, picks, setupName, version: versionOf(running) };
      const progress = this.client.simulate(requestFor(running, games), controller.signal);
      for await (const { results, failure } of progress) {
        if (failure) throw new Error(failure);
        run.done = results.games;
        if (run.done > 0) Object.assign(this, { previous: earlier, latest: { ...results, ...origin } });
        this.onChange();
      }
    } catch (error) {
      if (controller.signal.aborted) interruption = 'it was cancelled';
      else {
        interruption = error instanceof OfflineError ? 'the server stopped' : 'a game failed';
        throw error;
      }
    } finally {
      if (run.done > 0 && run.done < games) this.latest = { ...this.latest!, interruption };
      this.run = undefined;
      this.storage.set('balance', { games, latest: this.latest, previous: this.previous });
    }
  }
}

function requestFor({ definition, outline, setup }: RunningGame, games: number) {
  const { isCampaign, yaml, referenced } = outline;
  const { files, options } = setup;
  return { game: definition.name, files, options, yaml: isCampaign ? yaml : [], referenced, games };
}

/** A hash of the project's content, levels and code. It stays the same through a reload. */
export function versionOf({ rules, proposal, codeVersion }: RunningGame): string {
  return hashText(JSON.stringify([rules.content, proposal.files.map(({ text }) => text), codeVersion]));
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
