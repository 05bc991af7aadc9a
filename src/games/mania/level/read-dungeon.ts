import { type Problems, partOf, type Rules, type SourceFile } from 'undercroft';
import { baseName, boxAround, LIMITS, type Mapping, nearestName, quote, type Sequence } from 'undercroft/kit';
import { Player } from '../rules/components/index.js';
import { checkPairs, type Located } from './check-pairs.js';
import type { Dungeon, Goal, Placement } from './dungeon.js';
import { describeTree, fieldOf, requireList } from './json/fields.js';
import { parseJson } from './json/parse.js';
import { readGoal } from './read-goal.js';
import { PlacementReader } from './read-placement.js';

const GOAL_FIELD = 'goal-condition';

export function dungeonNameOf(path: string): string {
  return baseName(path).replace(/\.json$/i, '');
}

export function readDungeon(file: SourceFile, rules: Rules, problems: Problems): Dungeon | undefined {
  const errorsBefore = problems.errorCount;
  const root = parseJson(file, problems);
  if (!root) return undefined;
  if (root.kind !== 'mapping') {
    problems.error(root.at, `a dungeon must be an object with "entities", not ${describeTree(root)}`);
    return undefined;
  }
  const list = requireList(root, 'entities', 'a dungeon', problems);
  const placements = list ? readPlacements(list, rules, problems) : [];
  const goal = readGoalCondition(root, problems);
  const player = placements.find(isPlayer);
  if (!player || problems.errorCount > errorsBefore) return undefined;
  const entry = { x: player.x, y: player.y };
  const blurb = fieldOf(root, 'description');
  const description = blurb?.kind === 'scalar' && typeof blurb.value === 'string' ? blurb.value : '';
  const name = dungeonNameOf(file.path);
  return { name, description, placements, bounds: boxAround(placements), entry, goal };
}

function isPlayer({ prefab }: Placement): boolean {
  return partOf(prefab, Player) !== undefined;
}

function readPlacements(list: Sequence, rules: Rules, problems: Problems): Located[] {
  const reader = new PlacementReader(rules, problems);
  const placements = list.items.flatMap((item) => {
    const placement = reader.read(item);
    return placement ? { ...placement, at: item.at } : [];
  });
  const [player, ...surplus] = placements.filter(isPlayer);
  // An entity that could not be read may be the player, and that mistake has been reported already.
  if (!player && placements.length === list.items.length) {
    const example = '{"type": "player", "x": 1, "y": 1}';
    problems.error(list.at, `the dungeon has no player; add one, such as ${example}`);
  }
  for (const { at } of surplus) problems.warning(at, 'there is a player already, so this one is left out');
  checkSize(placements, problems);
  if (placements.length === list.items.length) checkPairs(placements, problems);
  return placements.filter((placement) => placement === player || !isPlayer(placement));
}

function checkSize(placements: readonly Located[], problems: Problems): void {
  const { width, height } = boxAround(placements);
  const { mapSide } = LIMITS;
  if (width <= mapSide && height <= mapSide) return;
  const axis = width > mapSide ? 'x' : 'y';
  const inOrder = placements.toSorted((a, b) => a[axis] - b[axis]);
  const [first, middle, last] = [0, inOrder.length >> 1, -1].map((index) => inOrder.at(index)!);
  const stray = middle![axis] - first![axis] > last![axis] - middle![axis] ? first! : last!;
  const limit = `${mapSide} x ${mapSide}`;
  problems.error(stray.at, `this makes the map ${width} x ${height}, over the limit of ${limit}`);
}

function readGoalCondition(root: Mapping, problems: Problems): Goal | undefined {
  const tree = fieldOf(root, GOAL_FIELD);
  if (tree) return tree.kind === 'mapping' && tree.entries.size === 0 ? undefined : readGoal(tree, problems);
  const keys = [...root.entries.keys()].filter((key) => key !== GOAL_FIELD);
  const slip = nearestName(GOAL_FIELD, keys) ?? nearestName('goal', keys);
  if (slip !== undefined) {
    const { keyAt } = root.entries.get(slip)!;
    problems.warning(keyAt, `${quote(slip)} is ignored, so there is no goal; did you mean "${GOAL_FIELD}"?`);
  }
  return undefined;
}
