import { partOf } from '../../../engine/ecs/prefab.js';
import type { World } from '../../../engine/ecs/world.js';
import type { LogLine, Tone } from '../../../game/scene/scene.js';
import { causeOf, type EffectEvent } from '../../../systems/effects/events.js';
import { listOf, plural } from '../../../text/words.js';
import { Bomb, Health } from '../rules/components/index.js';
import { entityWithId, idOf, playerOf } from '../rules/entities.js';
import type { ManiaEvent, Who } from '../rules/events.js';
import { type Change, changesIn } from './cues.js';
import { rubbleUpTo } from './text/transcript.js';
import { capitalised, rounded, the } from './words.js';

/** One step's events, told to the player. */
export function logOf(world: World, events: readonly ManiaEvent[]): LogLine[] {
  const narrator = new Narrator(world, changesIn(world, events));
  return events.flatMap((event, index) => {
    if (event.type !== 'destroyed') return narrator.tell(event) ?? [];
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

  tell(event: Exclude<ManiaEvent, { type: 'destroyed' }>): LogLine | undefined {
    switch (event.type) {
      case 'effect':
        return this.tellEffect(event);
      case 'message':
        return { text: event.text, tone: 'plain' };
      case 'pickedUp':
        return line(`${this.does(event.who, 'take')} ${the(event.item.name)}.`, 'loot');
      case 'used': {
        const verb = partOf(this.world.prefab(event.item.type), Bomb) ? 'place' : 'drink';
        return line(`${this.does(event.who, verb)} ${the(event.item.name)}.`);
      }
      case 'built':
        return line(`${this.does(event.who, 'build')} ${the(event.item.name)}.`, 'good');
      case 'wornOut':
        return line(`${this.whose(event.who)} ${event.item.name.toLowerCase()} is worn out.`, 'warning');
      case 'unlocked':
        return line(`${this.does(event.who, 'unlock')} ${the(event.door.name)}.`);
      case 'teleported':
        return line(`${this.does(event.who, 'step')} through a portal.`, 'magic');
      case 'allied': {
        const span = event.ticks ? ` for ${plural(event.ticks, 'tick')}` : '';
        return line(`${this.does(event.who, 'join')} you${span}.`, 'good');
      }
      case 'turnedHostile':
        return line(`${this.does(event.who, 'turn')} on you again.`, 'bad');
      case 'battle':
        return line(`${this.does(event.who, 'fight')} ${this.name(event.enemy)}.`, 'heading');
      case 'hurt':
      case 'regrew':
      case 'healed':
        return event.amount > 0 || event.type === 'regrew' ? this.tellChange(event) : undefined;
      case 'revived': {
        const { who } = event;
        const full = this.world.values(entityWithId(this.world, who.id), Health)?.max;
        return line(
          `${this.does(who, 'rise')} again${full ? `, with ${rounded(full)} health` : ''}.`,
          'magic',
        );
      }
      case 'defeated':
        return line(`${this.does(event.who, 'fall')}.`, this.isPlayer(event.who) ? 'bad' : 'good');
      case 'spawned':
        return line(`a new ${event.who.name.toLowerCase()} appears${this.because(event)}.`, 'dim');
      case 'armed':
        return line(`${this.name(event.who)} is armed.`, 'warning');
      case 'exploded':
        return line(`${this.does(event.who, 'explode')}!`, 'bad');
      case 'woreOff':
        return line(`${this.whose(event.who)} ${event.effect} wears off.`, 'warning');
      case 'travelled':
        return line(`time runs back from tick ${event.fromTick} to tick ${event.toTick}.`, 'magic');
      case 'vanished':
        return line(`${this.name(event.who)} vanishes.`, 'magic');
      case 'ended':
        return line(`you have ${event.status}.`, event.status === 'won' ? 'good' : 'bad');
    }
  }

  private tellEffect(event: EffectEvent): LogLine | undefined {
    const { who } = event;
    const is = `${this.name(who)} ${this.isPlayer(who) ? 'are' : 'is'}`;
    const because = this.because(event);
    switch (event.what) {
      // What an effect sets off names it.
      case 'fired':
        return undefined;
      case 'gained': {
        const status = `${event.status.name.toLowerCase()} for ${plural(event.turns, 'tick')}`;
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
