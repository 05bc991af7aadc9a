import { field, InputError, type Prefab, prefabName, type Rules } from 'undercroft';
import { listOf, plural, quote } from 'undercroft/kit';
import type { Dungeon } from '../level/dungeon.js';
import { catalogOf } from './content/catalog.js';
import { Settings } from './content/sections.js';

const member = field.record({
  hero: field.text({ doc: "The hero's letter." }),
  name: field.text({ default: '', doc: "The player's name." }),
});

/** A player: the letter of a hero, and a name. */
export type PartyMember = typeof member.default;

export const startOptions = { party: field.list(member) };

export function largestParty(rules: Rules): number {
  return Math.min(Settings.in(rules).maxPlayers, catalogOf(rules).heroes.size);
}

function heroWith(rules: Rules, letter: string): Prefab {
  const { heroes } = catalogOf(rules);
  const hero = heroes.get(letter.toUpperCase());
  if (!hero) {
    throw new InputError(`there is no hero ${quote(letter)}; expected ${listOf([...heroes.keys()], 'or')}`);
  }
  return hero;
}

/** Players who go by their heroes' names. With no letters given, the first heroes, as many as may play. */
export function partyOf(rules: Rules, letters?: readonly string[]): PartyMember[] {
  const chosen = letters ?? [...catalogOf(rules).heroes.keys()].slice(0, largestParty(rules));
  return chosen.map((letter) => ({ hero: letter.toUpperCase(), name: prefabName(heroWith(rules, letter)) }));
}

export function tooSmallFor(dungeon: Dungeon): string {
  return `A room of this dungeon has space for only ${plural(dungeon.capacity, 'player')}.`;
}

/** The heroes of a party. Throws an `InputError` if the party cannot play. */
export function heroesOf(party: readonly PartyMember[], rules: Rules, dungeon: Dungeon): Prefab[] {
  const heroes = party.map(({ hero }) => heroWith(rules, hero));
  const most = largestParty(rules);
  if (new Set(heroes).size < heroes.length) throw new InputError('each hero can be in the party only once');
  if (heroes.length < 1 || heroes.length > most) throw new InputError(`a party has 1 to ${most} heroes`);
  if (heroes.length > dungeon.capacity) throw new InputError(tooSmallFor(dungeon));
  return heroes;
}

/** The party that `--party` names, as in `W,B`; without it, as many as fit. Throws an `InputError`. */
export function partyFrom(text: string | undefined, rules: Rules, dungeon: Dungeon): PartyMember[] {
  const letters = text?.split(',').map((letter) => letter.trim());
  const party = letters ? partyOf(rules, letters) : partyOf(rules).slice(0, dungeon.capacity);
  heroesOf(party, rules, dungeon);
  return party;
}
