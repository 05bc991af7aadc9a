import { describe, expect, it } from 'vitest';
import { Glyph, Solid } from '../../../src/components/index.js';
import { withValues } from '../../../src/engine/ecs/component.js';
import { definePrefab } from '../../../src/engine/ecs/prefab.js';
import { World } from '../../../src/engine/ecs/world.js';
import { RoomMap } from '../../../src/games/classes/view/text/room-map.js';

const pillar = definePrefab('pillar', [Solid, withValues(Glyph, { char: 'P' })]);
const draught = definePrefab('draught', []);

describe('the map of a room', () => {
  it('shows an entity just while it has a Glyph, wherever it moves', () => {
    const world = new World({ bounds: { width: 3, height: 1 } });
    const map = new RoomMap();
    const row = () => map.draw(world).split('\n')[2];
    world.spawnAt(pillar, 0, 0);
    const unseen = world.spawnAt(draught, 0, 0);
    expect(row()).toBe(' 1 | P |   |   |');

    world.place(unseen, 1, 0);
    expect(row()).toBe(' 1 | P |   |   |');
    world.add(unseen, Glyph, { char: '~' });
    expect(row()).toBe(' 1 | P | ~ |   |');
    world.place(unseen, 2, 0);
    expect(row()).toBe(' 1 | P |   | ~ |');
    world.remove(unseen, Glyph);
    expect(row()).toBe(' 1 | P |   |   |');
  });
});
