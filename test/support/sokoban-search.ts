// A breadth-first search that is written for Sokoban alone, on typed arrays. It shares no code with the engine.
// A state is the keeper's cell and the crates' cells in rising order, a byte each.

/** Reads a level of at most 256 cells that has a wall all round. */
function readLevel(text: string) {
  const rows = text.trimEnd().split('\n');
  const width = Math.max(...rows.map((row) => row.length));
  const chars = rows.flatMap((row) => [...row.padEnd(width)]);
  const cellsOf = (wanted: string) => [...chars.keys()].filter((cell) => wanted.includes(chars[cell]));
  const maskOf = (wanted: string) => Uint8Array.from(chars, (char) => Number(wanted.includes(char)));
  const start = Uint8Array.from([...cellsOf('@+'), ...cellsOf('$*')]);
  // Up, down, left and right, as the template lists them.
  return { walls: maskOf('#'), goals: maskOf('.*+'), start, ways: [-width, width, -1, 1] };
}

function liveCells({ walls, goals, ways }): Uint8Array {
  const live = goals.slice();
  const waiting = [...goals.keys()].filter((cell) => goals[cell]);
  for (const cell of waiting) {
    for (const way of ways) {
      if (walls[cell + way] !== 0 || walls[cell + 2 * way] !== 0 || live[cell + way]) continue;
      live[cell + way] = 1;
      waiting.push(cell + way);
    }
  }
  return live;
}

/** States in the order of their discovery, with a hash table of their numbers. */
class StateStore {
  count = 0;
  cells: Uint8Array;
  parents = new Int32Array(1024);
  slots = new Int32Array(2048);

  constructor(readonly size: number) {
    this.cells = new Uint8Array(1024 * size);
  }

  /** Keeps the state that has been written after the last one, unless it is known. */
  keepIfNew(parent: number): void {
    const slot = this.slotOf(this.count);
    if (this.slots[slot] !== 0) return;
    this.parents[this.count] = parent;
    this.slots[slot] = ++this.count;
    if (this.count === this.parents.length) this.grow();
  }

  slotOf(state: number): number {
    const { cells, size, slots } = this;
    const at = state * size;
    let hash = 0;
    for (let index = 0; index < size; index++) hash = Math.imul(hash ^ cells[at + index], 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 15)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot] - 1) * size;
      let same = 0;
      while (same < size && cells[other + same] === cells[at + same]) same++;
      if (same === size) return slot;
    }
  }

  grow(): void {
    const { cells, parents } = this;
    this.cells = new Uint8Array(2 * cells.length);
    this.cells.set(cells);
    this.parents = new Int32Array(2 * parents.length);
    this.parents.set(parents);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let state = 0; state < this.count; state++) this.slots[this.slotOf(state)] = state + 1;
  }
}

/** Moves the crate at an index of a state to a cell, and keeps the crates in order. */
function moveCrate(cells: Uint8Array, first: number, last: number, from: number, cell: number): void {
  let at = from;
  for (; at > first && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
  for (; at < last && cells[at + 1] < cell; at++) cells[at] = cells[at + 1];
  cells[at] = cell;
}

/** Keeps the new children of a state, and says whether a child is won. `crateAt` is scratch space by cell. */
function expand(store: StateStore, state: number, walls, goals, live, ways, crateAt): boolean {
  const { size } = store;
  const from = state * size;
  let away = 0;
  for (let index = 1; index < size; index++) {
    crateAt[store.cells[from + index]] = index;
    away += 1 - goals[store.cells[from + index]];
  }
  for (let turn = 0; turn < 4; turn++) {
    const { cells } = store;
    const keeper = cells[from] + ways[turn];
    if (walls[keeper]) continue;
    const beyond = keeper + ways[turn];
    const pushed = crateAt[keeper];
    if (pushed && (walls[beyond] || crateAt[beyond] || !live[beyond])) continue;
    if (pushed && away + goals[keeper] - goals[beyond] === 0) return true;
    const to = store.count * size;
    cells[to] = keeper;
    for (let index = 1; index < size; index++) cells[to + index] = cells[from + index];
    if (pushed) moveCrate(cells, to + 1, to + size - 1, to + pushed, beyond);
    store.keepIfNew(state);
  }
  for (let index = 1; index < size; index++) crateAt[store.cells[from + index]] = 0;
  return false;
}

/** Gives the length of a shortest solution, if there is one, and the number of states met. */
export function searchSokoban(text: string, { skipsDeadCells }) {
  const level = readLevel(text);
  const { walls, goals, start, ways } = level;
  const live = skipsDeadCells ? liveCells(level) : walls.map(() => 1);
  if (start.subarray(1).every((crate) => goals[crate])) return { length: 0, states: 1 };
  if (start.subarray(1).some((crate) => !live[crate])) return { length: undefined, states: 0 };
  const store = new StateStore(start.length);
  const crateAt = new Uint8Array(walls.length);
  store.cells.set(start);
  store.keepIfNew(-1);
  for (let state = 0; state < store.count; state++) {
    const isWon = expand(store, state, walls, goals, live, ways, crateAt);
    if (isWon) return { length: depthOf(store, state) + 1, states: store.count + 1 };
  }
  return { length: undefined, states: store.count };
}

function depthOf({ parents }: StateStore, state: number): number {
  let depth = 0;
  for (let at = state; at > 0; at = parents[at]) depth++;
  return depth;
}
