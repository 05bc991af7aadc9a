import type { Location } from '../../../content/source.js';
import type { Size } from '../../../engine/grid/generate/floor-plan.js';
import type { Point } from '../../../engine/grid/geometry.js';
import type { NamedDocuments } from './documents.js';
import { type Element, MapError } from './element.js';
import { type Labelled, labelsOf } from './properties.js';
import { type PlacedTile, TilesetList } from './tileset.js';

const SHAPES = ['point', 'ellipse', 'capsule', 'polygon', 'polyline'] as const;

/** An object of an object layer, with what its template gives it. Lengths are in the map's pixels. */
export interface MapObject extends Point, Size {
  readonly id: number;
  readonly at: Location;
  readonly labels: Labelled;
  readonly tile: PlacedTile | undefined;
  readonly shape: (typeof SHAPES)[number] | 'rectangle';
  /** The corners of a polygon or a polyline, measured from the object's position. */
  readonly points: readonly Point[];
  /** Degrees clockwise, around the object's position. */
  readonly rotation: number;
  readonly opacity: number;
  readonly isVisible: boolean;
}

/** An `object` element, and the tilesets in which its gid counts. */
interface Source {
  readonly element: Element;
  readonly tilesets: TilesetList;
}

/** Reads the objects of one map. */
export class ObjectReader {
  private readonly templates = new Map<string, Source>();

  constructor(
    private readonly tilesets: TilesetList,
    private readonly documents: NamedDocuments,
  ) {}

  read(element: Element): MapObject {
    const own = { element, tilesets: this.tilesets };
    const template = element.text('template') ? this.templateOf(element) : undefined;
    const sourceOf = (attribute: string) => (template && !element.has(attribute) ? template : own);
    const number = (attribute: string, fallback: number) =>
      sourceOf(attribute).element.number(attribute, fallback);
    const withGid = sourceOf('gid');
    const tile = withGid.tilesets.tileOf(withGid.element.integer('gid', { fallback: 0 }), withGid.element);
    const picture = tile?.tileset.pictureOf(tile.id);
    const outline = outlineOf(element) ?? (template && outlineOf(template.element));
    return {
      id: element.integer('id', { fallback: 0 }),
      at: element.at,
      labels: template ? overlaid(labelsOf(template.element), labelsOf(element)) : labelsOf(element),
      tile,
      shape: SHAPES.find((shape) => shape === outline?.tag) ?? 'rectangle',
      points: outline ? pointsOf(outline) : [],
      x: element.number('x', 0),
      y: element.number('y', 0),
      width: number('width', 0) || (picture?.width ?? 0),
      height: number('height', 0) || (picture?.height ?? 0),
      rotation: number('rotation', 0),
      opacity: number('opacity', 1),
      isVisible: sourceOf('visible').element.flag('visible', true),
    };
  }

  private templateOf(instance: Element): Source {
    const path = instance.text('template');
    const known = this.templates.get(path);
    if (known) return known;
    const document = this.documents.open(instance, 'template', 'template');
    const element = document.child('object');
    if (!element) throw new MapError(document.at, 'this template has no object');
    const template = { element, tilesets: new TilesetList(document, this.documents) };
    this.templates.set(path, template);
    return template;
  }
}

function overlaid(template: Labelled, instance: Labelled): Labelled {
  return {
    ...(instance.className ? instance : template),
    name: instance.name || template.name,
    properties: [...template.properties, ...instance.properties],
  };
}

function outlineOf(object: Element): Element | undefined {
  return object.children.find(({ tag }) => SHAPES.some((shape) => shape === tag));
}

function pointsOf(outline: Element): Point[] {
  const pairs = outline.text('points').match(/\S+/g) ?? [];
  return pairs.map((pair) => {
    const [x = Number.NaN, y = Number.NaN] = pair.split(',').map(Number);
    if (!Number.isFinite(x + y)) outline.refuse('points', 'must be pairs of numbers, as in "0,0 16,8"');
    return { x, y };
  });
}
