import { type Look, lookOfType, type Prefab, partOf, prefabName, type Rules } from 'undercroft';
import { describeEffects, Status } from 'undercroft/kit';
import {
  Blast,
  Climber,
  Glyph,
  Goal,
  Hammer,
  Hazard,
  Player,
  Rolling,
  Spawner,
} from '../rules/components.js';

/** The advice on a type is read from the content, so that it stays true under a mod and covers the mod's types. */
export function adviceOn(prefab: Prefab): string | undefined {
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
export function castOf(rules: Rules): { type: string; name: string; look: Look; advice: string }[] {
  return [...rules.prefabs.values()].flatMap((prefab) => {
    if (!partOf(prefab, Glyph) || partOf(prefab, Status)) return [];
    const type = prefab.name;
    const advice = [adviceOn(prefab) ?? [], describeEffects(rules, type)].flat().join('. ');
    return advice ? { type, name: prefabName(prefab), look: lookOfType(prefab), advice } : [];
  });
}
