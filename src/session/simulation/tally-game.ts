import type { GameDefinition } from '../../game/definition.js';
import type { GameEvent, Setup } from '../../game/game.js';
import type { GameInPlay } from '../../game/scene/render.js';
import type { Who } from '../../systems/context.js';
import { causeOf } from '../../systems/effects/events.js';
import { prefabName } from '../../systems/names.js';
import { playOut } from './play-out.js';
import { type EnemyCounts, emptyTally, type RoomCounts, type Tally } from './tally.js';

/** A plugin may hurt a hero with nobody to blame. */
const NOBODY = { type: '', name: 'Other' };

/** What the events of harm and of a fall have in common, in every game. */
interface Mishap extends GameEvent {
  readonly who?: Who;
  readonly by?: Who;
  readonly amount?: number;
}

/** Plays one game, and counts what happens to the player's characters. */
export function tallyGame(definition: GameDefinition, setup: Setup): Tally {
  const subject = { game: definition.start(setup), setup };
  const witness = new Witness(definition, subject);
  let actions = 0;
  const ending = playOut(definition, subject, (command) => {
    const result = subject.game.step(command);
    actions++;
    witness.note(result.events);
    return result;
  });

  const { tally, room } = witness;
  tally.games = 1;
  tally[ending] = 1;
  tally.lengths.push({ actions, games: 1 });
  const { score } = subject.game;
  if (score !== undefined) tally.scores = [{ score, games: 1 }];
  if (ending === 'stalled') tally.stalledSeeds.push(setup.seed);
  if (ending === 'lost') tally.lostSeeds.push(setup.seed);
  if (ending === 'lost' && room) room.lost = 1;
  return tally;
}

class Witness {
  readonly tally = emptyTally();
  /** Nothing in a game that has no places. */
  room: RoomCounts | undefined;
  private readonly heroIds: readonly string[];
  private readonly heroTypes: readonly string[];

  constructor(
    private readonly definition: GameDefinition,
    private readonly subject: GameInPlay,
  ) {
    const { game } = subject;
    const heroes = definition.view.actors?.(game) ?? [];
    this.heroIds = heroes.map(String);
    this.heroTypes = heroes.map((hero) => game.world.typeOf(hero));
    this.note(game.openingEvents);
  }

  note(events: readonly Mishap[]): void {
    const { simulation } = this.definition;
    const place = simulation?.placeOf?.(this.subject.game);
    if (place !== undefined && place !== this.room?.room) this.enter(place);
    for (const event of events) {
      const harm = event.type === 'hurt' ? event.amount : simulation?.harmOf?.(event);
      if (harm !== undefined) this.blame(event, 'damage', Math.ceil(harm));
      else if (event.type === 'defeated') this.blame(event, 'deaths', 1);
    }
  }

  private enter(id: number): void {
    const known = this.tally.rooms.find(({ room }) => room === id);
    this.room = known ?? { room: id, entered: 1, lost: 0, deaths: 0, damage: 0 };
    if (!known) this.tally.rooms.push(this.room);
  }

  /** Harm over time counts for the entity that applied the status, not for the status. */
  private blame(event: Mishap, count: 'damage' | 'deaths', amount: number): void {
    const { who, by } = event;
    if (!who || !(this.heroIds.includes(who.id) || this.heroTypes.includes(who.type))) return;
    if (this.room) this.room[count] += amount;
    this.countsOf((causeOf(event)?.blame ?? by ?? NOBODY).type)[count] += amount;
  }

  private countsOf(type: string): EnemyCounts {
    const known = this.tally.enemies.find((counts) => counts.type === type);
    if (known) return known;
    const prefab = this.subject.setup.rules.prefabs.get(type);
    const counts = { type, name: prefab ? prefabName(prefab) : NOBODY.name, deaths: 0, damage: 0 };
    this.tally.enemies.push(counts);
    return counts;
  }
}
