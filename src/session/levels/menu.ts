import type { GameDefinition } from '../../game/definition.js';
import { listLevels } from '../../game/levels/sequence.js';
import type { Choice, Question, StartMenu, StartRequest } from '../../game/start.js';
import { plural } from '../../text/words.js';
import type { Best, Progress } from './progress.js';

/** A game's start menu, which marks the solved levels and opens on the first level that is not solved. */
export function menuWithProgress(
  definition: GameDefinition,
  proposal: StartRequest,
  progress: Progress | undefined,
): StartMenu | undefined {
  const menu = definition.startMenu?.(proposal);
  if (!progress || !menu?.questions.some(({ choosesLevel }) => choosesLevel)) return menu;
  const levels = listLevels(definition.level, proposal);
  const bests = progress.bestOf(levels);
  const bestByChoice = new Map(levels.map(({ choice }, index) => [choice, bests[index]]));
  const unsolved = levels.find(({ isFlawed }, index) => !isFlawed && !bests[index]);
  // A level that the command line names stays the menu's first offer.
  const isNamed = menu.isSettled || proposal.given.includes('level');

  const mark = (choice: Choice): Choice => {
    const best = bestByChoice.get(choice.value);
    return best ? { ...choice, summary: solvedText(best), isSolved: true } : choice;
  };
  const marked = (question: Question): Question => ({
    ...question,
    choices: question.choices.map(mark),
    initial: unsolved && !isNamed ? [unsolved.choice] : question.initial,
  });
  return { ...menu, questions: menu.questions.map((each) => (each.choosesLevel ? marked(each) : each)) };
}

function solvedText({ moves, score }: Best): string {
  const solved = moves === undefined ? 'Solved' : `Solved in ${plural(moves, 'move')}`;
  return score === undefined ? solved : `${solved}, best score ${score}`;
}
