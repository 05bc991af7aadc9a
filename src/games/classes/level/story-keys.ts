import type { Location, Problems } from 'undercroft';
import { type Mapping, quote, suggestion } from 'undercroft/kit';
import { STORY_KEY } from '../rules/content/sections.js';

const REFUSAL_KEYS = [
  'E_UNKNOWN_COMMAND',
  'E_INVALID_PARAM_COUNT',
  'E_INVALID_PARAM',
  'E_ENTITY_OR_ITEM_UNAVAILABLE',
  'E_ATTACK_NO_WEAPON_EQUIPPED',
  'E_INVALID_POSITION',
  'E_MOVE_LOCKED_DOOR',
  'E_ATTACK_NO_AMMUNITION',
] as const;

export const REQUIRED_KEYS = [
  'N_INTRO',
  'N_PROMPT_MESSAGE',
  'N_LOOT_CHEST_LOCKED',
  'N_LOOT_SUCCESSFUL',
  'N_DEFEAT',
  'N_FLIGHT',
  'N_COMPLETION',
  'N_SCORING_FILE',
  'E_SCORING_FILE_NOT_WRITABLE',
  ...REFUSAL_KEYS,
] as const;

export type RefusalKey = (typeof REFUSAL_KEYS)[number];
/** The key of a text in a story file. */
export type StoryKey = (typeof REQUIRED_KEYS)[number] | `N_ROOM_${number}` | `N_ENEMY_${string}`;

const OPTIONAL_KEY = /^N_(ROOM_\d+|ENEMY_\w)$/;

export function isUnused(key: string): boolean {
  return !OPTIONAL_KEY.test(key) && !(REQUIRED_KEYS as readonly string[]).includes(key);
}

export function warnOfUnusedKey(written: string, at: Location, problems: Problems): void {
  const key = written.toUpperCase();
  if (!isUnused(key)) return;
  const advice = suggestion(key, [...REQUIRED_KEYS, 'N_ROOM_1']);
  const reason = advice || (STORY_KEY.test(key) ? '' : '; keys start with N_ or E_');
  problems.warning(at, `the game never prints ${quote(written)}${reason}`);
}

/** For the `story` section of mods. A key of the wrong form has been reported as that. */
export function checkStoryKeys(sections: Mapping, problems: Problems): void {
  const story = sections.entries.get('story')?.value;
  if (story?.kind !== 'mapping') return;
  for (const [key, { keyAt }] of story.entries) {
    if (STORY_KEY.test(key)) warnOfUnusedKey(key, keyAt, problems);
  }
}
