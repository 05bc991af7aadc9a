import type { Problems } from '../../content/problems.js';
import type { Rules } from '../../game/rules.js';
import { knownCuesOf } from '../../game/scene/sound-cues.js';
import { placeOfWritten } from '../../node/modules/run.js';
import { quote, suggestion } from '../../text/words.js';

/**
 * Warns of each sound that nothing would play, in an author's game. Such a game declares its events
 * nowhere, so any word that its code has may be an event.
 */
export function warnOfSilentSounds(rules: Rules, problems: Problems): void {
  const known = knownCuesOf(rules);
  for (const { cue, at } of rules.content.presentation?.cueUses ?? []) {
    if (known.includes(cue) || placeOfWritten({ word: cue })) continue;
    const advice = suggestion(cue, known) || '; say with "on" what plays the sound';
    problems.warning(at, `no event, effect or message is named ${quote(cue)}, so it plays no sound${advice}`);
  }
}
