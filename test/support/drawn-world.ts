import { Motion, Solid } from '../../src/components/index.js';
import { withValues } from '../../src/engine/ecs/component.js';
import { definePrefab } from '../../src/engine/ecs/prefab.js';
import { World } from '../../src/engine/ecs/world.js';

/** A world from rows of text: `#` is a wall, and a letter a solid mover, spawned in alphabetical order. */
export function drawnWorld(rows, whenBlocked = 'sidestep') {
  const world = new World({ bounds: { width: rows[0].length, height: rows.length } });
  const fields = rows.flatMap((row, y) => [...row].map((char, x) => ({ char, x, y })));
  const named = {};
  for (const { char, x, y } of fields.sort((a, b) => a.char.localeCompare(b.char))) {
    if (char === '#') world.grid.addWall(x, y);
    if (!/[a-z]/.test(char)) continue;
    named[char] = world.spawnAt(definePrefab(char, [Solid, withValues(Motion, { whenBlocked })]), x, y);
  }
  return { world, ...named };
}

/** The rows again, with the first letter of the type of the newest entity on each field. */
export function drawing(world) {
  const charAt = (x, y) => {
    const entity = world.entitiesAt(x, y).at(-1);
    return entity ? world.typeOf(entity)[0] : world.grid.isWall(x, y) ? '#' : '.';
  };
  const row = (y) => Array.from({ length: world.grid.width }, (_, x) => charAt(x, y)).join('');
  return Array.from({ length: world.grid.height }, (_, y) => row(y));
}
