import type { Legends } from '../../../content/legend.js';
import { formatCount, LIMITS } from '../../../content/limits.js';
import type { Problems } from '../../../content/problems.js';
import type { Location } from '../../../content/source.js';
import type { Field } from '../../../engine/ecs/component.js';
import { Area } from '../../../engine/grid/area.js';
import type { Point } from '../../../engine/grid/geometry.js';
import { quote } from '../../../text/words.js';
import type { Rules } from '../../rules.js';
import { Classes, type Meaning } from './classes.js';
import { MapError } from './element.js';
import { FieldSetter, type Link, type Variant } from './fields.js';
import { type Layer, type MapFile, type ObjectLayer, shiftOf, type TileLayer } from './map-file.js';
import type { MapObject } from './objects.js';
import type { Labelled } from './properties.js';
import { Footprint } from './shapes.js';
import type { PlacedTile } from './tileset.js';

/** An entity that a map places. */
export interface Spawn extends Variant {
  readonly cell: Point;
  readonly layer: Layer;
  /** The tile or the object that places the entity. */
  readonly source: PlacedTile | MapObject;
}

/** An entity field, and the spawns that it points at. */
export interface ResolvedLink {
  readonly from: Spawn;
  readonly field: Field;
  readonly to: readonly Spawn[];
}

/** What the rules see of a map. */
export interface Contents {
  readonly area: Area;
  /** For each cell: `BARE`, `WALLED`, or `FIRST_TERRAIN` plus an index into `terrains`. */
  readonly ground: Uint16Array;
  readonly terrains: readonly string[];
  /** From the bottom layer up; in a layer, row by row or in the file's order of objects. */
  readonly spawns: readonly Spawn[];
  readonly links: readonly ResolvedLink[];
}

export const BARE = 0;
export const WALLED = 1;
export const FIRST_TERRAIN = 2;

/** A meaning, with the properties applied to its entity types. */
interface Stock extends Meaning {
  readonly variants: readonly Variant[];
}

/** Reports wrong properties to `problems`. Throws a `MapError` at a limit. */
export function contentsOf(map: MapFile, legends: Legends, rules: Rules, problems: Problems): Contents {
  return new ContentsReader(map, legends, rules, problems).read();
}

class ContentsReader {
  private readonly area: Area;
  private readonly ground: Uint16Array;
  private readonly terrains: string[] = [];
  private readonly spawns: Spawn[] = [];
  private readonly classes: Classes;
  private readonly fields: FieldSetter;
  private readonly spawnsById = new Map<number, Spawn | undefined>();
  private readonly idsByName = new Map<string, number[]>();
  private coverTestsLeft: number = LIMITS.layerCells;

  constructor(
    private readonly map: MapFile,
    legends: Legends,
    rules: Rules,
    private readonly problems: Problems,
  ) {
    this.area = new Area({ ...map.bounds, left: 0, top: 0 });
    this.ground = new Uint16Array(this.area.size);
    this.classes = new Classes(legends, rules, problems);
    this.fields = new FieldSetter(rules, problems);
  }

  read(): Contents {
    for (const layer of this.map.layers) {
      if (layer.kind === 'tiles') this.readTiles(layer);
      if (layer.kind === 'objects') for (const object of layer.objects) this.readObject(layer, object);
    }
    const { area, ground, terrains, spawns } = this;
    const links = spawns.flatMap((from) =>
      from.links.map((link) => ({ from, field: link.field, to: this.targetsOf(link) })),
    );
    return { area, ground, terrains, spawns, links };
  }

  private stockOf(layer: Layer, tile: PlacedTile | undefined, object?: MapObject): Stock {
    if (tile && !tile.tileset.has(tile.id)) {
      const message = `the tileset ${quote(tile.tileset.name)} has no tile ${tile.id}, so nothing is drawn for it`;
      this.problems.warning((object ?? layer).at, message);
    }
    const own = [object?.labels, tile?.tileset.labelsOf(tile.id)].filter((labels) => labels !== undefined);
    const propertiesOf = (labels: readonly Labelled[]) => labels.flatMap(({ properties }) => properties);
    const meaning = this.classes.meaningOf(own, layer.labels);
    const { entityTypes } = meaning;
    const variants = this.fields.variantsOf(
      entityTypes,
      propertiesOf(own.toReversed()),
      propertiesOf(layer.labels),
    );
    return { ...meaning, variants };
  }

  private readTiles(layer: TileLayer): void {
    const { bounds, gids, tiles } = layer;
    const stocks = new Map<number, Stock>();
    for (const [gid, tile] of tiles) {
      const stock = tile && this.stockOf(layer, tile);
      if (stock && (isGround(stock) || stock.variants.length > 0)) stocks.set(gid, stock);
    }
    if (stocks.size === 0) return;
    const shift = shiftOf(layer, this.map.cell);
    const [left, top] = [
      bounds.left + shift.x - this.map.bounds.left,
      bounds.top + shift.y - this.map.bounds.top,
    ];
    for (let index = 0; index < gids.length; index++) {
      const stock = stocks.get(gids[index]!);
      if (!stock) continue;
      const cell = { x: left + (index % bounds.width), y: top + Math.floor(index / bounds.width) };
      this.lay(stock, cell);
      for (const variant of stock.variants)
        this.add({ ...variant, cell, layer, source: tiles.get(gids[index]!)! }, layer.at);
    }
  }

  private readObject(layer: ObjectLayer, object: MapObject): void {
    const { cell, bounds } = this.map;
    const stock = this.stockOf(layer, object.tile, object);
    const origin = {
      x: layer.offset.x - bounds.left * cell.width,
      y: layer.offset.y - bounds.top * cell.height,
    };
    const footprint = new Footprint(object, origin, cell);
    if (isGround(stock)) {
      this.coverTestsLeft -= footprint.costIn(this.area);
      if (this.coverTestsLeft < 0) {
        const limit = formatCount(LIMITS.layerCells);
        throw new MapError(
          object.at,
          `the map's shapes together cover more than the limit of ${limit} cells`,
        );
      }
      for (const covered of footprint.cellsIn(this.area)) this.lay(stock, covered);
    }
    const spawns = stock.variants.map((variant) => ({
      ...variant,
      cell: footprint.home,
      layer,
      source: object,
    }));
    for (const spawn of spawns) this.add(spawn, object.at);
    // A file from another tool may give its objects no ids.
    const id = object.id || -this.spawnsById.size - 1;
    const namesakes = this.idsByName.get(object.labels.name) ?? [];
    namesakes.push(id);
    this.idsByName.set(object.labels.name, namesakes);
    this.spawnsById.set(id, spawns.at(-1));
  }

  /** A wall stays a wall, whatever lies above it. Of two terrains, the upper counts. */
  private lay({ isWall, terrain }: Meaning, { x, y }: Point): void {
    const { area, ground, terrains } = this;
    const cell = area.cellAt(x, y);
    if (!area.contains(x, y) || ground[cell] === WALLED) return;
    if (isWall) ground[cell] = WALLED;
    if (terrain === undefined) return;
    if (!terrains.includes(terrain)) terrains.push(terrain);
    ground[cell] = FIRST_TERRAIN + terrains.indexOf(terrain);
  }

  private add(spawn: Spawn, at: Location): void {
    const { area, spawns } = this;
    const { x, y } = spawn.cell;
    if (spawns.length + 1 >= LIMITS.entities) {
      throw new MapError(at, `the map reaches the limit of ${formatCount(LIMITS.entities)} entities`);
    }
    if (area.contains(x, y)) spawns.push(spawn);
    else {
      const place = `at (${x}, ${y}), outside the map of ${area.width} x ${area.height}`;
      this.problems.error(at, `a ${quote(spawn.prefab.name)} lies ${place}`);
    }
  }

  private targetsOf({ field, value, at }: Link): Spawn[] {
    const written =
      field.type.kind === 'list' && typeof value === 'string' ? value.split(',') : [value].flat();
    // Tiled writes 0 for no object.
    const references = written
      .map((each) => String(each).trim())
      .filter((each) => each !== '' && each !== '0');
    if (field.type.kind !== 'list' && references.length > 1)
      this.problems.error(at, `${field.label} takes one object`);
    return references.flatMap((reference) => {
      const isId = /^\d+$/.test(reference);
      const ids = isId ? [Number(reference)] : (this.idsByName.get(reference) ?? []);
      const target = ids.length === 1 ? this.spawnsById.get(ids[0]!) : undefined;
      if (target) return target;
      const exists = ids.some((id) => this.spawnsById.has(id));
      const flaw =
        ids.length > 1
          ? 'but several have that name'
          : exists
            ? 'which is no entity'
            : 'which is not in this map';
      this.problems.error(
        at,
        `${field.label} names the object ${isId ? reference : quote(reference)}, ${flaw}`,
      );
      return [];
    });
  }
}

function isGround({ isWall, terrain }: Meaning): boolean {
  return isWall || terrain !== undefined;
}
