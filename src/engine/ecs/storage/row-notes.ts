import type { Row } from '../entity.js';

/** How a column or a query tells a worklist which rows may now be waiting. */
export interface RowNotes {
  note(row: Row): void;
  noteRange(start: Row, end: Row): void;
  noteAll(rows: Int32Array): void;
}
