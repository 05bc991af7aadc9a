// The package entry `undercroft/kit`: parts that few games need. docs/kit.md lists them. They may change in any release.

// Declaring and checking content.
export { COLORS, colorField } from './components/colors.js';
// The pieces of the shared systems, for a game that puts them together in another way.
export { type ItemAmount, itemAmount, MAX_ITEM_COUNT, stock } from './components/inventory.js';
export { BorneStatuses, Status } from './components/statuses.js';
// Reading a level format of your own.
export { parseWords } from './content/command.js';
export { requireUniqueMarkers, TypeCheck } from './content/entity-checks.js';
export { evaluateFormula, type FormulaScope, isArithmetic } from './content/formula.js';
export { checkCount, checkLines, formatBytes, formatCount, LIMITS, offsetPast } from './content/limits.js';
export { orThrow } from './content/problems.js';
export { componentsIn } from './content/schema.js';
export { baseName, type LinePosition, positionOf } from './content/source.js';
export {
  type Entry,
  type Mapping,
  type Path,
  readOrReport,
  type Scalar,
  type Sequence,
  TOO_DEEP,
  type Tree,
  Unreadable,
} from './content/trees/tree.js';
export { requireUnique, type UniqueRule } from './content/unique.js';
// Caching.
export { type Derived, defineDerived } from './engine/ecs/derived.js';
export { defaultsOf } from './engine/ecs/field.js';

// Copying worlds, and keeping them in a game's memory.
export { copyEntity, snapshotOf } from './engine/ecs/snapshot.js';
export type { DerivedIn } from './engine/ecs/storage/derived-values.js';
// Geometry and searches over numbered cells.
export { Area, type Cell, NO_CELL } from './engine/grid/area.js';
export { boxAround, boxAroundBoth, squareAround, widened } from './engine/grid/bounds.js';
export { DistanceField, type Leaps, type StepCost, UNREACHABLE } from './engine/grid/distance-field.js';
export { inReadingOrder } from './engine/grid/geometry.js';
export { ringOrder } from './engine/grid/ring.js';
export { memoised, remembered } from './engine/memoised.js';
export { microsoftRand } from './engine/random.js';
// The pieces of the usual view.
export { ALL_DIRECTIONS } from './game/commands/parameters.js';
// A line prompt of your own.
export { UNNAMED } from './game/commands/table.js';
export { restoreWorld } from './game/game.js';
export { described } from './game/level-format.js';
// Painting levels in the workbench.
export {
  type Amount,
  type Brush,
  brushFor,
  drawnBoard,
  type Edits,
  editsBetween,
  freePath,
  insertion,
  type Painter,
  type Setting,
  type SettingOf,
  type Sheet,
  type TextEdit,
  type Thing,
  thingOf,
} from './game/levels/painter.js';
export {
  type Audience,
  type Dialog,
  type LineHost,
  type LinePlay,
  type LineSession,
  type Prompt,
  promptLoop,
  type ReplayPrinter,
  type Reply,
  type Submitted,
  type Write,
} from './game/line-play.js';
export { EventReader, type Phrasebook, phraseFor } from './game/phrasebook.js';
export { boardOf, isWithin } from './game/scene/board.js';
export { censusRows, effectRows, statusRows } from './game/scene/parts.js';
export type { Sight } from './game/scene/sight.js';
export { FLOOR_TILE, WALL_TILE } from './game/scene/tiles.js';
export { dangerFor, type RouteOptions, routeTo } from './game/scene/travel.js';
export { CorruptValue } from './session/stored/corrupt-value.js';
export { changeType, type Role } from './systems/effects/change-type.js';
export { describeDamage, describeEffects } from './systems/effects/describe.js';
export { reasonOf, stackedName } from './systems/effects/events.js';
export { hindranceOf, statusEntitiesOf, statusesField } from './systems/effects/statuses.js';
export { reactsTo } from './systems/effects/triggers.js';
export { nearestFirst, withinSteps } from './systems/finding.js';
export { takeOne, transferAll, wearDown } from './systems/items/inventory.js';
export { pathsOver, searchFor } from './systems/motion/chase.js';
export { plainCollision } from './systems/motion/collision.js';
export { retreatOf } from './systems/motion/keep-distance.js';
export { plainMovement } from './systems/motion/movement.js';
export { onAction, type StepWithAction } from './systems/on-action.js';
export { entityReader } from './systems/readings.js';
export { checkPopulation } from './systems/spawning/population.js';
export { isDueNow } from './systems/spawning/spawners.js';
export { hazardsThat, hurtByHazard, offspring, regenerationOf, spawnersAt } from './systems/upkeep.js';
// Wording messages, and laying out text for a terminal.
export { printable } from './text/printable.js';
export { alignColumns } from './text/table.js';
export { graphemes, graphemeWidth, padEnd, textWidth } from './text/width.js';
export { capitalised, listOf, nearestName, plural, quote, suggestion, the } from './text/words.js';
export { boardAsText } from './ui/lines/scene-text.js';
