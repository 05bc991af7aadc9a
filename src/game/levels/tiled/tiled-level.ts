import { CurrentLevel } from '../../../components/current-level.js';
import type { Legends } from '../../../content/legend.js';
import type { LevelSheet } from '../../../content/presentation/presentation.js';
import type { Problems } from '../../../content/problems.js';
import { baseName, type Location, type SourceFile } from '../../../content/source.js';
import type { Entity } from '../../../engine/ecs/entity.js';
import { World } from '../../../engine/ecs/world.js';
import type { LevelIdentity } from '../../level-format.js';
import type { Rules } from '../../rules.js';
import type { Scenery } from '../../scene/scenery.js';
import { type Contents, contentsOf } from './contents.js';
import { NamedDocuments } from './documents.js';
import { MapError } from './element.js';
import { type MapFile, readMapFile } from './map-file.js';
import { populate } from './populate.js';
import { sceneryOf, sheetsOf } from './scenery.js';

/** One map that `tiledMap` has read. */
export interface TiledMap {
  /** The map's property `title`, or else its file's name without the ending. */
  readonly title: string;
  /** The map's own properties, as its file has them. */
  readonly properties: Readonly<Record<string, unknown>>;
  /** In cells. */
  readonly width: number;
  readonly height: number;
}

const LEADING_NUMBER = /^(level|map)?[\s_-]*\d+([\s._-]+|$)/i;

/** A map with all that the level format needs of it. */
export class TiledLevel implements TiledMap {
  readonly title: string;
  readonly properties: TiledMap['properties'];
  readonly width: number;
  readonly height: number;
  /** The title without a number that only puts the files in order. */
  readonly name: string;
  readonly at: Location;
  readonly sheets: readonly LevelSheet[];
  private text: string | undefined;
  private drawn: { readonly shift: number; readonly scenery: Scenery | undefined } | undefined;

  private constructor(
    private readonly map: MapFile,
    private readonly contents: Contents,
    private readonly rules: Rules,
    /** The map's file, and then its tilesets and templates. */
    readonly files: readonly SourceFile[],
  ) {
    this.at = map.at;
    this.properties = Object.fromEntries(map.properties.map(({ name, value }) => [name, value]));
    this.title = this.textOf('title') || baseName(map.at.file.path).replace(/\.\w+$/, '');
    this.name = this.textOf('title') || this.title.replace(LEADING_NUMBER, '');
    this.width = map.bounds.width;
    this.height = map.bounds.height;
    this.sheets = sheetsOf(map);
  }

  /** `all` has the files that the map may name. Gives nothing after a mistake that ends the reading. */
  static read(
    file: SourceFile,
    all: readonly SourceFile[],
    { legends, rules }: { readonly legends: Legends; readonly rules: Rules },
    problems: Problems,
  ): TiledLevel | undefined {
    const documents = new NamedDocuments(all);
    try {
      const map = readMapFile(file, documents);
      return new TiledLevel(map, contentsOf(map, legends, rules, problems), rules, [
        file,
        ...documents.opened,
      ]);
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      problems.error(error.at, error.message);
      return undefined;
    }
  }

  populate(world: World): void {
    populate(world, this.contents);
  }

  /** The map's text leaves out its scenery, so that a player's best figures outlast a change of looks. */
  get identity(): LevelIdentity {
    const { ground, terrains, spawns } = this.contents;
    const placings = () =>
      spawns.map(({ prefab, cell, links }) => [
        prefab.name,
        cell,
        prefab === this.rules.prefabs.get(prefab.name) ? [] : prefab.parts.map(({ values }) => values),
        links.map(({ value }) => value),
      ]);
    this.text ??= JSON.stringify([this.width, ground.join(), terrains, placings()]);
    const story = this.textOf('story');
    return { name: this.name, text: this.text, story, summary: `${this.width} x ${this.height}` };
  }

  /**
   * A game's state holds no art, so nothing in a loaded game says which tile placed an entity. But a map always gives
   * out serial numbers in the same order, and a world that is filled on the side shows that order.
   */
  sceneryIn(world: World): Scenery | undefined {
    const { map, contents, rules } = this;
    const shift = world.values(world.root, CurrentLevel)?.earlierEntities ?? 0;
    if (this.drawn?.shift !== shift) {
      const entities = populate(new World({ prefabs: rules.prefabs }), contents);
      for (const [spawn, entity] of entities) entities.set(spawn, (entity + shift) as Entity);
      this.drawn = { shift, scenery: sceneryOf(map, contents, entities) };
    }
    return this.drawn.scenery;
  }

  /** The text of one of the map's own properties, whose name may be written in any case. */
  private textOf(wanted: string): string {
    return String(this.map.properties.find(({ name }) => name.toLowerCase() === wanted)?.value ?? '').trim();
  }
}
