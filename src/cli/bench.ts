import type { OpenArena } from '../bench/arena.js';
import { BareArena } from '../bench/bare-arena.js';
import { EngineArena, type Subject, WALKER } from '../bench/engine-arena.js';
import { figure, plusOrMinus, whole } from '../bench/figures.js';
import { type Result, race } from '../bench/race.js';
import { LocalRunner, type Meter } from '../bench/runner.js';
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
import { alignColumns } from '../text/table.js';
import { quote, suggestion } from '../text/words.js';
import { EXIT } from './failure.js';

export interface BenchFlags {
  readonly size?: number;
  readonly entity?: string;
  readonly game?: string;
  readonly mod?: readonly string[];
  readonly json?: boolean;
}

interface Row {
  readonly workload: Workload;
  readonly size: number;
  readonly engine: Result;
  readonly bare: Result;
}

/** What Node's default heap holds with room to spare. */
const MOST_ENTITIES = 1_000_000;

function workloadNamed(name: string): Workload {
  const workload = WORKLOADS.find((candidate) => candidate.name === name);
  if (workload) return workload;
  const names = WORKLOADS.map((candidate) => candidate.name);
  throw new UsageError(`unknown workload ${quote(name)}${suggestion(name, names)}`);
}

async function findSubject({ entity, game, mod }: BenchFlags): Promise<Subject> {
  if (entity === undefined) {
    if (mod || game) throw new UsageError('say which entity type to measure, with --entity NAME');
    return WALKER;
  }
  const { games, mods } = await gamesAndMods({ game, mod });
  const known: string[] = [];
  for (const definition of games) {
    const { prefabs } = rulesWith(definition, mods);
    const prefab = prefabs.get(entity);
    if (prefab) return { prefab, prefabs };
    known.push(...prefabs.keys());
  }
  throw new InputError(`there is no entity type ${quote(entity)}${suggestion(entity, known)}`);
}

/** The items that an entity starts with are entities too, and count toward the limit. */
function requireRoom({ prefab, prefabs }: Subject, size: number): void {
  let each = 1;
  for (const { item, count } of partOf(prefab, Inventory)?.startsWith ?? []) {
    each += partOf(prefabs.get(item)!, Stack) ? 1 : count;
  }
  if (size * each <= MOST_ENTITIES) return;
  const items = each > 1 ? `, items included; try --size ${Math.floor(MOST_ENTITIES / each)}` : '';
  throw new UsageError(`the limit is ${whole(MOST_ENTITIES)} entities${items}`);
}

async function measure(
  workload: Workload,
  size: number,
  subject: Subject,
  meter: Meter,
  afterRound: () => void,
) {
  const runner = (open: OpenArena) => new LocalRunner(open, workload.plan(size), meter);
  const runners = new Map([
    ['engine', runner((layout) => new EngineArena(layout, subject))],
    ['bare', runner((layout) => new BareArena(layout))],
  ]);
  const results = await race(runners, workload.rounds, afterRound);
  return { workload, size, engine: results.get('engine')!, bare: results.get('bare')! };
}

function asJson({ workload, size, engine, bare }: Row) {
  const rounded = (value: number) => Number(value.toPrecision(4));
  return {
    workload: workload.name,
    size,
    nsPerOp: rounded(engine.time),
    baselineNsPerOp: rounded(bare.time),
    spread: rounded(engine.spread),
    bytesPerEntity: Math.round(engine.bytesPerEntity),
  };
}

function asTable(rows: readonly Row[], subject: Subject): string {
  const heading = ['workload', 'entities', 'engine ns', 'spread', 'bare ns', 'ratio', 'bytes/entity', 'per'];
  const lines = rows.map(({ workload, size, engine, bare }) => [
    workload.name,
    whole(size),
    figure(engine.time),
    plusOrMinus(engine.spread),
    figure(bare.time),
    `${figure(engine.time / bare.time)}x`,
    whole(engine.bytesPerEntity),
    workload.op,
  ]);
  const isNumeric = (column: number) => column > 0 && column < heading.length - 1;
  const aligned = [heading, ...lines].map((cells) => {
    return cells.map((cell, column) =>
      isNumeric(column) ? cell.padStart(heading[column]!.length + 1) : cell,
    );
  });
  const entity = subject === WALKER ? 'an entity of four components' : quote(subject.prefab.name);
  const legend = [
    `For ${entity}. Bytes include the grid.`,
    'A time is the median round: of collisions the fastest, and of churn the mean.',
    '"bare" is the same work on bare typed arrays, with four components and no ECS.',
  ];
  return `${alignColumns(aligned)}\n${legend.join('\n')}\n`;
}

export async function bench(names: readonly string[], flags: BenchFlags): Promise<number> {
  const workloads = names.length > 0 ? [...new Set(names)].map(workloadNamed) : WORKLOADS;
  const runs = atSizes(workloads, flags.size === undefined ? DEFAULT_SIZES : [flags.size]);
  const subject = await findSubject(flags);
  for (const { size } of runs) requireRoom(subject, size);

  const meter = createMeter();
  const roundCounts = runs.map(({ workload: { rounds } }) => rounds.warmUps + rounds.rounds);
  const progress = startProgress(roundCounts.reduce((sum, count) => sum + count, 0));
  const rows: Row[] = [];
  try {
    for (const { workload, size } of runs) {
      progress.advance(0, `${workload.name}, ${whole(size)} entities`);
      rows.push(await measure(workload, size, subject, meter, () => progress.advance()));
    }
  } finally {
    progress.stop();
  }
  if (flags.json) printJson(rows.map(asJson));
  else print(asTable(rows, subject));
  return EXIT.success;
}
