// Prints one table as JSON. `tables.ts` runs each in a process of its own, which shares no heap or type feedback.
import { recordingRows, undoRows } from './bookkeeping.js';
import { searchRows } from './search.js';

const TABLES = { search: searchRows, recording: recordingRows, undo: undoRows };

export default function main([name]: string[]) {
  console.log(JSON.stringify(TABLES[name]()));
}
