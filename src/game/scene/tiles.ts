import type { World } from '../../engine/ecs/world.js';
import { EIGHT_WAYS, type Point } from '../../engine/grid/geometry.js';
import { memoised } from '../../engine/memoised.js';
import { isExplored, rememberedCells } from '../../systems/maps/sight.js';
import { BARE_WALL, TerrainMap, type TerrainType } from '../../systems/maps/terrain.js';
import { prefabName } from '../../systems/names.js';
import { lookOfType } from './looks.js';
import type { Panel, Row, Tile } from './scene.js';
import type { Sight } from './sight.js';

/** The tile of bare floor. */
export const FLOOR_TILE: Tile = { name: 'Floor', kind: 'floor', char: '·', color: 'gray' };
/** The tile of a bare wall. */
export const WALL_TILE: Tile = { name: 'Wall', kind: 'wall', char: '#', color: 'gray' };

const FLOOR_CHARS = ['.', '·'];

/** The tiles of the map in play as the player knows them. `own` is a view's `tileAt`. */
export class Tiles {
  private readonly terrain: TerrainMap;
  private readonly memory: string;
  // Cells that look alike share a tile.
  private readonly tileOf = memoised((type: TerrainType) => terrainTile(this.world, type));
  private readonly dimmed = memoised((tile: Tile): Tile => ({ ...tile, isRemembered: true }));

  constructor(
    private readonly world: World,
    private readonly sight: Sight | undefined,
    private readonly own?: (x: number, y: number) => Tile | undefined,
  ) {
    this.terrain = new TerrainMap(world);
    this.memory = rememberedCells(world);
  }

  at(place: Point): Tile | undefined {
    const { world, sight, own } = this;
    const isSeen = !sight || sight.has(place);
    if (!isSeen && !isExplored(world, place)) return undefined;
    const tile = own ? own(place.x, place.y) : this.usualAt(place, isSeen);
    return isSeen || !tile ? tile : this.dimmed(tile);
  }

  /** The terrain of a cell in sight, or else the terrain that was last seen there. */
  terrainAt(place: Point): TerrainType | undefined {
    const cell = this.world.grid.cellAt(place.x, place.y);
    return !this.sight || this.sight.has(place) ? this.terrain.at(cell) : this.terrain.at(cell, this.memory);
  }

  /** For terrain that is more than a floor. */
  cardAt(place: Point): Panel | undefined {
    const type = this.terrainAt(place);
    if (!type || !this.at(place)) return undefined;
    const rows: Row[] = [];
    if (type.blocksSteps) rows.push({ text: 'Cannot be walked on' });
    if (type.blocksSight) rows.push({ text: 'Cannot be seen through' });
    if (type.cost > 1) rows.push({ text: `Takes ${type.cost} times as long to cross`, tone: 'warning' });
    const look = this.tileOf(type);
    return rows.length > 0 ? { title: look.name, look, rows } : undefined;
  }

  private usualAt(place: Point, isSeen: boolean): Tile | undefined {
    const { grid } = this.world;
    const { x, y } = place;
    const type = this.terrainAt(place);
    const isWall = isSeen ? grid.isWall(x, y) : this.memory[grid.cellAt(x, y)] === BARE_WALL;
    const tile = type ? this.tileOf(type) : isWall ? WALL_TILE : FLOOR_TILE;
    if (tile.kind !== 'wall' || this.sight) return tile;
    // With all in sight, a wall shows only where it borders on open ground.
    const isOpen = (way: Point) => grid.contains(x + way.x, y + way.y) && !grid.isWall(x + way.x, y + way.y);
    return EIGHT_WAYS.some(isOpen) ? tile : undefined;
  }
}

function terrainTile(world: World, { name, blocksSteps, blocksSight }: TerrainType): Tile {
  const prefab = world.prefab(name);
  const look = lookOfType(prefab);
  const walkable = FLOOR_CHARS.includes(look.char) ? 'floor' : 'decor';
  return { ...look, name: prefabName(prefab), kind: blocksSteps && blocksSight ? 'wall' : walkable };
}
