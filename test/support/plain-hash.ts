import { hashText } from '../../src/engine/ecs/hash.js';
import { canonicalField } from '../../src/engine/ecs/hashing/canonical.js';
import { takeSnapshot } from '../../src/engine/ecs/snapshot.js';

/** The hashes that recordings hold, worked out plainly from a snapshot. */
export function plainHashParts(world, components) {
  const { nextId, random, grid, entities } = takeSnapshot(world);
  const parts = {
    '(entities)': hashText(`${nextId};${entities.map(({ id, type }) => `${id}${type};`).join('')}`),
    '(grid)': hashText([grid.left, grid.top, grid.width, grid.height, grid.walls].join()),
    '(random)': hashText(random.join()),
  };
  for (const { schema } of components) {
    const names = Object.keys(schema.types).sort();
    const fieldsText = (values) =>
      names.map((name) => canonicalField(name, values[name], schema.types[name]));
    const texts = entities
      .filter(({ components }) => components[schema.name])
      .map(({ id, components }) => `${id}{${fieldsText(components[schema.name]).join('')}}`);
    if (texts.length > 0) parts[schema.name] = hashText(texts.join(''));
  }
  return parts;
}
