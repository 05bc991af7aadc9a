/** The number of seeds kept as samples. The lowest are kept, so that any split of a run gives the same samples. */
export const SAMPLE_SIZE = 5;

export const ENDINGS = ['won', 'lost', 'fled', 'stalled'] as const;

export type Ending = (typeof ENDINGS)[number];

export interface RoomCounts {
  room: number;
  /** Games in which the party came here. */
  entered: number;
  /** Games that were lost here. */
  lost: number;
  deaths: number;
  damage: number;
}

/** What one type of entity did to heroes. */
export interface EnemyCounts {
  type: string;
  name: string;
  deaths: number;
  damage: number;
}

export interface LengthCounts {
  actions: number;
  games: number;
}

export interface ScoreCounts {
  score: number;
  games: number;
}

/** Whole counts only, so that tallies add up to the same in any order. */
export interface Tally extends Record<Ending, number> {
  games: number;
  rooms: RoomCounts[];
  enemies: EnemyCounts[];
  lengths: LengthCounts[];
  /** Only for a game that keeps a score. */
  scores?: ScoreCounts[] | undefined;
  lostSeeds: number[];
  stalledSeeds: number[];
}

export function emptyTally(): Tally {
  const counts = { games: 0, won: 0, lost: 0, fled: 0, stalled: 0 };
  return { ...counts, rooms: [], enemies: [], lengths: [], lostSeeds: [], stalledSeeds: [] };
}

export function sumOfTallies(tallies: readonly Tally[]): Tally {
  const total = (count: Ending | 'games') => tallies.reduce((sum, tally) => sum + tally[count], 0);
  const lowest = (seeds: number[]) => seeds.sort((a, b) => a - b).slice(0, SAMPLE_SIZE);
  const scores = tallies.flatMap((tally) => tally.scores ?? []);
  return {
    games: total('games'),
    won: total('won'),
    lost: total('lost'),
    fled: total('fled'),
    stalled: total('stalled'),
    rooms: addRows(
      tallies.flatMap((tally) => tally.rooms),
      'room',
      ['entered', 'lost', 'deaths', 'damage'],
    ),
    enemies: addRows(
      tallies.flatMap((tally) => tally.enemies),
      'type',
      ['deaths', 'damage'],
    ),
    lengths: addRows(
      tallies.flatMap((tally) => tally.lengths),
      'actions',
      ['games'],
    ),
    ...(scores.length > 0 && { scores: addRows(scores, 'score', ['games']) }),
    lostSeeds: lowest(tallies.flatMap((tally) => tally.lostSeeds)),
    stalledSeeds: lowest(tallies.flatMap((tally) => tally.stalledSeeds)),
  };
}

/** One row for each value of `key`, sorted by that value. The counts of rows with equal keys are added up. */
function addRows<Count extends string, Row extends Record<Count, number>>(
  rows: readonly Row[],
  key: keyof Row,
  counts: readonly Count[],
): Row[] {
  const sums = new Map<unknown, Row>();
  for (const row of rows) {
    const sum: Record<Count, number> | undefined = sums.get(row[key]);
    if (sum) for (const count of counts) sum[count] += row[count];
    else sums.set(row[key], { ...row });
  }
  return [...sums.values()].sort((a, b) => (a[key] < b[key] ? -1 : 1));
}
