import { InputError } from '../content/problems.js';
import type { GameDefinition } from '../game/definition.js';
import type { Setup } from '../game/game.js';
import type { Dialog } from '../game/line-play.js';
import type { Rules } from '../game/rules.js';
import type { StartRequest } from '../game/start.js';
import type { PlayHost } from '../node/saves/play-host.js';
import { printToStderr } from '../node/terminal/output.js';
import { flagFor } from '../project/game-flags.js';
import { summaryOf } from '../session/autosave/autosave.js';
import { levelKey, openSlot, type Resumable, type Slot } from '../session/autosave/slots.js';
import type { Offer } from '../ui/host.js';

/** The start screen has room for this many games. `load` opens any other game. */
const MOST_OFFERED = 6;

/** The autosaved games to offer, unless another has been loaded. `seed` is the value of `--seed`. */
export function offerOf(
  definition: GameDefinition,
  host: PlayHost,
  seed: number | undefined,
): Offer | undefined {
  const [first, ...others] = (host.resumed ? [] : unfinishedGames(definition, host)).map((saved) => ({
    summary: summaryOf(definition, saved),
    savedAt: new Date(saved.slot.savedAt).toLocaleString(),
    caveat: caveatFor(saved.setup, host.proposal, seed),
    resume: () => host.resume(saved, saved),
  }));
  return first && { ...first, others };
}

/** The latest games first, except that a try at the level which the flags ask for comes before all. */
function unfinishedGames(definition: GameDefinition, { slots, proposal, notify }: PlayHost): Resumable[] {
  const report = ({ message }: InputError) => notify(`The autosave is left as it is: ${message}`);
  const wanted = proposal.given.length > 0 ? levelKey(definition, proposal) : undefined;
  const rank = ({ startKey }: Slot) => (startKey === wanted ? 0 : 1);
  const games: Resumable[] = [];
  for (const slot of slots?.list(report).sort((a, b) => rank(a) - rank(b)) ?? []) {
    if (games.length === MOST_OFFERED) break;
    try {
      const saved = openSlot(slot, definition, proposal);
      if (saved.game.status === 'playing') games.push(saved);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error);
    }
  }
  return games;
}

function caveatFor(saved: Setup, proposal: StartRequest, seed: number | undefined): string | undefined {
  const differs = <T>(of: (setup: Setup) => T) => JSON.stringify(of(saved)) !== JSON.stringify(of(proposal));
  const isOtherLevel = proposal.levelWasChosen && differs(({ files }) => files.map((file) => file.text));
  if (isOtherLevel || differs(({ rules }) => valuesOf(rules)))
    return 'Its level or mods differ from those given now.';
  if (seed !== undefined && seed !== saved.seed) return 'It was begun with another --seed.';
  const option = proposal.given.find((name) => differs(({ options }) => options[name]));
  return option && `It was begun with another ${flagFor(option)}.`;
}

function valuesOf({ prefabs, content }: Rules): unknown {
  return [
    [...prefabs.values()].map(({ name, parts }) => [name, parts.map((part) => part.values)]),
    content.sections,
  ];
}

/** Asks on standard error, since standard output is the game's alone. */
export function* askToResume({ summary, savedAt, caveat }: Offer): Dialog<boolean> {
  printToStderr(`You have a game in progress: ${summary}\n${caveat ? `${caveat}\n` : ''}`);
  printToStderr(`Go on with the game saved ${savedAt}? ${caveat ? '[y/N]' : '[Y/n]'} `);
  const answer = yield;
  return caveat ? /^\s*y/i.test(answer) : !/^\s*n/i.test(answer);
}
