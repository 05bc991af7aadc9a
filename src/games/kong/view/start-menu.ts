import { type Choice, partOf, type Row, type StartMenu, type StartRequest } from 'undercroft';
import { censusRows } from 'undercroft/kit';
import { isPlayable, type Level, type Levels } from '../level/level.js';
import { Glyph, Marker } from '../rules/components.js';
import { titleOf } from './board.js';
import { adviceOn } from './cast.js';

const INSTRUCTIONS = [
  'Reach Pauline, past the barrels and the ghosts. Mario runs left or right until you stop him. ' +
    'Up climbs a ladder or jumps, and down climbs down. Once he has taken the hammer, he can swing it.',
];

function contentsOf({ placements }: Level): Row[] {
  const types = placements
    .map(({ prefab }) => prefab)
    .filter((prefab) => partOf(prefab, Glyph) && partOf(prefab, Marker)?.count !== 'one');
  return censusRows(types, adviceOn);
}

export function startMenu({ level: levels, options, given }: StartRequest<Levels>): StartMenu {
  const choices = levels.map((level, index): Choice => {
    const choice = { value: String(index), label: titleOf(level) };
    if (!isPlayable(level)) return { ...choice, summary: `Not valid: ${level.flaw}` };
    return { ...choice, summary: `Level ${index + 1} of ${levels.length}`, details: contentsOf(level) };
  });
  return {
    intro: INSTRUCTIONS,
    isSettled: given.includes('level') || levels.length === 1,
    questions: [{ title: 'Level', choices, most: 1, initial: [String(options.level ?? 0)] }],
    choose: ([picks]) => ({ options: { level: Number(picks?.[0]?.value ?? 0) } }),
  };
}
