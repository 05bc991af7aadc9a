import { alignColumns } from '../text/table.js';
import { quote } from '../text/words.js';
import type { OpenArena } from './arena.js';
import { BareArena } from './bare-arena.js';
import { EngineArena, type Specimen, WALKER } from './engine-arena.js';
import { figure, plusOrMinus, whole } from './figures.js';
import { GameArena } from './game-arena.js';
import { type Result, race } from './race.js';
import { LocalRunner, type Meter } from './runner.js';
import type { Workload } from './workloads.js';

/** The engine and bare arrays, on one workload at one size. */
export interface Comparison {
  readonly workload: Workload;
  readonly size: number;
  readonly engine: Result;
  readonly bare: Result;
}

export async function compare(
  workload: Workload,
  size: number,
  specimen: Specimen,
  meter: Meter,
  afterRound: () => void,
) {
  const runner = (open: OpenArena) => new LocalRunner(open, workload.plan(size), meter);
  const runners = new Map([
    [
      'engine',
      runner((layout) => (workload.isGame ? new GameArena(layout) : new EngineArena(layout, specimen))),
    ],
    ['bare', runner((layout) => new BareArena(layout))],
  ]);
  const results = await race(runners, workload.rounds, afterRound);
  return { workload, size, engine: results.get('engine')!, bare: results.get('bare')! };
}

export function asJson({ workload, size, engine, bare }: Comparison) {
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

export function asTable(rows: readonly Comparison[], specimen: Specimen): string {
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
  const entity = specimen === WALKER ? 'an entity of four components' : quote(specimen.prefab.name);
  const legend = [
    `The median round (of churn, the mean), for ${entity}. Bytes include the grid.`,
    '"bare" is the same work on bare typed arrays, with four components and no ECS.',
  ];
  return `${alignColumns(aligned)}\n${legend.join('\n')}\n`;
}
