import { type Prefab, partOf } from '../../../engine/ecs/prefab.js';
import type { Rules } from '../../../game/rules.js';
import { lookOfType } from '../../../game/scene/board.js';
import type { Look, Row } from '../../../game/scene/scene.js';
import type { Choice, Proposal, StartMenu } from '../../../game/start.js';
import { describeEffects } from '../../../systems/effects/describe.js';
import { prefabName } from '../../../systems/names.js';
import {
  Blast,
  Climber,
  Glyph,
  Goal,
  Hammer,
  Hazard,
  Marker,
  Player,
  Rolling,
  Spawner,
} from '../components.js';
import { isPlayable, type Level, type Levels } from '../level/level.js';
import { titleOf } from './board.js';

const INSTRUCTIONS = [
  'Reach Pauline, past the barrels and the ghosts. Left and right set Mario running, and space stops him. ' +
    'Up climbs a ladder or jumps, down climbs down, and P or Enter swings the hammer once he has it.',
];

/** Read from the content, so that it stays true under a mod and lists what the mod adds. */
function adviceOn(prefab: Prefab): string | undefined {
  const [player, goal, hammer] = [partOf(prefab, Player), partOf(prefab, Goal), partOf(prefab, Hammer)];
  if (player) return `You. A fall of ${player.deadlyFall} rows costs a life`;
  if (goal) return `Reach the goal to complete the level, for ${goal.score} points`;
  if (hammer) return `Step on it to take it. It hits ${hammer.reach} cells ahead`;
  if (partOf(prefab, Climber)) return 'Hunts you, and cannot be jumped. Hammer it or flee';
  if (partOf(prefab, Rolling)) return 'Follows the slopes < and >. Jump it or hammer it';
  if (partOf(prefab, Blast)) return `Reaches ${partOf(prefab, Blast)!.radius} cells every way`;
  if (partOf(prefab, Hazard)) return 'Its touch costs a life';
  return partOf(prefab, Spawner) && 'Harmless, unlike what comes from there';
}

/** Each kind of figure that a player should know of. */
export function castOf(rules: Rules): { name: string; look: Look; advice: string }[] {
  return [...rules.prefabs.values()].flatMap((prefab) => {
    if (!partOf(prefab, Glyph)) return [];
    const effects = partOf(prefab, Marker) || adviceOn(prefab) ? describeEffects(rules, prefab.name) : [];
    const advice = [adviceOn(prefab) ?? [], effects].flat().join('. ');
    return advice ? { name: prefabName(prefab), look: lookOfType(prefab), advice } : [];
  });
}

function contentsOf({ placements }: Level): Row[] {
  const types = placements
    .map(({ prefab }) => prefab)
    .filter((prefab) => partOf(prefab, Glyph) && partOf(prefab, Marker)?.count !== 'one');
  return [...new Set(types)].map((prefab) => ({
    text: prefabName(prefab),
    look: lookOfType(prefab),
    value: `x${types.filter((other) => other === prefab).length}`,
    note: adviceOn(prefab),
  }));
}

export function startMenu({ level: levels, options, given }: Proposal<Levels>): StartMenu {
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
