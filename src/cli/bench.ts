import { asJson, asTable, type Comparison, compare } from '../bench/comparison.js';
import { type Specimen, specimenOf, WALKER } from '../bench/engine-arena.js';
import { whole } from '../bench/figures.js';
import { atSizes, DEFAULT_SIZES, WORKLOADS, type Workload } from '../bench/workloads.js';
import { Inventory, Stack } from '../components/index.js';
import { InputError } from '../content/problems.js';
import { partOf } from '../engine/ecs/prefab.js';
import { createMeter } from '../node/meter.js';
import { print, printJson } from '../node/terminal/output.js';
import { startProgress } from '../node/terminal/progress.js';
import { rulesWith } from '../project/mods.js';
import { gamesAndMods } from '../project/subject.js';
import { UsageError } from '../project/usage.js';
import { quote, suggestion } from '../text/words.js';
import { EXIT } from './failure.js';

export interface BenchFlags {
  readonly size?: number;
  readonly entity?: string;
  readonly game?: string;
  readonly mod?: readonly string[];
  readonly json?: boolean;
}

/** As many entities as Node's default heap holds with room to spare. */
const MOST_ENTITIES = 1_000_000;

function workloadNamed(name: string): Workload {
  const workload = WORKLOADS.find((candidate) => candidate.name === name);
  if (workload) return workload;
  const names = WORKLOADS.map((candidate) => candidate.name);
  throw new UsageError(`unknown workload ${quote(name)}${suggestion(name, names)}`);
}

/** A workload that plays a whole game has entity types of its own, so it cannot measure `--entity`. */
function workloadsFor(names: readonly string[], { entity }: BenchFlags): readonly Workload[] {
  const suits = (workload: Workload) => entity === undefined || !workload.isGame;
  if (names.length === 0) return WORKLOADS.filter(suits);
  const workloads = [...new Set(names)].map(workloadNamed);
  const unsuited = workloads.find((workload) => !suits(workload));
  if (unsuited) throw new UsageError(`${quote(unsuited.name)} has its own actors, and takes no --entity`);
  return workloads;
}

async function findSpecimen({ entity, game, mod }: BenchFlags): Promise<Specimen> {
  if (entity === undefined) {
    if (mod || game) throw new UsageError('say which entity type to measure, with --entity NAME');
    return WALKER;
  }
  const { games, mods } = await gamesAndMods({ game, mod });
  const known: string[] = [];
  for (const definition of games) {
    const { prefabs } = rulesWith(definition, mods);
    const prefab = prefabs.get(entity);
    if (prefab) return specimenOf(prefab, prefabs);
    known.push(...prefabs.keys());
  }
  throw new InputError(`there is no entity type ${quote(entity)}${suggestion(entity, known)}`);
}

/** The items that an entity starts with are entities too, and count toward the limit. */
function requireRoom({ prefab, prefabs }: Specimen, size: number): void {
  let each = 1;
  for (const { item, count } of partOf(prefab, Inventory)?.startsWith ?? []) {
    each += partOf(prefabs.get(item)!, Stack) ? 1 : count;
  }
  if (size * each <= MOST_ENTITIES) return;
  const items = each > 1 ? `, items included; try --size ${Math.floor(MOST_ENTITIES / each)}` : '';
  throw new UsageError(`the limit is ${whole(MOST_ENTITIES)} entities${items}`);
}

export async function bench(names: readonly string[], flags: BenchFlags): Promise<number> {
  const workloads = workloadsFor(names, flags);
  const runs = atSizes(workloads, flags.size === undefined ? DEFAULT_SIZES : [flags.size]);
  const specimen = await findSpecimen(flags);
  for (const { size } of runs) requireRoom(specimen, size);

  const meter = createMeter();
  const roundCounts = runs.map(({ workload: { rounds } }) => rounds.warmUps + rounds.rounds);
  const progress = startProgress(roundCounts.reduce((sum, count) => sum + count, 0));
  const rows: Comparison[] = [];
  try {
    for (const { workload, size } of runs) {
      progress.advance(0, `${workload.name}, ${whole(size)} entities`);
      rows.push(await compare(workload, size, specimen, meter, () => progress.advance()));
    }
  } finally {
    progress.stop();
  }
  if (flags.json) printJson(rows.map(asJson));
  else print(asTable(rows, specimen));
  return EXIT.success;
}
