import { SHORT_ROUNDS } from '../../../src/bench/workloads.js';
import type { Contest } from '../contests.js';
import * as becsy from './becsy.js';
import * as bitecs from './bitecs.js';
import * as koota from './koota.js';
import * as miniplex from './miniplex.js';
import * as piecs from './piecs.js';
import * as undercroft from './undercroft.js';

const LIBRARIES = { Undercroft: undercroft, bitecs, koota, miniplex, becsy, piecs };

function contest(name: string, job: string, iterations: number): Contest {
  const entrants = Object.entries(LIBRARIES).map(([library, jobs]) => [library, jobs[job]]);
  const table = 'Without a grid';
  return { name, table, iterations, rounds: SHORT_ROUNDS, entrants: Object.fromEntries(entrants) };
}

// The counts are odd, so that a round of swaps does not undo itself.
export const ECS_CONTESTS = [
  contest('packed_5', 'packed', 201),
  contest('simple_iter', 'simple', 201),
  contest('frag_iter', 'fragmented', 201),
  contest('entity_cycle', 'entityCycle', 11),
  contest('add_remove', 'addRemove', 11),
  contest('statuses', 'statuses', 3),
];
