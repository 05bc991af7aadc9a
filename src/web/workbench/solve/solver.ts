import { messageOf } from '../../../content/problems.js';
import { hashText } from '../../../engine/ecs/hash.js';
import type { Setup } from '../../../game/game.js';
import type { LevelIdentity } from '../../../game/level-format.js';
import { chosenLevel, indexOfLevel } from '../../../game/levels/sequence.js';
import {
  levelCountOf,
  type NumberedLevel,
  numberedLevel,
  searchLevel,
  unknownBecause,
} from '../../../search/levels.js';
import type { Search, SearchLimits, Solution } from '../../../search/search.js';
import type { RunningGame } from '../play/playtest.js';

/** Lower than the command's, since the search shares a page with the editor. */
export const LIMITS: SearchLimits = { maxStates: 2_000_000, seconds: 10 };
/** Short enough that typing and painting stay smooth. */
const SLICE_MS = 10;
const REDRAW_MS = 200;
/** Waits for a pause in typing. */
const START_DELAY_MS = 300;

/** A level of the running project. */
export interface SolverLevel extends NumberedLevel, LevelIdentity {
  /** A hash of all that the level's result depends on. */
  readonly version: string;
  /** The answer to the start menu's first question that plays this level, if the menu offers the level. */
  readonly choice: string | undefined;
}

/** Searches the project's levels in the page, a slice at a time, and again when an edit changes a level. */
export class Solver {
  /** Whether results are being kept up. The Solve button turns this on. */
  isOn = false;
  levels: readonly SolverLevel[] = [];
  /** The level that is being searched. */
  current: { readonly level: SolverLevel; readonly search: Search } | undefined;
  /** By a level's version, so that undoing an edit brings the old result back at once. */
  private readonly results = new Map<string, Solution>();
  /** For each of `levels`: the last result that an edit has outdated. */
  private outdated = new Map<SolverLevel, Solution | undefined>();
  private running: RunningGame | undefined;
  private timer = 0;
  private drawnAt = 0;

  constructor(private readonly onChange: () => void) {}

  resultOf({ version }: SolverLevel): Solution | undefined {
    return this.results.get(version);
  }

  /** The result of the level that an answer to the start menu plays. */
  resultOfChoice(choice: string | undefined): Solution | undefined {
    const { levels } = this;
    const level = levels.length === 1 ? levels[0] : levels.find((each) => each.choice === choice);
    return level && this.resultOf(level);
  }

  resultBeforeEdit(level: SolverLevel): Solution | undefined {
    return this.outdated.get(level);
  }

  get isBusy(): boolean {
    return this.isOn && this.levels.some((level) => !this.resultOf(level));
  }

  start(): void {
    this.isOn = true;
    this.listLevels();
    this.schedule(0);
  }

  stop(): void {
    this.isOn = false;
    this.current = undefined;
    clearTimeout(this.timer);
  }

  /** Tells the solver which game is running. A rebuilt or restarted game renews the list of levels and the results. */
  follow(running: RunningGame | undefined): void {
    if (running === this.running) return;
    this.running = running;
    if (this.levels.length > 0) this.listLevels();
    if (this.isOn) this.schedule(START_DELAY_MS);
  }

  private listLevels(): void {
    const levels = this.running ? levelsOf(this.running) : [];
    this.outdated = new Map(levels.map((level) => [level, this.outdatedResultOf(level, levels.length)]));
    this.levels = levels;
    if (!levels.some(({ version }) => version === this.current?.level.version)) this.current = undefined;
  }

  /** An edit may have added or moved levels, so a level's number identifies it only if nothing else does. */
  private outdatedResultOf(edited: SolverLevel, levelCount: number): Solution | undefined {
    const { levels } = this;
    const inSamePlace = levelCount === levels.length ? levels[edited.level - 1] : undefined;
    const old = levels[indexOfLevel(levels, edited)] ?? inSamePlace;
    if (!old) return undefined;
    return (old.version === edited.version ? undefined : this.resultOf(old)) ?? this.outdated.get(old);
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.work(), delay);
  }

  private work(): void {
    const level = this.current?.level ?? this.nextLevel();
    if (!level) return;
    const solution = this.searchSlice(level);
    if (solution) {
      this.results.set(level.version, solution);
      this.current = undefined;
    }
    if (solution || performance.now() - this.drawnAt > REDRAW_MS) {
      this.drawnAt = performance.now();
      this.onChange();
    }
    this.schedule(0);
  }

  /** The level in play goes first, since it is the one that is being edited. */
  private nextLevel(): SolverLevel | undefined {
    const waiting = this.levels.filter((level) => !this.resultOf(level));
    return waiting.find(({ level }) => level === this.running?.setup.options.level) ?? waiting[0];
  }

  private searchSlice(level: SolverLevel): Solution | undefined {
    try {
      this.current ??= { level, search: searchLevel(this.running!.definition, level.setup, LIMITS) };
      return this.current.search.run(SLICE_MS);
    } catch (error) {
      return unknownBecause(messageOf(error), this.current?.search.stateCount);
    }
  }
}

/** Tells a level from the others of its project. */
function identityOf(options: Setup['options'], files: Setup['files']): string {
  return `${options.level} ${files[0]?.path}`;
}

/** The answers to the start menu's first question, by the identity of the level that each plays. */
function choicesOf({ menu, answers, setup, proposal }: RunningGame): Map<string, string> {
  const choices = menu?.questions[0]?.choices ?? [];
  return new Map(
    choices.map(({ value }) => {
      const { options, files = proposal.files } = menu!.choose(answers.with(0, [{ value }]), setup.seed);
      return [identityOf(options, files), value];
    }),
  );
}

function levelsOf(running: RunningGame): SolverLevel[] {
  const { definition, proposal, setup, rules, codeVersion } = running;
  const whole = { ...setup, files: proposal.files, level: proposal.level };
  const length = levelCountOf(definition, whole);
  const choices = length > 1 ? choicesOf(running) : undefined;
  const rulesVersion = hashText(JSON.stringify([rules.content, codeVersion, setup.seed]));
  return Array.from({ length }, (_, index) => {
    const numbered = numberedLevel(definition, length > 1 ? whole : setup, index + 1);
    const { level, files, options } = numbered.setup;
    const texts = (definition.level.excerpt?.(level, options) ?? files).map(({ text }) => text);
    const version = `${rulesVersion} ${hashText(JSON.stringify([texts, options]))}`;
    const { name = numbered.title, text = texts.join() } =
      chosenLevel(definition.level, numbered.setup, options) ?? {};
    return { ...numbered, name, text, version, choice: choices?.get(identityOf(options, files)) };
  });
}
