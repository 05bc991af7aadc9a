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
  return { name, table: 'Without a grid', iterations, entrants: Object.fromEntries(entrants) };
}

// The counts are odd, so that a round of swaps does not undo itself.
export const ECS_CONTESTS = [
  contest('packed_5', 'packed', 501),
  contest('simple_iter', 'simple', 501),
  contest('frag_iter', 'fragmented', 501),
  contest('entity_cycle', 'entityCycle', 31),
  contest('add_remove', 'addRemove', 31),
  contest('statuses', 'statuses', 11),
];
