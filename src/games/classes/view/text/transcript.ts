import type { Sink, World } from 'undercroft';
import { phraseFor, type Write } from 'undercroft/kit';
import { Progress } from '../../rules/components/index.js';
import type { ClassesEvent, DisplayEvent } from '../../rules/events.js';
import type { ClassesGame } from '../../rules/game.js';
import { currentRoomId } from '../../rules/rooms.js';
import { NARRATION } from './narrate.js';
import { RoomMap } from './room-map.js';
import { enemyLine, scoreSheet, sheetText } from './sheets.js';

/** The sink of the line prompt: what has happened, and then the room. */
export class Transcript implements Sink<ClassesEvent> {
  private showsStory = true;
  private showsMap = true;
  private readonly map = new RoomMap();

  constructor(
    private readonly write: Write,
    /** Undo and load replace the game, so `source.game` is read anew each time. */
    private readonly source: { readonly game: ClassesGame },
  ) {}

  render(events: readonly ClassesEvent[], world: World): void {
    const first = events[0];
    if (!first) return;
    if (first.type === 'display') {
      this.write(this.display(first, world));
      return;
    }
    const { story } = this.source.game.level;
    for (let index = 0; index < events.length; index++) {
      const event = events[index]!;
      if (this.showsStory || event.type !== 'roomEntered')
        this.write(phraseFor(NARRATION, event, story) ?? '');
    }
    this.showScene();
  }

  /** What has happened so far, if the game is new, and how things stand. */
  showOpening(): void {
    const { openingEvents, world } = this.source.game;
    if (openingEvents.length > 0) this.render(openingEvents, world);
    else this.showScene();
  }

  /** The room; or the score, once the game is over. */
  showScene(): void {
    const { world, level, status } = this.source.game;
    if (status !== 'playing') {
      this.write(scoreSheet(world));
      return;
    }
    const completed = `${world.get(world.root, Progress.completedRooms)}/${level.dungeon.rooms.size} completed`;
    const header = `\n-- ROOM ${currentRoomId(world)} (${completed}) --------------------\n\n`;
    this.write(header + (this.showsMap ? this.map.draw(world) : '') + enemyLine(world));
  }

  private display(event: DisplayEvent, world: World): string {
    if (event.what === 'story') this.showsStory = !this.showsStory;
    if (event.what !== 'map') return sheetText(this.source.game, event);
    this.showsMap = !this.showsMap;
    return this.showsMap ? this.map.draw(world) : '';
  }
}
