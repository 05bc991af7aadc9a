import type { Game, Setup } from '../game/game.js';
import { printToStderr } from '../node/terminal/output.js';
import type { Loaded } from '../session/session.js';
import type { Dialog } from '../ui/dialog.js';
import type { Offer } from '../ui/resume-offer.js';
import type { PlayFlags, Prepared } from './play-setup.js';

export interface Unfinished extends Omit<Offer, 'open'> {
  readonly saved: Loaded<Game>;
}

/** The autosaved game to offer, if there is one and no other has been loaded. */
export function unfinishedGame(prepared: Prepared, flags: PlayFlags): Unfinished | undefined {
  const { frontEnd, host } = prepared;
  const saved = host.resumed ? undefined : host.autosave?.unfinished;
  if (!saved) return undefined;
  return {
    saved,
    title: frontEnd.definition.title,
    summary: frontEnd.summaryOf(saved.game),
    savedAt: saved.savedAt.toLocaleString(),
    caveat: caveatFor(saved.setup, prepared, flags),
  };
}

function caveatFor(saved: Setup, { frontEnd, host }: Prepared, flags: PlayFlags): string | undefined {
  if (host.isOutdated(saved)) return 'Its level or mods differ from those given now.';
  if (flags.seed !== undefined && flags.seed !== saved.seed) return 'It was begun with another --seed.';
  const differing = frontEnd.flags.find((flag) => {
    return (
      flags[flag] !== undefined && JSON.stringify(host.options[flag]) !== JSON.stringify(saved.options[flag])
    );
  });
  return differing && `It was begun with another --${differing}.`;
}

/** Asks on standard error, since standard output is the game's alone. */
export function* askToResume({ summary, savedAt, caveat }: Unfinished): Dialog<boolean> {
  printToStderr(`You have a game in progress: ${summary}\n${caveat ? `${caveat}\n` : ''}`);
  printToStderr(`Go on with the game saved ${savedAt}? ${caveat ? '[y/N]' : '[Y/n]'} `);
  const answer = yield;
  return caveat ? /^\s*y/i.test(answer) : !/^\s*n/i.test(answer);
}
