import { listOf, plural } from '../../../text/words.js';
import type { Style } from '../../../ui/frame.js';
import { DIM, ERROR, HEADING } from '../../../ui/widgets.js';
import type { ManiaEvent, Who } from '../events.js';

export interface Line {
  readonly text: string;
  readonly style: Style;
}

const GOOD: Style = { color: 'green' };
const STRANGE: Style = { color: 'magenta' };

/** The rules round nothing; this is only for show, and never makes something of nothing or the reverse. */
export function figure(value: number): string {
  return value > 0 && value < 0.1 ? '<0.1' : String(Math.round(value * 10) / 10);
}

/** One step's events in words. All that a blast destroys goes on one line. */
export function narrate(events: readonly ManiaEvent[]): Line[] {
  const lines: Line[] = [];
  const rubble = new Set<string>();
  events.forEach((event, index) => {
    if (event.type !== 'destroyed') {
      lines.push(lineFor(event));
      return;
    }
    rubble.add(event.who.name.toLowerCase());
    if (events[index + 1]?.type === 'destroyed') return;
    lines.push({ text: `Destroyed: ${listOf([...rubble], 'and')}.`, style: {} });
    rubble.clear();
  });
  return lines;
}

function lineFor(event: Exclude<ManiaEvent, { type: 'destroyed' }>): Line {
  const line = (text: string, style: Style = {}) => ({ text, style });
  const thing = ({ name }: Who) => name.toLowerCase();
  switch (event.type) {
    case 'effect':
    case 'message':
      return line(event.text);
    case 'pickedUp':
      return line(`${event.who.name} takes: ${thing(event.item)}.`);
    case 'used':
      return line(`${event.who.name} uses: ${thing(event.item)}.`);
    case 'built':
      return line(`${event.who.name} builds: ${thing(event.item)}.`, GOOD);
    case 'wornOut':
      return line(`${event.who.name}'s ${thing(event.item)} is worn out.`);
    case 'unlocked':
      return line(`${event.who.name} unlocks the ${thing(event.door)}.`);
    case 'teleported':
      return line(`${event.who.name} goes through a portal.`, STRANGE);
    case 'allied':
      return line(
        `${event.who.name} is an ally${event.ticks ? ` for ${plural(event.ticks, 'tick')}` : ''}.`,
        GOOD,
      );
    case 'turnedHostile':
      return line(`${event.who.name} is hostile again.`, ERROR);
    case 'battle':
      return line(`${event.who.name} fights ${event.enemy.name}!`, HEADING);
    case 'hurt': {
      const blow = event.by ? `${event.by.name} hits ${event.who.name} for` : `${event.who.name} loses`;
      return line(`  ${blow} ${figure(event.amount)}: ${figure(event.health)} left.`);
    }
    case 'regrew':
      return line(`  ${event.who.name} regrows ${figure(event.amount)}: ${figure(event.health)} left.`);
    case 'healed':
      return line(`${event.who.name} heals by ${figure(event.amount)}.`, GOOD);
    case 'revived':
      return line(`${event.who.name} falls, and rises again.`, GOOD);
    case 'defeated':
      return line(`${event.who.name} falls.`, { bold: true });
    case 'spawned':
      return line(`${event.who.name} appears.`, DIM);
    case 'armed':
      return line(`The ${thing(event.who)} is armed.`, ERROR);
    case 'exploded':
      return line(`The ${thing(event.who)} explodes!`, ERROR);
    case 'woreOff':
      return line(`${event.who.name}'s ${event.effect} wears off.`);
    case 'travelled':
      return line(`Time runs back from tick ${event.fromTick} to tick ${event.toTick}.`, STRANGE);
    case 'vanished':
      return line(`${event.who.name} vanishes.`, STRANGE);
    case 'ended':
      return event.status === 'won'
        ? line('You have won!', { ...GOOD, bold: true })
        : line('You have lost.', ERROR);
  }
}
