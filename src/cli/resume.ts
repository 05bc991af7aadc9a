import type { GameDefinition } from '../game/definition.js';
import type { Setup } from '../game/game.js';
import type { Dialog } from '../game/line-play.js';
import type { Rules } from '../game/rules.js';
import type { Proposal } from '../game/start.js';
import type { PlayHost } from '../node/saves/play-host.js';
import { printToStderr } from '../node/terminal/output.js';
import { flagFor } from '../project/game-flags.js';
import type { Offer } from '../ui/host.js';

/** The autosaved game to offer, if there is one and no other has been loaded. `seed` is that of `--seed`. */
export function offerOf(
  definition: GameDefinition,
  host: PlayHost,
  seed: number | undefined,
): Offer | undefined {
  const saved = host.resumed ? undefined : host.autosave?.unfinished;
  if (!saved) return undefined;
  const { level, options } = saved.setup;
  return {
    summary: definition.view.summary?.(saved.game) ?? definition.level.titleOf?.(level, options) ?? '',
    savedAt: saved.savedAt.toLocaleString(),
    caveat: caveatFor(saved.setup, host.proposal, seed),
    resume: () => host.resume(saved, 'autosave'),
  };
}

function caveatFor(saved: Setup, proposal: Proposal, seed: number | undefined): string | undefined {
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
