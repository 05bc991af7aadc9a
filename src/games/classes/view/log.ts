import { causeOf, type LogLine, partOf, positionText, type Tone } from 'undercroft';
import {
  EventReader,
  listOf,
  type Phrasebook,
  phraseFor,
  plural,
  reasonOf,
  Status,
  stackedName,
} from 'undercroft/kit';
import type { StoryKey } from '../level/story-keys.js';
import { withoutBossNumbers } from '../rules/characters.js';
import { Player } from '../rules/components/index.js';
import type { ClassesEvent, Who } from '../rules/events.js';
import type { ClassesGame } from '../rules/game.js';
import { sheetFor } from './sheets.js';
import { ENDING_KEYS, roomStoryKeys } from './text/narrate.js';

type Event<Type> = ClassesEvent & { readonly type: Type };

export function logOf(game: ClassesGame, events: readonly ClassesEvent[]): LogLine[] {
  const lines = new Narrator(game, new EventReader(events)).tellAll();
  return lines.map(({ text, tone }) => ({ text: withoutBossNumbers(game.world, text), tone }));
}

/** Words events as sentences. A deed takes the events of its dice and its victims into its own line. */
class Narrator {
  constructor(
    private readonly game: ClassesGame,
    private readonly events: EventReader<ClassesEvent>,
  ) {}

  tellAll(): LogLine[] {
    return Array.from(this.events, (event) => phraseFor(this.phrases, event) ?? []).flat();
  }

  private readonly phrases: Partial<Phrasebook<ClassesEvent, LogLine[]>> = {
    attacked: (event) => this.tellAttack(event),
    hazard: (event) => this.tellHazard(event),
    damaged: (event) =>
      line(this.harm(event, this.reasonFor(event) ?? event.by?.name), this.toneFor(event.who)),
    defeated: ({ who }) => line(`${who.name} falls.`, this.isHero(who) ? 'bad' : 'good'),
    healed: (event) => {
      const text = `${event.who.name} regains ${event.amount} health${fromText(this.reasonFor(event))}.`;
      return event.amount > 0 ? line(text, 'good') : [];
    },
    consumed: (event) => this.tellUse(event),
    warded: ({ who, damageType }) => line(`${who.name} resists ${damageType} in this room.`, 'magic'),
    equipped: ({ who, item }) => line(`${who.name} equips ${item}.`),
    unequipped: ({ who, item }) => line(`${who.name} puts away ${item}.`),
    lockTried: (event) => this.tellLock(event),
    lockHeld: ({ key }) => line(key ? `The lock needs ${key}.` : 'The lock holds.', 'warning'),
    unlocked: ({ who, key }) => line(`${who.name} opens the lock with ${key}.`, 'loot'),
    looted: ({ who, items }) => {
      const finds = items.map(({ name, count }) => (count > 1 ? `${count} x ${name}` : name));
      return line(`${who.name} finds ${listOf(finds, 'and') || 'nothing'}.`, 'loot');
    },
    moved: ({ who, to }) => line(`${who.name} moves to ${positionText(to)}.`, 'dim'),
    waited: ({ who }) => line(`${who.name} waits.`, 'dim'),
    spawned: (event) => {
      const from = fromText(this.reasonFor(event), ', ');
      return line(`${event.who.name} appears on ${positionText(event.at)}${from}.`, 'magic');
    },
    effect: (event) => this.tellEffect(event),
    message: ({ text }) => line(text),
    roomEntered: (event) => [
      ...line(`The party ${event.firstVisit ? 'enters' : 'returns to'} room ${event.room}.`, 'heading'),
      ...this.tellStory(roomStoryKeys(event)),
    ],
    roomCompleted: ({ room }) => line(`Room ${room} is completed.`, 'heading'),
    ended: ({ status }) => this.tellStory([ENDING_KEYS[status]]),
    display: (event) => sheetFor(this.game, event),
  };

  private tellAttack({ who, weapon }: Event<'attacked'>): LogLine[] {
    const rolls = this.takeRolls();
    const blow = this.comingHarmBy(who);
    if (!blow) return line(`${who.name}'s ${weapon} hits nothing.`);
    const opening = `${who.name}'s ${weapon} deals ${total(blow.damage, rolls)}.`;
    // A shield may have acted before the harm lands. The harm then gets its own line, after the shield's.
    const first = this.takeHarmBy(who);
    if (!first) return line(opening);
    const sentences = [opening, this.harm(first)];
    let tone = this.toneFor(first.who);
    // A plugin may have changed what reaches another victim, so each sum starts from its own damage.
    for (let other = this.takeHarmBy(who); other; other = this.takeHarmBy(who)) {
      sentences.push(this.harm(other));
      if (this.isHero(other.who)) tone = 'bad';
    }
    return line(sentences.join(' '), tone);
  }

  private comingHarmBy(attacker: Who): Event<'damaged'> | undefined {
    for (const event of this.events.ahead()) {
      if (event.type === 'attacked') break;
      if (event.type === 'damaged' && isBlowBy(attacker, event)) return event;
    }
    return undefined;
  }

  private tellEffect(event: Event<'effect'>): LogLine[] {
    const { name } = event.who;
    switch (event.what) {
      // The events that follow name their cause themselves.
      case 'fired':
        return [];
      case 'gained': {
        const span = `for ${plural(event.turns, 'turn')}${fromText(this.reasonFor(event), ', ')}`;
        return line(
          `${name} gains the status ${stackedName({ ...event.status, stacks: event.stacks })} ${span}.`,
          'magic',
        );
      }
      case 'cured':
        return line(`${name} is rid of the status ${event.status.name}.`, 'good');
      case 'woreOff':
        return line(`${name} loses the status ${event.status.name}.`, 'magic');
      case 'skipped':
        this.events.take('waited');
        return line(event.text, 'warning');
      default:
        return line(event.text, event.what === 'dropped' || event.what === 'received' ? 'loot' : 'magic');
    }
  }

  private tellHazard({ who }: Event<'hazard'>): LogLine[] {
    this.takeRolls();
    const damaged = this.events.take('damaged');
    return damaged ? line(this.harm(damaged, who.name), this.toneFor(damaged.who)) : [];
  }

  private tellUse({ who, item }: Event<'consumed'>): LogLine[] {
    this.takeRolls();
    const healed = this.events.take('healed', (event) => event.who.id === who.id);
    const result = healed?.amount ? ` and regains ${healed.amount} health` : ', but is unhurt already';
    return line(`${who.name} uses ${item}${healed ? result : ''}.`, healed?.amount ? 'good' : 'plain');
  }

  private tellLock({ needed }: Event<'lockTried'>): LogLine[] {
    const rolls = this.takeRolls();
    const holds = this.events.take('lockHeld') !== undefined;
    const [only, further] = rolls;
    // With several dice terms or a bonus, the total that counted is not among the events.
    const isPlain = only !== undefined && further === undefined && holds === only < needed;
    const sum = isPlain && needed > 1 ? ` (rolled ${only}, needed ${needed})` : '';
    return line(`The lock ${holds ? 'holds' : 'gives way'}${sum}.`, holds ? 'warning' : 'loot');
  }

  /** `Zombie 1 takes 14 (15 - 1 armor) and falls.` The figure is that of the blow, even if less health was left. */
  private harm({ who, damage, percent, armor, spared = 0 }: Event<'damaged'>, source?: string): string {
    const passed = Math.floor((Math.max(0, damage) * percent) / 100);
    const resisted = Math.max(0, damage) - passed;
    const from = fromText(source);
    const falls = this.events.take('defeated', (event) => event.who.id === who.id) ? ' and falls' : '';
    const terms = [
      resisted > 0 ? ` - ${resisted} resisted` : '',
      armor === 0 ? '' : ` ${armor > 0 ? '-' : '+'} ${Math.abs(armor)} armor`,
      spared === 0 ? '' : spared > 0 ? ` - ${spared} spared` : ` + ${-spared} extra`,
    ].join('');
    if (passed - armor >= 0) {
      return `${who.name} takes ${passed - armor - spared}${terms && ` (${damage}${terms})`}${from}${falls}.`;
    }
    if (spared < 0) return `${who.name} takes ${-spared}${from}${falls}.`;
    return `${who.name}'s armor stops ${resisted > 0 ? 'what is not resisted' : 'it'}${source ? ` (${source})` : ''}.`;
  }

  private tellStory(keys: readonly StoryKey[]): LogLine[] {
    return keys.flatMap((key) => line(this.game.level.story.prose(key), 'story'));
  }

  private takeHarmBy(attacker: Who): Event<'damaged'> | undefined {
    return this.events.take('damaged', (event) => isBlowBy(attacker, event));
  }

  private takeRolls(): number[] {
    const rolls: number[] = [];
    for (let roll = this.events.take('rolled'); roll; roll = this.events.take('rolled'))
      rolls.push(roll.total);
    return rolls;
  }

  /** The status, item or trait that caused an event. The word "status" is added, since its name may be an adjective. */
  private reasonFor(event: ClassesEvent): string | undefined {
    const cause = causeOf(event);
    if (!cause) return undefined;
    const source = this.game.world.prefabs.get(cause.source.type);
    return source && partOf(source, Status) ? `the status ${reasonOf(cause)}` : reasonOf(cause);
  }

  private isHero({ id }: Who): boolean {
    return this.game.world.has(Number(id), Player);
  }

  private toneFor(victim: Who): Tone {
    return this.isHero(victim) ? 'bad' : 'plain';
  }
}

function isBlowBy(attacker: Who, event: Event<'damaged'>): boolean {
  return event.by?.id === attacker.id && !causeOf(event);
}

function line(text: string, tone: Tone = 'plain'): LogLine[] {
  return text === '' ? [] : [{ text, tone }];
}

function fromText(source: string | undefined, separator = ' '): string {
  return source ? `${separator}from ${source}` : '';
}

/** `15 (rolled 11 + 4)`: the dice, and whatever the formula has made of them. */
function total(damage: number, rolls: readonly number[]): string {
  const bonus = damage - rolls.reduce((sum, roll) => sum + roll, 0);
  if (rolls.length === 0 || bonus === 0) return `${damage}`;
  return `${damage} (rolled ${rolls.join(' + ')} ${bonus > 0 ? '+' : '-'} ${Math.abs(bonus)})`;
}
