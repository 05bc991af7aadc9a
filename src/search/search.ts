import type { World } from '../engine/ecs/world.js';
import type { GameDefinition } from '../game/definition.js';
import { type Game, type Setup, UNHEARD } from '../game/game.js';
import { listOf } from '../text/words.js';
import { Goal } from './goal.js';
import { KeySet } from './key-set.js';
import { Moves } from './moves.js';
import { NumberStream } from './number-stream.js';
import { winsByChance } from './spot-check.js';
import { States } from './states.js';
import { Trail } from './trail.js';

/** When a search gives up. */
export interface SearchLimits {
  /** The most states to keep. */
  readonly maxStates: number;
  readonly seconds: number;
}

/** What a search has proved. */
export interface Solution {
  /** `solved`: `commands` is a shortest win. `unsolvable`: every state was tried. `unknown`: see `reason`. */
  readonly result: 'solved' | 'unsolvable' | 'unknown';
  /** A win that has been replayed, or nothing. With `unknown`, a shorter win may exist. */
  readonly commands: readonly string[];
  /** How many distinct states were met. The first and the won state count, and lost states do not. */
  readonly states: number;
  /** Why the result is `unknown`, as a clause such as `the limit of 60 seconds was reached`. */
  readonly reason?: string;
  /** Whether the game drew random numbers, so that the result holds for this seed only. */
  readonly usesChance: boolean;
}

export const DEFAULT_LIMITS: SearchLimits = { maxStates: 10_000_000, seconds: 60 };

const MEGABYTE = 2 ** 20;
/** A game in which few entities repeat, as with a clock, takes far more than a puzzle's 20 bytes a state. */
const LEAST_MEMORY_LIMIT = 400 * MEGABYTE;
const BYTES_ALLOWED_A_STATE = 40;
/** Forms are JavaScript objects, and must fit in the heap whatever the limit of states is. */
const MOST_HEAP_BYTES = 1024 * MEGABYTE;
const BYTES_A_MEMORY = 500;
/** The clock is read about this often. */
const STEPS_A_SLICE = 64;

/** The states of one depth, and what the game keeps outside its world in each. */
interface Layer {
  readonly states: NumberStream;
  readonly memories: unknown[];
}

/** A breadth-first search for a win, by the game's own commands and systems. It can be run a little at a time. */
export class Search<G extends Game = Game> {
  /** Set once the search is over. */
  solution: Solution | undefined = undefined;
  private readonly game: G;
  private readonly world: World;
  private readonly hasMemory: boolean;
  /** Whether random numbers were drawn before the search began, as for a generated map. */
  private readonly beganByChance: boolean;
  private readonly states: States;
  private readonly moves: Moves<G>;
  private readonly goal: Goal<G>;
  private readonly seen = new KeySet();
  private readonly trail = new Trail();
  private layer: Layer = { states: new NumberStream(), memories: [] };
  private nextLayer: Layer = { states: new NumberStream(), memories: [] };
  /** The index in `layer` of the next state to expand. */
  private index = 0;
  private line: string | undefined = undefined;
  private keepsStateOutside = false;
  private millisecondsUsed = 0;

  /** `begin` makes a new game in the state to search from. The search changes that game. */
  constructor(
    definition: GameDefinition<G>,
    setup: Setup,
    private readonly begin: () => G,
    private readonly limits: SearchLimits,
  ) {
    this.game = begin();
    this.world = this.game.world;
    this.hasMemory = this.game.memory() !== undefined;
    this.beganByChance =
      this.world.random.state().join() !== definition.random.seeded(setup.seed).state().join();
    this.states = new States(this.world, definition.search?.interchangeable ?? []);
    this.moves = new Moves(definition, setup);
    this.goal = new Goal(this.game, definition.search);
    if (this.goal.isReached(this.game)) this.finish('solved');
    else if (!this.goal.isOpen(this.game)) this.finish('unsolvable');
    else {
      this.states.measure();
      this.keep(this.layer);
    }
  }

  get stateCount(): number {
    return this.seen.size;
  }

  /** No win is shorter than this many commands plus one. */
  get depth(): number {
    return this.trail.depth;
  }

  /** The memory that the search holds. What is not in typed arrays is an estimate. */
  get bytes(): number {
    const { seen, trail, layer, nextLayer } = this;
    return seen.bytes + trail.bytes + layer.states.bytes + nextLayer.states.bytes + this.heapBytes;
  }

  /** The commands that were being tried, for when a step has thrown. */
  get lastTried(): string[] {
    return [...this.trail.path(), ...(this.line === undefined ? [] : [this.line])];
  }

  /** Searches for about this long, and returns the solution if the search is over. Throws what a step throws. */
  run(milliseconds = Infinity): Solution | undefined {
    const started = performance.now();
    const usedBefore = this.millisecondsUsed;
    while (!this.solution && this.millisecondsUsed - usedBefore < milliseconds) {
      for (let steps = 0; steps < STEPS_A_SLICE && !this.solution; ) steps += 1 + this.expandNext();
      this.millisecondsUsed = usedBefore + performance.now() - started;
      if (!this.solution) this.checkLimits();
    }
    return this.solution;
  }

  /** Ends the search with nothing proved. */
  giveUp(reason: string): Solution {
    return this.solution ?? this.finish('unknown', [], reason);
  }

  /** Tries every command from the next state, and returns how many there were. */
  private expandNext(): number {
    if (this.layer.states.isRead && !this.goDeeper()) return 0;
    const { game, world } = this;
    const memory = this.hasMemory ? this.layer.memories[this.index++] : undefined;
    this.line = undefined;
    this.states.load(this.layer.states);
    game.returnTo(world, memory);
    const lines = this.moves.from(game);
    for (let index = 0; index < lines.length && !this.solution; index++) {
      this.line = lines[index]!;
      if (!game.step(this.line, UNHEARD).acted) continue;
      this.visit(this.line, memory);
      this.states.revert();
      game.returnTo(world, memory);
    }
    this.trail.nextState();
    return lines.length;
  }

  /** Looks at the state that a step has just led to. */
  private visit(line: string, memoryBefore: unknown): void {
    const { game, states, goal } = this;
    const isInAnotherWorld = game.world !== this.world;
    this.keepsStateOutside ||= isInAnotherWorld || game.memory() !== memoryBefore;
    if (!isInAnotherWorld) states.measure();
    if (goal.isReached(game)) this.prove([...this.trail.path(), line]);
    if (this.solution || isInAnotherWorld) return;
    if (this.seen.has(states.key.low, states.key.high) || !goal.isOpen(game)) return;
    if (this.seen.size >= this.limits.maxStates) {
      this.giveUp(`the limit of ${this.limits.maxStates.toLocaleString('en-US')} states was reached`);
      return;
    }
    this.trail.addChild(line);
    this.keep(this.nextLayer);
  }

  private keep({ states, memories }: Layer): void {
    const { key } = this.states;
    this.seen.add(key.low, key.high);
    this.states.write(states);
    if (this.hasMemory) memories.push(this.game.memory());
  }

  /** Returns false, and ends the search, if no state is left. */
  private goDeeper(): boolean {
    const { layer: done, nextLayer } = this;
    if (nextLayer.states.isRead) {
      this.concludeWithoutWin();
      return false;
    }
    done.states.clear();
    done.memories.length = 0;
    this.layer = nextLayer;
    this.nextLayer = done;
    this.index = 0;
    this.trail.nextDepth();
    return true;
  }

  private concludeWithoutWin(): void {
    const gap = this.gap();
    if (gap) this.giveUp(`no win was found, but ${gap}`);
    else if (winsByChance(this.begin, this.moves, this.goal)) this.giveUp(MISSED_WIN);
    else this.finish('unsolvable');
  }

  /** Why the search may have missed some states, if it may. */
  private gap(): string | undefined {
    const unlisted = [...this.moves.unlisted];
    if (unlisted.length > 0) return `not every form of ${listOf(unlisted, 'and')} can be listed`;
    return this.keepsStateOutside ? 'the game keeps state outside its world' : undefined;
  }

  private prove(commands: readonly string[]): void {
    const fresh = this.begin();
    const isWon = commands.every((command) => fresh.step(command).acted) && this.goal.isReached(fresh);
    const gap = commands.length > 1 ? this.gap() : undefined;
    if (!isWon) this.giveUp(FALSE_WIN);
    else if (gap) this.finish('unknown', commands, `a shorter win may exist, since ${gap}`);
    else this.finish('solved', commands);
  }

  private get heapBytes(): number {
    const memories = this.layer.memories.length + this.nextLayer.memories.length;
    return this.states.bytes + memories * BYTES_A_MEMORY;
  }

  private checkLimits(): void {
    const { seconds, maxStates } = this.limits;
    const mostBytes = Math.max(LEAST_MEMORY_LIMIT, maxStates * BYTES_ALLOWED_A_STATE);
    if (this.millisecondsUsed > seconds * 1000) {
      this.giveUp(`the limit of ${seconds} second${seconds === 1 ? '' : 's'} was reached`);
    } else if (this.bytes > mostBytes || this.heapBytes > MOST_HEAP_BYTES) {
      this.giveUp(`the limit of memory was reached, at ${Math.round(this.bytes / MEGABYTE)} MB`);
    }
  }

  private finish(result: Solution['result'], commands: readonly string[] = [], reason?: string): Solution {
    const usesChance = this.beganByChance || this.states.hasDrawnRandomNumbers;
    const states = this.seen.size + Number(result === 'solved' || commands.length > 0);
    this.solution = { result, commands, states, ...(reason && { reason }), usesChance };
    return this.solution;
  }
}

const LIKELY_CAUSES = 'a tally affects play, or the game keeps state outside its world';
const FALSE_WIN = `a win was found that does not hold in a fresh game: ${LIKELY_CAUSES}`;
const MISSED_WIN = `the search found no win, but random play did: ${LIKELY_CAUSES}`;
