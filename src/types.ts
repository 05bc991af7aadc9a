// The types that the exports of `undercroft` mention. test/package/public-api.test.ts finds any that is missing.

export type { Color, NamedColor } from './components/colors.js';
export type { Ending } from './components/contest.js';
export type { Word } from './content/command.js';
export type { LegendEntry } from './content/legend.js';
export type { LoadPrefabsOptions } from './content/mods/load-prefabs.js';
export type {
  CueUse,
  FileUse,
  LevelSheet,
  Presentation,
  Sheet,
  Sound,
  SpriteUse,
  Theme,
  WrittenPresentation,
} from './content/presentation/presentation.js';
export type { Severity } from './content/problems.js';
export type { Reading, Subject } from './content/readings.js';
export type {
  BuiltInContent,
  ContentSchema,
  Declarations,
  FieldDeclaration,
  WrittenEntity,
} from './content/schema.js';
export type { Location } from './content/source.js';
export type { MoveFields, Numbers, NumericField, ReadonlyNumbers } from './engine/ecs/batch.js';
export type { ComponentOptions, ComponentSchema, ComponentValues } from './engine/ecs/component.js';
export type { Row as RowIndex } from './engine/ecs/entity.js';
export type {
  ComponentOrName,
  FieldOptions,
  FieldShape,
  Fields,
  FormulaOptions,
  NumberOptions,
  PrefabOptions,
  TableOptions,
  TextOptions,
} from './engine/ecs/field.js';
export type { Phases } from './engine/ecs/schedule.js';
export type { ComponentData, EntitySnapshot, RestoreOptions } from './engine/ecs/snapshot.js';
export type { CaveOptions } from './engine/grid/generate/caves.js';
export type { Size } from './engine/grid/generate/floor-plan.js';
export type { MazeOptions } from './engine/grid/generate/maze.js';
export type { RoomOptions } from './engine/grid/generate/rooms.js';
export type { WhenBlocked } from './engine/grid/moves.js';
export type { Arguments, Lookup, NamedParameters, Signature } from './game/commands/command.js';
export type { CommandSetOptions } from './game/commands/command-set.js';
export type { KeyBindings } from './game/commands/keys.js';
export type { Call, CommandTable, RefusalWording } from './game/commands/table.js';
export type { Conventions, HarmRules } from './game/conventions.js';
export type { Advice, Bot, RealTime } from './game/definition.js';
export type { EventOf, Game, GameEvent, GameState, Setup, Sink } from './game/game.js';
export type { FileReference, Inspection, LevelIdentity, ListedLevel } from './game/level-format.js';
export type { CharacterMapOptions } from './game/levels/character-map.js';
export type { MapLine, MapText } from './game/levels/map-text.js';
export type { PhaseRunner } from './game/phase-runner.js';
export type { MemorySpec, PlaySpec } from './game/play-spec.js';
export type { PluginCommand, PluginSystem } from './game/plugins/plugin-api.js';
export type { AddedCommand, PluginSummary } from './game/plugins/plugin-summary.js';
export type { Mechanics, Rules } from './game/rules.js';
export type {
  Board,
  Cue,
  EndingScreen,
  Figure,
  Gauge,
  Hold,
  Intent,
  Leg,
  LogLine,
  Look,
  Mark,
  Overview,
  PlaceState,
  StatusMark,
  Tile,
  Tone,
} from './game/scene/scene.js';
export type { PictureLayer, Scenery, Sprite, Stamp } from './game/scene/scenery.js';
export type { Simulation, Transposed } from './game/simulation.js';
export type { ContentSpec, GameOf, PresentationSpec } from './game/spec.js';
export type {
  Choice,
  Flag,
  Picked,
  Question,
  Start,
  StartMenu,
  StartRequest,
} from './game/start.js';
export type { EventLog } from './game/step-events.js';
export type { StartOptions } from './session/headless.js';
export type { FileText, ModOptions } from './session/library.js';
export type { Card, CardChoice, CardEvent } from './systems/card.js';
export type { Fall, StepContext } from './systems/context.js';
export type { TypeBook } from './systems/effects/describe.js';
export type {
  Effect,
  Firing,
  TableRow,
  Target,
  Trigger,
  VerbWording,
  WrittenEffect,
} from './systems/effects/effect.js';
export type { Cause, Chain, EffectEvent, Happening } from './systems/effects/events.js';
export type { GameHooks } from './systems/effects/hooks.js';
export type { StatusesField, StatusState } from './systems/effects/statuses.js';
export type { Variables, Vocabulary } from './systems/effects/vocabulary.js';
export type { HurtEvent, MessageEvent } from './systems/events.js';
export type { HurtOptions } from './systems/hit.js';
export type { RayOptions } from './systems/maps/reach.js';
export type { TerrainType } from './systems/maps/terrain.js';
export type { MomentName, MomentSystems, Moments } from './systems/moments.js';
export type { ChaseOptions } from './systems/motion/chase.js';
export type { Who } from './systems/names.js';
export type { NamingRules, Subjects } from './systems/readings.js';
export type { Birth, BirthPlace } from './systems/spawning/spawners.js';
