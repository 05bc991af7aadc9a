import { prefabName } from '../../../systems/names.js';
import { party } from '../characters.js';
import { Progress } from '../components/index.js';
import type { ClassesEvent, Who } from '../events.js';
import { ClassesGame, type ClassesSetup } from '../game.js';
import { playOut } from './play-out.js';
import { type EnemyCounts, emptyTally, type RoomCounts, type Tally } from './tally.js';

/** A plugin may hurt a hero with nobody to blame. */
const NOBODY = { type: '', name: 'Other' };

/** Plays one game, and counts what befell the heroes. */
export function tallyGame(setup: ClassesSetup): Tally {
  const game = ClassesGame.start(setup);
  const witness = new Witness(game);
  witness.note(game.openingEvents);
  const ending = playOut(game, (command) => {
    const result = game.step(command);
    witness.note(result.events);
    return result;
  });

  const { tally, room } = witness;
  tally.games = 1;
  tally[ending] = 1;
  tally.lengths.push({ actions: game.world.get(game.world.root, Progress.actions), games: 1 });
  if (ending === 'stalled') tally.stalledSeeds.push(setup.seed);
  if (ending === 'lost') {
    tally.lostSeeds.push(setup.seed);
    room.lost = 1;
  }
  return tally;
}

class Witness {
  readonly tally = emptyTally();
  /** Set by the first of the opening events. */
  room!: RoomCounts;
  private readonly rooms = new Map<number, RoomCounts>();
  private readonly heroIds: readonly string[];

  constructor(private readonly game: ClassesGame) {
    this.heroIds = game.world.all(party).map(String);
  }

  note(events: readonly ClassesEvent[]): void {
    for (const event of events) {
      if (event.type === 'roomEntered') this.enter(event.room);
      else if (event.type === 'damaged') this.blame(event, 'damage', Math.ceil(event.lost));
      else if (event.type === 'defeated') this.blame(event, 'deaths', 1);
    }
  }

  private enter(id: number): void {
    const known = this.rooms.get(id);
    this.room = known ?? { room: id, entered: 1, lost: 0, deaths: 0, damage: 0 };
    if (known) return;
    this.rooms.set(id, this.room);
    this.tally.rooms.push(this.room);
  }

  private blame({ who, by }: { who: Who; by?: Who }, count: 'damage' | 'deaths', amount: number): void {
    if (!this.heroIds.includes(who.id)) return;
    this.room[count] += amount;
    this.countsOf(by?.type ?? NOBODY.type)[count] += amount;
  }

  private countsOf(type: string): EnemyCounts {
    const known = this.tally.enemies.find((counts) => counts.type === type);
    if (known) return known;
    const prefab = this.game.rules.prefabs.get(type);
    const counts = { type, name: prefab ? prefabName(prefab) : NOBODY.name, deaths: 0, damage: 0 };
    this.tally.enemies.push(counts);
    return counts;
  }
}
