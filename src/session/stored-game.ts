import * as v from 'valibot';
import { LIMITS } from '../content/limits.js';
import { InputError, messageOf, orThrow } from '../content/problems.js';
import { referencesTo } from '../content/references.js';
import type { Content } from '../content/schema.js';
import { baseName, OTHER_ENCODINGS } from '../content/source.js';
import { mappingOf, Validator } from '../content/validate.js';
import { type AnyComponent, componentsByName } from '../engine/ecs/component.js';
import { type FieldType, field } from '../engine/ecs/field.js';
import type { ComponentData, Snapshot } from '../engine/ecs/snapshot.js';
import { INT_LIMIT } from '../engine/ecs/validate.js';
import type { GameCore } from '../game/core.js';
import type { Game, Setup } from '../game/game.js';
import type { PluginSummary } from '../game/plugins/plugin-api.js';
import { PluginError } from '../game/plugins/plugin-error.js';
import { type Mechanics, rulesOf } from '../game/rules.js';
import { quote } from '../text/words.js';
import { type Checkpoint, resumeAt } from './checkpoint.js';
import type { Loaded } from './session.js';
import { Damage, parseShape } from './stored-file.js';

// The part that saves and recordings share: a game's whole set-up and, once it has begun, its state.

const int = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const anyMapping = mappingOf(v.unknown());
const componentData = mappingOf(anyMapping);
const gridSide = int(0, LIMITS.gridSide);

const snapshotShape = v.object({
  nextId: int(1, INT_LIMIT),
  random: v.array(v.pipe(v.number(), v.integer())),
  grid: v.object({
    left: int(-INT_LIMIT, INT_LIMIT),
    top: int(-INT_LIMIT, INT_LIMIT),
    width: gridSide,
    height: gridSide,
    walls: v.optional(v.array(int(0, INT_LIMIT)), []),
  }),
  entities: v.array(v.object({ id: int(1, INT_LIMIT), type: v.string(), components: componentData })),
});

const storedShape = v.object({
  game: v.string(),
  seed: v.number(),
  options: v.optional(anyMapping, {}),
  plugins: v.optional(v.array(v.object({ name: v.string(), adds: v.array(v.string()) })), []),
  level: v.array(
    v.object({ path: v.string(), text: v.string(), encoding: v.optional(v.picklist(OTHER_ENCODINGS)) }),
  ),
  content: v.object({ entities: mappingOf(componentData), sections: anyMapping }),
  state: v.optional(v.object({ world: snapshotShape, memory: v.optional(v.unknown()) })),
});

type StoredGame = v.InferOutput<typeof storedShape>;

export function storeGame({ rules, files, seed, options }: Setup, state: Checkpoint | undefined): object {
  return {
    game: rules.schema.game,
    seed,
    options,
    plugins: rules.plugins,
    level: files.map(({ path, text, encoding }) => ({ path: baseName(path), text, encoding })),
    content: rules.content,
    state,
  };
}

/** Rebuilds a stored game on its own content. Only code comes from `mechanics`. */
export function restoreGame<G extends Game>(
  data: unknown,
  name: string,
  definition: GameCore<G>,
  mechanics: Mechanics,
): Loaded<G> {
  try {
    const stored = parseShape(storedShape, data);
    if (stored.game !== definition.schema.game) {
      throw new Unsuitable(`${name} is a game of ${quote(stored.game)}, not of ${definition.title}`);
    }
    requirePlugins(stored.plugins, mechanics, name);
    return rebuild(stored, definition, mechanics);
  } catch (error) {
    if (error instanceof Unsuitable || error instanceof PluginError) throw error;
    throw new InputError(`${name} is damaged: ${messageOf(error)}`, { cause: error });
  }
}

/** The names of the given plugins that add something which a stored game did not have. */
export function pluginsUnknownTo(data: unknown, mechanics: Mechanics): string[] {
  const { plugins } = parseShape(v.pick(storedShape, ['plugins']), data);
  const known = new Set(plugins.flatMap(({ adds }) => adds));
  return mechanics.plugins
    .filter(({ adds }) => adds.some((addition) => !known.has(addition)))
    .map(({ name }) => name);
}

class Unsuitable extends InputError {}

function requirePlugins(needed: readonly PluginSummary[], mechanics: Mechanics, name: string): void {
  const given = new Set(mechanics.plugins.flatMap((plugin) => plugin.adds));
  for (const plugin of needed) {
    const missing = plugin.adds.find((addition) => !given.has(addition));
    if (missing) {
      throw new Unsuitable(
        `${name} needs the plugin ${plugin.name} (for its ${missing}); give it with --mod`,
      );
    }
  }
  if (isReordered(needed, mechanics.plugins)) {
    const names = needed.map((plugin) => plugin.name).join(', ');
    throw new Unsuitable(`${name} needs its plugins in the order in which it was played: ${names}`);
  }
}

/** The order of plugins decides that of their systems, and so how the game plays. */
function isReordered(needed: readonly PluginSummary[], given: readonly PluginSummary[]): boolean {
  const places = needed
    .map(({ adds }) => adds.filter((addition) => addition.startsWith('system ')))
    .filter((systems) => systems.length > 0)
    .map((systems) => given.findIndex(({ adds }) => systems.every((system) => adds.includes(system))))
    .filter((place) => place >= 0);
  return places.some((place, index) => index > 0 && place < places[index - 1]!);
}

function rebuild<G extends Game>(
  stored: StoredGame,
  definition: GameCore<G>,
  mechanics: Mechanics,
): Loaded<G> {
  const checker = new StoredValues(stored.content, mechanics);
  const rules = rulesOf(mechanics, checker.content());
  const setup: Setup = {
    rules,
    files: stored.level,
    level: orThrow((problems) => definition.readLevel(stored.level, rules, problems)),
    seed: stored.seed,
    options: checker.value(field.record(definition.options), stored.options, 'options') as Setup['options'],
  };
  if (!stored.state) return { setup, game: definition.start(setup) };

  const world = checker.snapshot(stored.state.world);
  const readWorld = (snapshot: unknown) => checker.snapshot(parseShape(snapshotShape, snapshot));
  const memory = definition.readMemory?.(stored.state.memory, readWorld) ?? stored.state.memory;
  const game = resumeAt(definition, setup, { world, memory });
  // Reading the whole state now turns a missing part into a message here, not a failure in mid-game.
  game.state();
  return { setup, game };
}

/** Checks stored values against today's schemas. A field that they lack takes its default. */
class StoredValues {
  private readonly validator: Validator;
  private readonly types: ReadonlyMap<string, FieldType>;
  private readonly byName: ReadonlyMap<string, AnyComponent>;

  constructor(
    private readonly stored: Content,
    private readonly mechanics: Mechanics,
  ) {
    const names = Object.entries(stored.entities).map(([name, data]) => [name, Object.keys(data)] as const);
    this.validator = new Validator('state', referencesTo(new Map(names), stored.sections));
    this.byName = componentsByName(mechanics.schema.components);
    this.types = new Map(
      mechanics.schema.components.map(({ schema }) => [schema.name, field.record(schema.types)]),
    );
  }

  content(): Content {
    const entities = Object.entries(this.stored.entities).map(([name, data]) => [
      name,
      this.components(data, name),
    ]);
    const sections = Object.entries(this.mechanics.schema.sections).map(([name, type]) => {
      return [name, this.value(type, this.stored.sections[name] ?? {}, name)];
    });
    return { entities: Object.fromEntries(entities), sections: Object.fromEntries(sections) };
  }

  snapshot(world: Snapshot): Snapshot {
    const entities = world.entities.map((entity) => {
      const where = `entity ${entity.id}`;
      return {
        ...entity,
        components: this.components(entity.components, where, this.stored.entities[entity.type] ?? {}),
      };
    });
    return { ...world, entities };
  }

  /** `ofType` is what the entity's type has, unless `data` is itself a type. */
  private components(data: ComponentData, where: string, ofType?: ComponentData): ComponentData {
    const checked = Object.entries(data).map(([name, values]) => {
      const type = this.types.get(name);
      if (!type) throw new Damage(where, `unknown component ${quote(name)}`);
      const { requires } = this.byName.get(name)!.schema;
      const missing = requires.find((companion) => !data[companion] && this.mustHave(companion, ofType));
      if (missing) throw new Damage(where, `${name} needs the entity to have ${missing} too`);
      return [name, this.value(type, values, where, name)];
    });
    return Object.fromEntries(checked);
  }

  /** In play a plugin may add a component on its own or take a tag away, but systems read the type's data. */
  private mustHave(companion: string, ofType: ComponentData | undefined): boolean {
    return !ofType || Object.keys(ofType[companion] ?? {}).length > 0;
  }

  value(type: FieldType, input: unknown, where: string, label = ''): unknown {
    const { value, mistakes } = this.validator.check(type, input, label);
    if (mistakes[0]) throw new Damage(where, mistakes[0].message);
    return value;
  }
}
