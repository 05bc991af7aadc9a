import type { Location, SourceFile } from '../../../content/source.js';
import { quote } from '../../../text/words.js';
import { Element, MapError } from './element.js';
import { JsonObject, parseJsonObject } from './json-parser.js';

// Brings Tiled's JSON into the shape of its XML, so that one reader serves both.

/** The keys that hold lists of objects, and the tags of those objects. */
const LISTS = { tilesets: 'tileset', objects: 'object', chunks: 'chunk', animation: 'frame' };
/** The keys that hold one object, which XML writes as a child. */
const PARTS = ['tileoffset', 'tileset', 'object', 'text'];
const SHAPES = ['point', 'ellipse', 'capsule'];
const OUTLINES = ['polygon', 'polyline'];

/** Reads a `.tmj`, `.tsj` or `.tj` file. Throws a `MapError`. */
export function readJson(file: SourceFile): Element {
  const root = parseJsonObject(file);
  const { type, layers, object, tilewidth } = root.values;
  // The earliest files do not say what they are.
  const guess = layers ? 'map' : object ? 'template' : tilewidth ? 'tileset' : '';
  return elementOf(typeof type === 'string' ? type : guess, root);
}

function elementOf(tag: string, json: JsonObject): Element {
  const { values, at, offsets } = json;
  const listed = Object.entries(LISTS).flatMap(([key, childTag]) =>
    objectsAt(json, key).map((child) => elementOf(childTag, child)),
  );
  const parts = PARTS.flatMap((key) =>
    values[key] instanceof JsonObject ? elementOf(key, values[key]) : [],
  );
  const children = [
    ...objectsAt(json, 'layers').map(layerOf),
    ...nested(json, listed),
    ...parts,
    ...shapesOf(json),
    ...imageOf(json),
    ...tilesOf(json),
    new Element('properties', at, {}, propertiesOf(json)),
  ];
  return new Element(tag, at, values, children, contentOf(json), (key) => offsets.get(key));
}

/** XML wraps a layer's tiles in `data`, and a tile's frames in `animation`. */
function nested(json: JsonObject, listed: Element[]): Element[] {
  const { type, encoding, compression, animation } = json.values;
  if (animation) return [new Element('animation', json.at, {}, listed)];
  if (type !== 'tilelayer') return listed;
  const attributes = { encoding: encoding || 'csv', compression };
  const offsetOf = (key: string) => json.offsets.get(key);
  return [new Element('data', json.placeOf('data'), attributes, listed, contentOf(json), offsetOf)];
}

function contentOf({ values: { data } }: JsonObject): Element['content'] {
  return typeof data === 'string' || Array.isArray(data) ? data : '';
}

function objectsAt(json: JsonObject, key: string): JsonObject[] {
  const list = json.values[key] ?? [];
  if (Array.isArray(list) && list.every((item) => item instanceof JsonObject)) return list;
  throw new MapError(json.placeOf(key), `${quote(key)} must be a list of objects`);
}

function layerOf(json: JsonObject): Element {
  const type = String(json.values.type);
  if (type === 'tilelayer') return elementOf('layer', json);
  if (['objectgroup', 'imagelayer', 'group'].includes(type)) return elementOf(type, json);
  const message = 'a layer\'s "type" must be tilelayer, objectgroup, imagelayer or group';
  throw new MapError(json.placeOf('type'), message);
}

function shapesOf(json: JsonObject): Element[] {
  const { values, at } = json;
  const outlineOf = (tag: string) => {
    const points = objectsAt(json, tag).map(({ values: { x, y } }) => `${x},${y}`);
    return new Element(tag, json.placeOf(tag), { points: points.join(' ') });
  };
  return [
    ...SHAPES.filter((tag) => values[tag] === true).map((tag) => new Element(tag, at, {})),
    ...OUTLINES.filter((tag) => values[tag]).map(outlineOf),
  ];
}

function imageOf(json: JsonObject): Element[] {
  const { image: source, imagewidth: width, imageheight: height, transparentcolor: trans } = json.values;
  return source ? [new Element('image', json.placeOf('image'), { source, width, height, trans })] : [];
}

/** Before Tiled 1.2, tiles, their properties and the properties' types were three objects with tile ids for keys. */
function tilesOf(tileset: JsonObject): Element[] {
  if (Array.isArray(tileset.values.tiles))
    return objectsAt(tileset, 'tiles').map((tile) => elementOf('tile', tile));
  const [tiles, properties, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map((key) =>
    valuesOf(tileset.values[key]),
  );
  return Object.keys({ ...tiles, ...properties }).map((id) => {
    const tile = tiles![id] instanceof JsonObject ? tiles![id] : new JsonObject(tileset.at);
    Object.assign(tile.values, { id, properties: properties![id], propertytypes: types![id] });
    return elementOf('tile', tile);
  });
}

function valuesOf(json: unknown): Readonly<Record<string, unknown>> {
  return json instanceof JsonObject ? json.values : {};
}

/** Before Tiled 1.2, properties were one object, and their types another. */
function propertiesOf(owner: JsonObject): Element[] {
  const { properties, propertytypes } = owner.values;
  if (properties instanceof JsonObject) return membersOf(properties, valuesOf(propertytypes));
  return objectsAt(owner, 'properties').map((json) =>
    propertyOf('property', json.placeOf('name'), json.values),
  );
}

function membersOf(json: JsonObject, types: Readonly<Record<string, unknown>> = {}): Element[] {
  return Object.entries(json.values).map(([name, value]) =>
    propertyOf('property', json.placeOf(name), { name, value, type: types[name] }),
  );
}

function propertyOf(tag: string, at: Location, attributes: Readonly<Record<string, unknown>>): Element {
  const { name, value } = attributes;
  if (value instanceof JsonObject) {
    return new Element(tag, at, { name, type: 'class' }, [
      new Element('properties', at, {}, membersOf(value)),
    ]);
  }
  if (!Array.isArray(value)) return new Element(tag, at, attributes);
  const items = value.map((item) =>
    item instanceof JsonObject
      ? propertyOf('item', item.at, item.values)
      : propertyOf('item', at, { value: item }),
  );
  return new Element(tag, at, { name, type: 'list' }, items);
}
