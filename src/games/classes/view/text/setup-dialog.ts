import { prefabName, type Rules } from 'undercroft';
import {
  type Dialog,
  graphemes,
  listOf,
  padEnd,
  parseWords,
  printable,
  textWidth,
  type Write,
} from 'undercroft/kit';
import type { Dungeon } from '../../level/dungeon.js';
import { catalogOf } from '../../rules/content/catalog.js';
import { Settings } from '../../rules/content/sections.js';
import { largestParty, type PartyMember, tooSmallFor } from '../../rules/party.js';

export const PROMPT = '> ';

/** A line's one word in upper case; `''` if it has none or several. */
export function onlyWord(line: string): string {
  const words = parseWords(line);
  return words.length === 1 ? words[0]!.upper : '';
}

/** Asks for the players and their heroes. Gives nothing if they quit. */
export function* askForParty(
  rules: Rules,
  dungeon: Dungeon,
  write: Write,
): Dialog<PartyMember[] | undefined> {
  const count = yield* askForCount(largestParty(rules), dungeon, write);
  if (count === undefined) return undefined;
  const party: PartyMember[] = [];
  while (party.length < count) {
    const name = yield* askForName(rules, party, write);
    const hero = yield* askForHero(rules, party, name, write);
    if (hero === undefined) return undefined;
    party.push({ hero, name });
  }
  return party;
}

function* askForCount(most: number, dungeon: Dungeon, write: Write): Dialog<number | undefined> {
  write(`How many players want to join the adventure? (1 to ${most})\n${PROMPT}`);
  for (;;) {
    const answer = onlyWord(yield);
    if (answer === 'QUIT') return undefined;
    const count = /^[+-]?\d+$/.test(answer) ? Number(answer) : 0;
    const isInRange = count >= 1 && count <= most;
    if (isInRange && count <= dungeon.capacity) return count;
    if (isInRange) write(`${tooSmallFor(dungeon)}\n`);
    write(
      `Please enter a number of players between 1 and ${isInRange ? dungeon.capacity : most}.\n${PROMPT}`,
    );
  }
}

export function isGoodName(name: string, party: readonly PartyMember[], rules: Rules): boolean {
  const { maxNameLength } = Settings.in(rules);
  const isShort = name.length <= maxNameLength || graphemes(name).length <= maxNameLength;
  return isShort && party.every((member) => member.name !== name);
}

function* askForName(rules: Rules, party: readonly PartyMember[], write: Write): Dialog<string> {
  const { maxNameLength } = Settings.in(rules);
  write(
    `\nPlayer ${party.length + 1} what do you wish to be called? (max length ${maxNameLength} characters)\n${PROMPT}`,
  );
  for (;;) {
    const name = printable(yield);
    if (isGoodName(name, party, rules)) return name;
    write(`Please enter a unique name with not more than ${maxNameLength} characters.\n${PROMPT}`);
  }
}

function* askForHero(
  rules: Rules,
  party: readonly PartyMember[],
  name: string,
  write: Write,
): Dialog<string | undefined> {
  const { heroes } = catalogOf(rules);
  const isTaken = (letter: string) => party.some((member) => member.hero === letter);
  const nameWidth = Math.max(...[...heroes.values()].map((hero) => textWidth(prefabName(hero))));
  write(`${name}, please choose a player type:\n`);
  for (const [letter, hero] of heroes) {
    write(`  [${letter}] ${padEnd(prefabName(hero), nameWidth)}  ${isTaken(letter) ? 1 : 0}/1\n`);
  }
  for (;;) {
    write(PROMPT);
    const answer = onlyWord(yield);
    if (answer === 'QUIT') return undefined;
    if (!heroes.has(answer)) {
      write(
        `Please enter a letter representing your desired player type (${listOf([...heroes.keys()], 'or')}).\n`,
      );
    } else if (isTaken(answer)) {
      write('This player type is no longer available. Please choose a different player type.\n');
    } else {
      return answer;
    }
  }
}
