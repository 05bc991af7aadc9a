import type { Look, Row, World } from 'undercroft';
import { capitalised, listOf } from 'undercroft/kit';
import type { Goal, GoalName } from '../level/dungeon.js';
import { remaining } from '../rules/goals.js';

const GOAL_WORDS: Readonly<Record<GoalName, string>> = {
  exit: 'reach the exit',
  enemies: 'beat all enemies',
  boulders: 'press all switches',
  treasure: 'take all treasure',
};

const BLANK: Look = { char: '\u00a0', color: 'default' };

/** The goal as an indented list, with what is left to do. */
export function goalRows(world: World, goal: Goal | undefined): Row[] {
  if (!goal) return [{ text: 'None: roam at will', tone: 'dim' }];
  // A plain list already reads as "all of these".
  if (typeof goal === 'object' && goal.operator === 'AND') {
    return goal.subgoals.flatMap((subgoal) => nestedRows(world, subgoal));
  }
  return nestedRows(world, goal);
}

function nestedRows(world: World, goal: Goal): Row[] {
  if (typeof goal === 'string') {
    const left = remaining(world, goal);
    const value = left > 0 && goal !== 'exit' ? String(left) : undefined;
    return [{ ...goalRow(capitalised(GOAL_WORDS[goal]), left === 0), value }];
  }
  const parts = goal.subgoals.map((subgoal) => nestedRows(world, subgoal));
  if (parts.length === 1) return parts[0]!;
  const isMet = parts[goal.operator === 'AND' ? 'every' : 'some'](([first]) => first!.tone === 'good');
  const heading = goalRow(goal.operator === 'AND' ? 'All of' : 'One of', isMet);
  return [heading, ...parts.flat().map(indented)];
}

/** The row's mark moves into its text, and a blank takes its place. */
function indented(row: Row): Row {
  return { ...row, look: BLANK, text: `${row.look?.char} ${row.text}` };
}

function goalRow(text: string, isMet: boolean): Row {
  return isMet
    ? { text, look: { char: '✓', color: 'green' }, tone: 'good' }
    : { text, look: { char: '·', color: 'gray' } };
}

/** Such as `Goal: reach the exit and (beat all enemies or take all treasure).` */
export function goalSentence(goal: Goal | undefined): string {
  return goal ? `Goal: ${phrase(goal, false)}.` : 'There is no goal.';
}

function phrase(goal: Goal, isNested: boolean): string {
  if (typeof goal === 'string') return GOAL_WORDS[goal];
  const parts = goal.subgoals.map((subgoal) => phrase(subgoal, true));
  const text = listOf(parts, goal.operator === 'AND' ? 'and' : 'or');
  return isNested && goal.subgoals.length > 1 ? `(${text})` : text;
}
