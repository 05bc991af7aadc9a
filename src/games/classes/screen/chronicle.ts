import type { Sink } from '../../../game/game.js';
import type { Style } from '../../../ui/frame.js';
import { Log } from '../../../ui/log.js';
import { DIM, HEADING } from '../../../ui/widgets.js';
import type { ClassesEvent } from '../events.js';
import type { ClassesGame } from '../game.js';
import type { StoryKey } from '../level/story-keys.js';
import { ENDING_KEYS, narrate, place, roomStoryKeys } from '../text/narrate.js';

const STORY: Style = { color: 'cyan' };
const STYLES: Partial<Record<ClassesEvent['type'], Style>> = {
  moved: DIM,
  defeated: { color: 'red', bold: true },
  healed: { color: 'green' },
  looted: { color: 'yellow' },
  spawned: { color: 'magenta' },
  roomCompleted: HEADING,
};

/** The sink of the full screen: it keeps the log. An attack with its dice and victims takes one entry. */
export class Chronicle implements Sink<ClassesEvent> {
  readonly log = new Log();
  showsStory = true;

  constructor(private readonly source: { readonly game: ClassesGame }) {}

  render(events: readonly ClassesEvent[]): void {
    let blow: string[] = [];
    let isEnemyPhase = false;
    const finishBlow = () => {
      if (blow.length > 0) this.log.add(blow.join(' '), isEnemyPhase ? { color: 'red' } : {});
      blow = [];
    };
    for (const event of events) {
      const part = blowPart(event);
      if (part === undefined || event.type === 'attacked') finishBlow();
      isEnemyPhase ||= event.type === 'enemyTurn';
      if (part === undefined) this.note(event);
      else blow.push(part);
    }
    finishBlow();
  }

  private note(event: ClassesEvent): void {
    if (event.type === 'roomEntered') {
      if (this.showsStory) for (const key of roomStoryKeys(event)) this.tell(key);
    } else if (event.type === 'ended') {
      this.tell(ENDING_KEYS[event.status]);
    } else {
      const text = shortForm(event) ?? narrate(event, this.source.game.level.story);
      const lines = text.split('\n').filter((line) => line !== '');
      for (const line of lines) this.log.add(line.replace(/^\*\* /, ''), STYLES[event.type]);
    }
  }

  private tell(key: StoryKey): void {
    const text = this.source.game.level.story.prose(key);
    if (text !== '') this.log.add(text, STORY);
  }
}

function blowPart(event: ClassesEvent): string | undefined {
  if (event.type === 'attacked') return `${event.who.name} uses ${event.weapon} on ${place(event.target)}.`;
  if (event.type === 'lockTried') return `The lock needs a roll of ${event.needed}.`;
  if (event.type === 'rolled') return `[${event.count}d${event.sides}: ${event.total}]`;
  if (event.type !== 'damaged') return undefined;
  const resisted = event.percent === 100 ? '' : ` at ${event.percent}%`;
  return `${event.who.name} loses ${event.lost} (${event.damage}${resisted} - ${event.armor} AV).`;
}

function shortForm(event: ClassesEvent): string | undefined {
  if (event.type === 'moved') return `${event.who.name} moves to ${place(event.to)}.`;
  if (event.type === 'equipped') return `${event.who.name} equips ${event.item}.`;
  if (event.type === 'unequipped') return `${event.who.name} puts away ${event.item}.`;
  return event.type === 'roomCompleted' ? `Room ${event.room} is completed.` : undefined;
}
