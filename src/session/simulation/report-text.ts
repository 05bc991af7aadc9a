import { baseName } from '../../content/source.js';
import { printableLine } from '../../text/printable.js';
import { alignColumns } from '../../text/table.js';
import { listOf, plural } from '../../text/words.js';
import type { Report, Subject } from './report.js';
import type { BaseTally, Results, SeedRange } from './results.js';
import { differenceOf, type Estimate, lengthAt, meanOf, rateOf } from './statistics.js';
import { ENDINGS, type Tally } from './tally.js';

const BAR_WIDTH = 12;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const MOST_RANGES_SHOWN = 4;

/** A line of the table of rooms or of enemies. */
interface Row {
  readonly key: number | string;
  readonly labels: readonly string[];
  readonly deaths: number;
  readonly damage: number;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const signed = (value: number, digits: number) => `${value < 0 ? '' : '+'}${value.toFixed(digits)}`;
const points = (share: number) => signed(100 * share, 1);

/** The report for people. */
export function reportAsText({ subject, results }: Report): string {
  const mods = subject.mods.length > 0 ? ` with ${namesOf(subject.mods)}` : '';
  const party = subject.party.length > 0 ? `, party ${subject.party.join(',')}` : '';
  const title = printableLine(subject.dungeon + mods + party);
  if (results.games === 0) return `${title}: no games were played\n`;
  const sections = [
    `${title}: ${plural(results.games, 'game')}, ${seedsText(results.seeds)}\n`,
    summary(results, subject),
    table(['Room', 'Reached', 'Lost here'], roomRows, results),
    table(['Hurt by'], enemyRows, results),
    caveats(subject),
  ];
  return sections.filter((section) => section !== '').join('\n');
}

function namesOf(paths: readonly string[]): string {
  return listOf(
    paths.map((path) => baseName(path.replace(/[/\\]+$/, ''))),
    'and',
  );
}

function caveats({ isRandom, blindSpots = [] }: Subject): string {
  if (isRandom) return 'This game has no bot, so it was played by random legal actions.\n';
  if (blindSpots.length === 0) return '';
  const lines = blindSpots.map((spot) => `  ${printableLine(spot)}\n`);
  return `The bot cannot weigh these, so a player may do better than it did:\n${lines.join('')}`;
}

function seedsText(ranges: readonly SeedRange[]): string {
  const shown = ranges.slice(0, MOST_RANGES_SHOWN);
  const texts = shown.map(({ first, last }) => (first === last ? `${first}` : `${first} to ${last}`));
  if (ranges.length > shown.length) texts.push('others');
  const isOne = ranges.length === 1 && ranges[0]!.first === ranges[0]!.last;
  return `${isOne ? 'seed' : 'seeds'} ${listOf(texts, 'and')}`;
}

function summary(results: Results, subject: Subject): string {
  const { games, won, lengths, lostSeeds, stalledSeeds, base } = results;
  const [shortest, median, longest] = [0, 0.5, 1].map((share) => lengthAt(lengths, share));
  const samples = (label: string, seeds: readonly number[], of: number) =>
    seeds.length === 0 ? [] : [[label, seeds.join(', ') + (of > seeds.length ? ', ...' : '')]];
  return alignColumns([
    ['Win rate', estimateText(rateOf(won, games), percent)],
    ...(base ? comparison(base, subject) : []),
    ...scoreLine('Mean score', results),
    ...(base ? scoreLine(nameOfBase(subject), base) : []),
    ['Endings', ENDINGS.map((ending) => `${results[ending]} ${ending}`).join(', ')],
    ['Length', `${plural(median!, 'action')} at the median, from ${shortest} to ${longest}`],
    ...samples('Lost seeds', lostSeeds, results.lost),
    ...samples('Stalled seeds', stalledSeeds, results.stalled),
  ]);
}

function scoreLine(label: string, { scores = [] }: Tally): string[][] {
  if (scores.length === 0) return [];
  const mean = estimateText(meanOf(scores), (score) => score.toFixed(1));
  return [[label, `${mean}; the best is ${scores.at(-1)!.score}`]];
}

function nameOfBase({ against }: Subject): string {
  return against ? printableLine(`With ${namesOf(against)}`) : 'Without mods';
}

function comparison(base: BaseTally, subject: Subject): string[][] {
  const other = nameOfBase(subject);
  if (subject.baseHasNoBoss) return [[other, 'there is no boss to beat, so win rates cannot be compared']];
  const difference = differenceOf(base);
  const verdict = difference.low > 0 ? 'easier' : difference.high < 0 ? 'harder' : 'no clear change';
  return [
    [other, estimateText(rateOf(base.won, base.games), percent)],
    ['Difference', `${estimateText(difference, points, ' points')}: ${verdict}`],
  ];
}

function estimateText({ value, low, high }: Estimate, format: (share: number) => string, unit = ''): string {
  return `${format(value)}${unit} (95% interval ${format(low)} to ${format(high)})`;
}

function roomRows({ rooms, games }: Tally): Row[] {
  const share = (count: number) => percent(count / games).padStart('100.0%'.length);
  return rooms.map(({ room, entered, lost, deaths, damage }) => {
    return { key: room, labels: [String(room), share(entered), share(lost)], deaths, damage };
  });
}

function enemyRows({ enemies }: Tally): Row[] {
  const rows = enemies.map(({ type, name, deaths, damage }) => {
    return { key: type, labels: [printableLine(name)], deaths, damage };
  });
  return rows.sort((a, b) => b.damage - a.damage);
}

/** Heroes' deaths and lost health in an average game, each with its change from the base, if there is one. */
function table(headings: readonly string[], rowsOf: (tally: Tally) => Row[], results: Results): string {
  const rows = rowsOf(results);
  if (rows.length === 0) return '';
  const baseRows = results.base && new Map(rowsOf(results.base).map((row) => [row.key, row]));
  const column = (count: 'deaths' | 'damage', digits: number) => {
    const most = rows.reduce((highest, row) => Math.max(highest, row[count]), 0);
    const figure = (total: number) => (total / results.games).toFixed(digits);
    return rows.map((row) => {
      const change = (row[count] - (baseRows?.get(row.key)?.[count] ?? 0)) / results.games;
      const note = baseRows ? ` (${signed(change, digits)})`.padEnd(digits + 7) : '';
      return `${figure(row[count]).padStart(figure(most).length)}${note} ${bar(row[count] / (most || 1))}`;
    });
  };
  const deaths = column('deaths', 2);
  const damage = column('damage', 1);
  const lines = rows.map((row, index) => [...row.labels, deaths[index]!, damage[index]!]);
  return alignColumns([[...headings, 'Deaths a game', 'Damage a game'], ...lines]);
}

function bar(share: number): string {
  const eighths = Math.ceil(share * BAR_WIDTH * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}
