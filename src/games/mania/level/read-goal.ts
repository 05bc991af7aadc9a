import type { Problems } from 'undercroft';
import { type Mapping, quote, suggestion, type Tree } from 'undercroft/kit';
import { GOAL_NAMES, type Goal } from './dungeon.js';
import { fieldOf, readText, requireField, requireList } from './json/fields.js';

const OPERATORS = ['AND', 'OR'] as const;
const OTHER_NAMES = new Map([['switch', 'boulders']]);

/** A goal is `{"goal": name}`, the bare name, or an operator with subgoals. */
export function readGoal(tree: Tree, problems: Problems): Goal | undefined {
  if (tree.kind === 'sequence') {
    problems.error(tree.at, 'a goal cannot be a list; write {"goal": "AND", "subgoals": [...]}');
    return undefined;
  }
  const nameTree = tree.kind === 'mapping' ? requireField(tree, 'goal', 'a goal', problems) : tree;
  const written = nameTree && readText(nameTree, '"goal"', problems);
  if (!nameTree || written === undefined) return undefined;

  const operator = OPERATORS.find((known) => known === written.toUpperCase());
  if (operator && tree.kind === 'mapping') {
    return { operator, subgoals: readSubgoals(tree, operator, problems) };
  }
  const meant = OTHER_NAMES.get(written.toLowerCase()) ?? written.toLowerCase();
  const name = GOAL_NAMES.find((known) => known === meant);
  const subgoals = tree.kind === 'mapping' ? fieldOf(tree, 'subgoals') : undefined;
  if (operator) {
    problems.error(tree.at, `${operator} needs "subgoals"`);
  } else if (!name) {
    const advice = suggestion(written, [...GOAL_NAMES, ...OPERATORS]);
    problems.error(nameTree.at, `unknown goal ${quote(written)}${advice}`);
    if (subgoals && tree.kind === 'mapping') readSubgoals(tree, 'it', problems);
  } else if (subgoals?.kind === 'sequence' && subgoals.items.length > 0) {
    problems.warning(subgoals.at, `these subgoals are ignored: only AND and OR have any, not ${name}`);
  }
  return name;
}

function readSubgoals(owner: Mapping, operator: string, problems: Problems): Goal[] {
  const list = requireList(owner, 'subgoals', operator, problems);
  if (!list) return [];
  if (list.items.length === 0) problems.error(list.at, `${operator} needs at least one subgoal`);
  return list.items.flatMap((item) => readGoal(item, problems) ?? []);
}
