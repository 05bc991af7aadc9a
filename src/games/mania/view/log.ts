import { causeOf, type EffectEvent, type LogLine, partOf, type Tone, type World } from 'undercroft';
import { capitalised, listOf, type Phrasebook, phraseFor, plural, stackedName, the } from 'undercroft/kit';
import { Bomb, Health } from '../rules/components/index.js';
import { entityWithId, idOf, playerOf } from '../rules/entities.js';
import type { ManiaEvent, Who } from '../rules/events.js';
import { type Change, changesIn } from './cues.js';
import { rubbleUpTo } from './text/transcript.js';
import { rounded } from './words.js';

/** The events that each get a line of their own. */
type Told = Exclude<ManiaEvent, { type: 'destroyed' }>;

/** One step's events, told to the player. */
export function logOf(world: World, events: readonly ManiaEvent[]): LogLine[] {
  const narrator = new Narrator(world, changesIn(world, events));
  return events.flatMap((event, index) => {
    if (event.type !== 'destroyed') return phraseFor(narrator.phrases, event) ?? [];
    const rubble = rubbleUpTo(events, index)?.map(the);
    if (!rubble) return [];
    return line(`${listOf(rubble, 'and')} ${rubble.length > 1 ? 'are' : 'is'} destroyed.`);
  });
}

function line(text: string, tone: Tone = 'plain'): LogLine {
  return { text: capitalised(text), tone };
}

class Narrator {
  private readonly playerId: string;

  constructor(
    private readonly world: World,
    private readonly changes: ReadonlyMap<ManiaEvent, Change>,
  ) {
    this.playerId = idOf(world, playerOf(world));
  }

  readonly phrases: Phrasebook<Told, LogLine | undefined> = {
    effect: (event) => this.tellEffect(event),
    message: ({ text }) => ({ text, tone: 'plain' }),
    pickedUp: ({ who, item }) => line(`${this.does(who, 'take')} ${the(item.name)}.`, 'loot'),
    used: ({ who, item }) => {
      const verb = partOf(this.world.prefab(item.type), Bomb) ? 'place' : 'drink';
      return line(`${this.does(who, verb)} ${the(item.name)}.`);
    },
    built: ({ who, item }) => line(`${this.does(who, 'build')} ${the(item.name)}.`, 'good'),
    wornOut: ({ who, item }) => line(`${this.whose(who)} ${item.name.toLowerCase()} is worn out.`, 'warning'),
    unlocked: ({ who, door }) => line(`${this.does(who, 'unlock')} ${the(door.name)}.`),
    moved: () => undefined,
    teleported: ({ who }) => line(`${this.does(who, 'step')} through a portal.`, 'magic'),
    allied: ({ who, ticks }) =>
      line(`${this.does(who, 'join')} you${ticks ? ` for ${plural(ticks, 'tick')}` : ''}.`, 'good'),
    turnedHostile: ({ who }) => line(`${this.does(who, 'turn')} on you again.`, 'bad'),
    battle: ({ who, enemy }) => line(`${this.does(who, 'fight')} ${this.name(enemy)}.`, 'heading'),
    hurt: (event) => (event.amount > 0 ? this.tellChange(event) : undefined),
    healed: (event) => (event.amount > 0 ? this.tellChange(event) : undefined),
    regrew: (event) => this.tellChange(event),
    revived: ({ who }) => {
      const full = this.world.values(entityWithId(this.world, who.id), Health)?.max;
      return line(`${this.does(who, 'rise')} again${full ? `, with ${rounded(full)} health` : ''}.`, 'magic');
    },
    defeated: ({ who }) => line(`${this.does(who, 'fall')}.`, this.isPlayer(who) ? 'bad' : 'good'),
    spawned: (event) => line(`a new ${event.who.name.toLowerCase()} appears${this.because(event)}.`, 'dim'),
    armed: ({ who }) => line(`${this.name(who)} is armed.`, 'warning'),
    exploded: ({ who }) => line(`${this.does(who, 'explode')}!`, 'bad'),
    woreOff: ({ who, effect }) => line(`${this.whose(who)} ${effect} wears off.`, 'warning'),
    travelled: ({ fromTick, toTick }) =>
      line(`time runs back from tick ${fromTick} to tick ${toTick}.`, 'magic'),
    vanished: ({ who }) => line(`${this.name(who)} vanishes.`, 'magic'),
    ended: ({ status }) => line(`you have ${status}.`, status === 'won' ? 'good' : 'bad'),
  };

  private tellEffect(event: EffectEvent): LogLine | undefined {
    const { who } = event;
    const is = `${this.name(who)} ${this.isPlayer(who) ? 'are' : 'is'}`;
    const because = this.because(event);
    switch (event.what) {
      // The events that an effect sets off name the effect themselves.
      case 'fired':
        return undefined;
      case 'gained': {
        const status = `${stackedName({ ...event.status, stacks: event.stacks }).toLowerCase()} for ${plural(event.turns, 'tick')}`;
        return line(`${this.does(who, 'get')} ${status}${because}.`, 'magic');
      }
      case 'cured':
        return line(`${is} rid of ${event.status.name.toLowerCase()}${because}.`, 'magic');
      case 'woreOff':
        return line(`${this.whose(who)} ${event.status.name.toLowerCase()} wears off.`);
      case 'skipped':
        return line(`${this.name(who)} cannot act: ${event.status.name.toLowerCase()}.`, 'warning');
      case 'became':
        return line(`${this.does(event.was, 'turn')} into ${the(who.name)}${because}.`, 'magic');
      case 'teleported':
        return line(`${is} teleported${because}.`, 'magic');
      case 'pushed':
        return line(`${is} ${event.isPull ? 'pulled' : 'pushed'}${because}.`, 'magic');
      case 'reduced': {
        const amount = rounded(Math.abs(event.spared));
        const change =
          event.spared > 0 ? `${is} spared ${amount}` : `${this.does(who, 'take')} ${amount} more`;
        return line(`${change} damage${because}.`, 'magic');
      }
      case 'taken':
        return line(
          `${this.does(who, 'lose')} ${event.count} ${event.item.name.toLowerCase()}${because}.`,
          'loot',
        );
      case 'dropped':
      case 'received': {
        const things = `${event.count} ${event.item.name.toLowerCase()}`;
        return line(`${this.does(who, event.what === 'dropped' ? 'leave' : 'get')} ${things}.`, 'loot');
      }
      case 'vanished':
        return line(`${this.name(who)} vanishes${because}.`, 'magic');
      case 'cutShort':
        return line(event.text, 'dim');
    }
  }

  /** Such as `, from your poison` or `, from the spider's venom`, if an effect has set the event off. */
  private because(event: ManiaEvent): string {
    const cause = causeOf(event);
    if (!cause) return '';
    const { source, bearer, effect } = cause;
    const means = source.id === bearer.id ? effect.replace(/[_-]/g, ' ') : source.name.toLowerCase();
    return `, from ${this.whose(bearer)} ${means}`;
  }

  private tellChange(event: Extract<ManiaEvent, { amount: number }>): LogLine {
    const { who } = event;
    const { amount, after } = this.changes.get(event)!;
    const gain = event.type === 'hurt' ? -amount : amount;
    const sum = after ? ` (${rounded(after - gain)} → ${after})` : after === 0 ? ' (none left)' : '';
    if (event.type === 'healed')
      return line(`${this.does(who, 'regain')} ${amount} health${sum}${this.because(event)}.`, 'good');
    if (event.type === 'regrew') {
      const result = amount > 0 ? `regrows ${amount}${sum}` : 'regrows at once';
      return line(`${this.name(who)} is hit, but ${result}.`, 'warning');
    }
    const harm = amount > 0 ? `${amount}${sum}` : 'next to nothing';
    const because = this.because(event);
    const striker = because ? undefined : event.by;
    const blow = striker ? `${this.does(striker, 'hit')} ${this.name(who)} for` : this.does(who, 'lose');
    return line(`${blow} ${harm}${because}.`, this.isPlayer(who) ? 'bad' : 'plain');
  }

  private isPlayer({ id }: Who): boolean {
    return id === this.playerId;
  }

  private name(who: Who): string {
    return this.isPlayer(who) ? 'you' : the(who.name);
  }

  private whose(who: Who): string {
    return this.isPlayer(who) ? 'your' : `${the(who.name)}'s`;
  }

  private does(who: Who, verb: string): string {
    return `${this.name(who)} ${verb}${this.isPlayer(who) ? '' : 's'}`;
  }
}
