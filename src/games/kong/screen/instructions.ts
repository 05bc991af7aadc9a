import { type Prefab, partOf } from '../../../engine/ecs/prefab.js';
import type { Rules } from '../../../game/rules.js';
import { prefabName } from '../../../systems/names.js';
import type { Frame } from '../../../ui/frame.js';
import { DIM, HEADING, KEY_NAME, type KeyHint } from '../../../ui/widgets.js';
import { Blast, Climber, Glyph, Goal, Hammer, Hazard, Player, Rolling, Spawner } from '../components.js';
import type { Page } from './page.js';

const KEYS: readonly KeyHint[] = [
  ['A  left arrow', 'Run left. One press is enough: he keeps going'],
  ['D  right arrow', 'Run right'],
  ['W  up arrow', 'Climb a ladder, or jump. He can be steered in the air'],
  ['X  down arrow', 'Climb down a ladder'],
  ['S  space', 'Stand still'],
  ['P  Enter', 'Swing the hammer'],
  ['ESC', 'Pause'],
];
const MOST_FIGURES = 10;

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

export function instructions({ prefabs }: Rules, close: () => void): Page {
  const figures = [...prefabs.values()].filter((prefab) => partOf(prefab, Glyph) && adviceOn(prefab));
  const drawFigure = (frame: Frame, prefab: Prefab, y: number) => {
    const { char, color } = partOf(prefab, Glyph)!;
    frame.text(0, y, char, { color, bold: true });
    frame.part({ width: 16 }).text(3, y, prefabName(prefab));
    frame.text(17, y, adviceOn(prefab)!);
  };
  return {
    press: close,
    draw(frame) {
      const body = frame.part({ x: 5 });
      frame.centred(1, 'INSTRUCTIONS', HEADING);
      KEYS.forEach(([keys, effect], row) => {
        body.text(0, 3 + row, keys, KEY_NAME);
        body.text(17, 3 + row, effect);
      });
      figures.slice(0, MOST_FIGURES).forEach((prefab, row) => void drawFigure(body, prefab, 12 + row));
      frame.centred(23, 'Press any key to go back.', DIM);
    },
  };
}
