import type { Entity } from '../../../engine/ecs/entity.js';
import { partOf } from '../../../engine/ecs/prefab.js';
import type { World } from '../../../engine/ecs/world.js';
import { Area } from '../../../engine/grid/area.js';
import type { Point } from '../../../engine/grid/geometry.js';
import type { Cue, LogLine, Tone } from '../../../game/scene/scene.js';
import { listOf, plural } from '../../../text/words.js';
import { Bomb, Health, Position } from '../components/index.js';
import { boxAround, widened } from '../dungeon/dungeon.js';
import { entityWithId, idOf, playerOf, serialIn } from '../entities.js';
import type { ManiaEvent, Who } from '../events.js';
import { rubbleUpTo } from './transcript.js';
import { capitalised, rounded, shownChange, the } from './words.js';

/** A change of health as it is shown. `after` is unknown for one who was healed and then fell at a blow. */
interface Change {
  readonly amount: number;
  readonly after: number | undefined;
}

/** Works back from the present, since an event of healing does not say what health it led to. */
function changesIn(world: World, events: readonly ManiaEvent[]): Map<ManiaEvent, Change> {
  const changes = new Map<ManiaEvent, Change>();
  const healths = new Map<string, number | undefined>();
  for (const event of events.toReversed()) {
    if (event.type !== 'hurt' && event.type !== 'regrew' && event.type !== 'healed') continue;
    const { id } = event.who;
    const later = healths.has(id) ? healths.get(id) : world.values(entityWithId(world, id), Health)?.current;
    const after = 'health' in event ? event.health : later;
    const gain = event.type === 'hurt' ? -event.amount : event.amount;
    // A last blow may be worth more than what was left.
    const before = after ? after - gain : undefined;
    const amount = after && before ? Math.abs(shownChange(before, after)) : rounded(event.amount);
    changes.set(event, { amount, after: after && rounded(after) });
    healths.set(id, before);
  }
  return changes;
}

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
        return line(`a new ${event.who.name.toLowerCase()} appears.`, 'dim');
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

  private tellChange(event: Extract<ManiaEvent, { amount: number }>): LogLine {
    const { who } = event;
    const { amount, after } = this.changes.get(event)!;
    const gain = event.type === 'hurt' ? -amount : amount;
    const sum = after ? ` (${rounded(after - gain)} → ${after})` : after === 0 ? ', a deadly blow' : '';
    if (event.type === 'healed') return line(`${this.does(who, 'regain')} ${amount} health${sum}.`, 'good');
    if (event.type === 'regrew') {
      const result = amount > 0 ? `regrows ${amount}${sum}` : 'regrows at once';
      return line(`${this.name(who)} is hit, but ${result}.`, 'warning');
    }
    const harm = amount > 0 ? `${amount}${sum}` : 'next to nothing';
    const blow = event.by ? `${this.does(event.by, 'hit')} ${this.name(who)} for` : this.does(who, 'lose');
    return line(`${blow} ${harm}.`, this.isPlayer(who) ? 'bad' : 'plain');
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

/** The same events, to animate. */
export function cuesOf(world: World, events: readonly ManiaEvent[]): Cue[] {
  const changes = changesIn(world, events);
  const entityOf = ({ id }: Who): Entity => serialIn(world, id);
  const graves = new Map(
    events.flatMap((event) => (event.type === 'defeated' ? [[event.who.id, event.at]] : [])),
  );
  const placeOf = (who: Who) => graves.get(who.id) ?? world.values(entityOf(who), Position) ?? [];
  return events.flatMap((event): Cue[] => {
    if (!('who' in event)) return [];
    const entity = entityOf(event.who);
    if (event.type === 'teleported') return [{ kind: 'move', entity, to: event.to }];
    if (event.type === 'defeated' || event.type === 'destroyed') return [{ kind: 'fall', entity }];
    if (event.type === 'exploded')
      return [{ kind: 'strike', entity, cells: blastOf(world, event.who, event.at) }];
    const amount = changes.get(event)?.amount;
    if (!amount) return [];
    const health: Cue = { kind: 'health', entity, amount: event.type === 'hurt' ? -amount : amount };
    if (!('by' in event) || !event.by) return [health];
    return [{ kind: 'strike', entity: entityOf(event.by), cells: [placeOf(event.who)].flat() }, health];
  });
}

function blastOf(world: World, { type }: Who, at: Point): Point[] {
  const area = new Area(widened(boxAround([at]), partOf(world.prefab(type), Bomb)?.radius ?? 0));
  return Array.from({ length: area.size }, (_, cell) => area.pointOf(cell));
}
