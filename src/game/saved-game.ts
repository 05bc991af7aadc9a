import type { LegendEntry } from '../content/legend.js';

/** Components by name, each with its fields by name. */
export type SavedComponents = Record<string, Record<string, unknown>>;

/** An entity as a save holds it. */
export interface SavedEntity {
  readonly id: number;
  type: string;
  components: SavedComponents;
}

/** A save from an earlier version of a game, as plain data for `migrate` to change in place. */
export interface SavedGame {
  /** The `version` of the game that wrote the save. */
  readonly version: number;
  /** The start options, by name. */
  readonly options: Record<string, unknown>;
  /** The sections of the saved content, such as `messages`. */
  readonly sections: Record<string, unknown>;
  /** The entity types of the saved content, by name. */
  readonly types: Record<string, SavedComponents>;
  /** The legend with which the saved maps were drawn. It is empty in a save of format version 1. */
  readonly legend: Record<string, LegendEntry>;
  /** The entities in play. The first is `world.root`. */
  readonly entities: readonly SavedEntity[];
  /** Renames a component, as in `rename('Hero', 'Knight')`, or a field, as in `rename('Hero.power', 'might')`. */
  rename(name: string, newName: string): void;
  /** Removes a component, as in `remove('Hero')`, or a field, as in `remove('Hero.power')`. */
  remove(name: string): void;
}

/** How a game keeps its players' saves working when its components change. */
export interface Versioning {
  /** 1 unless given. Raise it for each change that needs a step in `migrate`. */
  readonly version?: number | undefined;
  /** Brings a save with a lower `version` up to date. New fields, components and types need no step here. */
  readonly migrate?: ((save: SavedGame) => void) | undefined;
}
