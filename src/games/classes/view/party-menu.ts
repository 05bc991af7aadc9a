import {
  type Choice,
  InputError,
  lookOfType,
  type Prefab,
  partOf,
  prefabName,
  type Row,
  type Rules,
  type StartMenu,
  type StartRequest,
} from 'undercroft';
import { effectRows, graphemes } from 'undercroft/kit';
import type { Level } from '../level/level.js';
import { Caster, Equipment, Health, Inventory, Stats } from '../rules/components/index.js';
import { catalogOf } from '../rules/content/catalog.js';
import { Settings } from '../rules/content/sections.js';
import { heroesOf, largestParty, type PartyMember } from '../rules/party.js';
import { itemLook } from './board.js';
import { itemFacts } from './text/item-facts.js';
import { isGoodName } from './text/setup-dialog.js';

export function partyMenu({ rules, level, options, given }: StartRequest<Level>): StartMenu {
  const { heroes } = catalogOf(rules);
  const { maxNameLength } = Settings.in(rules);
  const most = Math.min(largestParty(rules), level.dungeon.capacity);
  const isSettled = given.includes('party');
  const question = {
    title: most > 1 ? `Choose your party: 1 to ${most} heroes` : 'Choose your hero',
    choices: [...heroes].map(([letter, hero]) => choiceOf(rules, letter, hero)),
    most,
    initial: isSettled ? (options.party as readonly PartyMember[]).map(({ hero }) => hero) : [],
    longestName: maxNameLength,
  };
  const usualName = (letter: string) => {
    const label = question.choices.find(({ value }) => value === letter)?.label ?? letter;
    return graphemes(label).slice(0, maxNameLength).join('');
  };
  return {
    intro: level.story.paragraphs('N_INTRO'),
    questions: [question],
    isSettled,
    choose([picks = []]) {
      const party: PartyMember[] = [];
      for (const pick of picks) {
        const name = pick.name || usualName(pick.value);
        if (!isGoodName(name, party, rules)) {
          throw new InputError(`A name must be unique, and at most ${maxNameLength} characters.`);
        }
        party.push({ hero: pick.value, name });
      }
      heroesOf(party, rules, level.dungeon);
      return { options: { party } };
    },
  };
}

function choiceOf(rules: Rules, letter: string, hero: Prefab): Choice {
  const { armor = 0, strength = 0, vitality = 0 } = partOf(hero, Stats) ?? {};
  const equipped = (partOf(hero, Equipment)?.startsWith ?? []).map((item) => ({ item, count: 1 }));
  const gear = [...equipped, ...(partOf(hero, Inventory)?.startsWith ?? [])];
  const details = gear.map(({ item, count }, index): Row => {
    const type = rules.prefabs.get(item)!;
    return {
      text: count > 1 ? `${count} x ${prefabName(type)}` : prefabName(type),
      tone: index < equipped.length ? 'heading' : 'plain',
      look: itemLook(type),
      value: itemFacts(rules, type, { isCaster: partOf(hero, Caster) !== undefined }),
    };
  });
  return {
    value: letter,
    label: prefabName(hero),
    look: lookOfType(hero),
    summary: `Health ${partOf(hero, Health)?.max}, armor ${armor}, STR ${strength}, VIT ${vitality}`,
    details: [...details, ...effectRows(rules, hero.name)],
  };
}
