import type { Field } from './component.js';
import type { Query } from './query.js';

/**
 * The entities of a query that wait for a system: those in which one of `fields` is not 0 or false. A world
 * keeps track of them as the fields are written, so the system need not look at the other entities.
 */
export interface Worklist {
  readonly query: Query;
  /** Int or boolean fields of components that the query requires. A field can belong to one worklist only. */
  readonly fields: readonly (Field<number> | Field<boolean>)[];
  /** The other fields that the system writes in the rows that it works off. None may be a field of Position. */
  readonly outputs?: readonly Field[];
}
