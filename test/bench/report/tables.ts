import { figure, plusOrMinus, whole } from '../../../src/bench/figures.js';
import { BARE, CONTENDERS, OURS, PEERS, VARIANTS } from '../contenders.js';
import { type Heat, mainHeats, type Report } from './report.js';

export function markdown(rows: string[][], isNumeric = (column: number) => column > 0): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (isNumeric(column) ? ':' : '-'));
  const pad = (cell: string, column: number) =>
    cell[isNumeric(column) ? 'padStart' : 'padEnd'](widths[column]);
  return [rows[0], rule, ...rows.slice(1)].map((row) => `| ${row.map(pad).join(' | ')} |\n`).join('');
}

/** Bare arrays in nanoseconds an operation, and all others as multiples of them. */
function ratiosTable(heats: Heat[]): string {
  const contenders = Object.keys(CONTENDERS).filter((name) => heats.some(({ results }) => results.has(name)));
  const collide = heats.find(({ workload }) => workload === 'collide');
  const rows = contenders.map((contender) => {
    const cells = heats.map(({ results }) => {
      if (!results.has(contender)) return '';
      const { time, spread } = results.get(contender);
      const measured =
        contender === BARE ? `${figure(time)} ns` : `${figure(time / results.get(BARE).time)}x`;
      return `${measured} ${plusOrMinus(spread)}`;
    });
    const bytes = collide?.results.get(contender)?.bytesPerEntity;
    return [contender, ...cells, bytes === undefined ? '' : whole(bytes)];
  });
  const heading = [`${whole(heats[0].size)} entities`, ...heats.map(({ workload }) => workload), 'bytes'];
  return markdown([heading, ...rows]);
}

/** One contender's time, and its ratio to the better peer, or to bare arrays where no peer takes part. */
function againstPeer({ results }: Heat, contender: string): string {
  const { time } = results.get(contender);
  const peers = PEERS.filter((peer) => results.has(peer));
  const best = Math.min(...(peers.length > 0 ? peers : [BARE]).map((name) => results.get(name).time));
  return `${figure(time)} ns, ${figure(time / best)}x${peers.length > 0 ? '' : ' bare'}`;
}

/** Undercroft on each workload that has run at several sizes, with a column for each size. */
function sizesTables({ heats }: Report): string[] {
  const groups = [...new Set(heats.map(({ workload }) => workload))]
    .map((workload) => heats.filter((heat) => heat.workload === workload))
    .filter((group) => group.length > 1);
  if (groups.length === 0) return [];
  const rows = groups.flatMap((group) => {
    const [{ workload, results }] = group;
    const variants = workload === VARIANTS.workload ? VARIANTS.names.filter((name) => results.has(name)) : [];
    return [OURS, ...variants].map((contender) => [
      contender.replace(OURS, workload),
      ...group.map((heat) => againstPeer(heat, contender)),
    ]);
  });
  const heading = ['Undercroft against the peer', ...groups[0].map(({ size }) => `${whole(size)} entities`)];
  return [markdown([heading, ...rows])];
}

/** A row for each contest and a column for each library. */
function contestsTable(title: string, heats: Heat[]): string {
  const libraries = [...new Set([OURS, ...heats.flatMap(({ results }) => [...results.keys()])])];
  const rows = heats.map(({ workload, results }) => {
    const entries = libraries.map((library) => results.get(library));
    return [
      workload,
      ...entries.map((entry) => (entry ? `${figure(entry.time / 1000)} ${plusOrMinus(entry.spread)}` : '')),
    ];
  });
  return markdown([[`${title}, µs`, ...libraries], ...rows]);
}

function contestsTables({ contests }: Report): string[] {
  const titles = [...new Set(contests.map(({ table }) => table))];
  return titles.map((title) =>
    contestsTable(
      title,
      contests.filter(({ table }) => table === title),
    ),
  );
}

function profilesTable({ profiles }: Report): string {
  const rows = [...profiles].map(([workload, shares]) => {
    return [workload, [...shares].map(([part, share]) => `${part} ${Math.round(share * 100)}%`).join(', ')];
  });
  return markdown([['', "Where Undercroft's time goes"], ...rows], () => false);
}

function longGamesTable({ longGames }: Report): string {
  const heading = ['A long game', 'First pause', 'Later pauses', 'Bytes early', 'Bytes late'];
  const rows = longGames.map(({ size, firstPause, pause, bytes }) => {
    return [
      `${whole(size)} entities`,
      `${figure(firstPause)} ms`,
      `${figure(pause)} ms`,
      ...bytes.map(whole),
    ];
  });
  return markdown([heading, ...rows]);
}

/** All that a run has measured, as blocks of Markdown. */
export function tablesOf(report: Report): string[] {
  const { profiles, longGames, garbagePerStep: garbage } = report;
  return [
    ...sizesTables(report),
    ...(report.heats.length > 0 ? [ratiosTable(mainHeats(report))] : []),
    ...contestsTables(report),
    ...(profiles.size > 0 ? [profilesTable(report)] : []),
    ...(longGames.length > 0 ? [longGamesTable(report)] : []),
    ...(garbage === undefined ? [] : [`A step of \`collide\` leaves ${figure(garbage)} bytes of garbage.\n`]),
  ];
}
