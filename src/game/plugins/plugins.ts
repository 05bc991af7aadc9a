import { NO_REFERENCES } from '../../content/references.js';
import type { ContentSchema } from '../../content/schema.js';
import { baseName } from '../../content/source.js';
import { Validator } from '../../content/validate.js';
import {
  type AnyComponent,
  type ComponentOptions,
  componentsByName,
  defineComponent,
} from '../../engine/ecs/component.js';
import { type Fields, field } from '../../engine/ecs/field.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { System } from '../../engine/ecs/schedule.js';
import type { Verb } from '../../systems/effects/effect.js';
import { vocabularyOf, withOwnVocabulary } from '../../systems/effects/schema.js';
import { byMoment, type MomentName, type MomentSystem } from '../../systems/moments.js';
import { quote, suggestion } from '../../text/words.js';
import type { Command } from '../commands/command.js';
import type { GameDefinition } from '../definition.js';
import type { Game } from '../game.js';
import { type Mechanics, withMessages } from '../rules.js';
import {
  type NamedCommand,
  type NamedPlugin,
  type PluginApi,
  type PluginCommand,
  type PluginSummary,
  type PluginSystem,
  SESSION_COMMANDS,
} from './plugin-api.js';
import { blaming } from './plugin-error.js';

/** Runs each plugin's set-up in order. Throws a `PluginError` if one fails. */
export function applyPlugins<Context>(
  definition: GameDefinition<Game, unknown, Context>,
  plugins: readonly NamedPlugin<Context>[],
): Mechanics<Context> {
  const builder = new MechanicsBuilder(definition);
  for (const plugin of plugins) builder.apply(plugin);
  return builder.finish();
}

function requireName(name: unknown, pattern: RegExp, what: string, example: string): void {
  if (typeof name === 'string' && pattern.test(name)) return;
  throw new Error(`${what} needs a name such as "${example}", not ${quote(String(name))}`);
}

function requireKnownKeys(name: string, options: object, known: readonly string[]): void {
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray) throw new Error(`${name} has the unknown option ${quote(stray)}${suggestion(stray, known)}`);
}

function requireSystem(system: PluginSystem<never> | MomentSystem<never>): void {
  requireName(system.name, /^[A-Za-z]\w*$/, 'a system', 'Thorns');
  const placing = 'on' in system ? ['on'] : ['phase', 'before', 'after'];
  requireKnownKeys(system.name, system, ['name', ...placing, 'run']);
  if (typeof system.run !== 'function') throw new Error(`system ${system.name} needs a run function`);
}

function requireFreeName(name: string, systems: readonly { name: string }[], owner: string): void {
  if (systems.some((system) => system.name === name)) {
    throw new Error(`${owner} already has a system named ${name}; rename yours`);
  }
}

/** Wraps a plugin's function, so that whatever it throws comes out under the plugin's name. */
function guarded<Args extends unknown[], Result>(
  path: string,
  doing: string,
  run: (...args: Args) => Result,
) {
  return (...args: Args) => blaming(path, doing, () => run(...args));
}

/** An object in which a misspelt name fails at once, with a suggestion, and not later as `undefined`. */
function strictLookup<T>(entries: ReadonlyMap<string, T>, noun: string): Readonly<Record<string, T>> {
  const get = (target: object, name: string | symbol): unknown => {
    if (typeof name === 'symbol') return Reflect.get(target, name);
    if (entries.has(name)) return entries.get(name);
    throw new Error(`unknown ${noun} ${quote(name)}${suggestion(name, entries.keys())}`);
  };
  return new Proxy<Record<string, T>>(Object.fromEntries(entries), { get });
}

function placeAmong(systems: readonly { name: string }[], system: PluginSystem<never>): number {
  const { name, phase, before, after } = system;
  const anchor = before ?? after;
  if (anchor === undefined || (before !== undefined && after !== undefined)) {
    throw new Error(`system ${name} needs either "before" or "after"`);
  }
  const names = systems.map((other) => other.name);
  if (names.includes(anchor)) return names.indexOf(anchor) + (after ? 1 : 0);
  throw new Error(
    `the ${phase} phase has no system ${quote(String(anchor))}${suggestion(String(anchor), names)}`,
  );
}

// Defaults that name entities or rows can only be checked with the content.
const DEFAULTS = new Validator('state', NO_REFERENCES);

class MechanicsBuilder<Context> {
  private readonly schema: ContentSchema;
  private readonly components: Map<string, AnyComponent>;
  private readonly phases: Map<string, readonly System<Context>[]>;
  private readonly commands = new Map<string, NamedCommand<Context>>();
  private readonly messages = new Map<string, string>();
  private readonly momentSystems: MomentSystem<Context>[];
  private readonly momentNames: readonly MomentName[];
  private readonly parameters: PluginApi['parameter'];
  private readonly summaries: PluginSummary[] = [];

  constructor(private readonly definition: GameDefinition<Game, unknown, Context>) {
    this.schema = withOwnVocabulary(definition.schema);
    this.components = componentsByName(this.schema.components);
    this.parameters = strictLookup(new Map(Object.entries(definition.commands.kinds)), 'kind of parameter');
    this.phases = new Map(Object.entries(definition.phases));
    this.momentSystems = Object.values(definition.moments).flat();
    this.momentNames = Object.keys(definition.moments) as MomentName[];
  }

  apply(plugin: NamedPlugin<Context>): void {
    const { path } = plugin;
    const adds: string[] = [];
    const api: PluginApi<Context> = {
      game: this.definition.schema.game,
      field,
      defineQuery,
      components: strictLookup(this.components, 'component') as PluginApi['components'],
      parameter: this.parameters,
      addComponent: (name, options) => {
        adds.push(`component ${name}`);
        return this.addComponent(name, options);
      },
      addSystem: (system: PluginSystem<Context> | MomentSystem<Context>) => {
        adds.push(`system ${system.name}`);
        requireSystem(system);
        if ('on' in system) this.addMomentSystem(path, system);
        else this.addPhaseSystem(path, system);
      },
      addCommand: (first: string | PluginCommand<Context>, second?: Command<Context>) => {
        const command = typeof first === 'string' ? { ...second!, name: first } : this.withKinds(first);
        adds.push(`command ${command.name}`);
        this.addCommand(path, command);
      },
      addVerb: (name, verb) => {
        adds.push(`verb ${name}`);
        this.addVerb(path, name, verb as Verb);
      },
      addMessage: (key, template) => this.addMessage(key, template),
    };
    blaming(path, 'while setting up', () => plugin.setUp(api));
    this.summaries.push({ name: baseName(path), adds });
  }

  finish(): Mechanics<Context> {
    const schema = { ...this.schema, components: [...this.components.values()] };
    return {
      schema: withMessages(schema, [...this.messages.keys()]),
      phases: Object.fromEntries(this.phases),
      moments: byMoment(this.momentSystems, this.momentNames),
      conventions: this.definition.conventions,
      commands: this.commands,
      defaultMessages: this.messages,
      plugins: this.summaries,
    };
  }

  private addComponent<F extends Fields>(name: string, options: ComponentOptions<F> | undefined) {
    requireName(name, /^[A-Z][A-Za-z0-9]*$/, 'a component', 'Thorns');
    if (this.components.has(name))
      throw new Error(`there is already a component named ${name}; rename yours`);
    requireKnownKeys(name, options ?? {}, ['doc', 'fields', 'requires', 'runtime']);
    const component = defineComponent(name, options);
    for (const { name: fieldName, type } of component.schema.fields) {
      if (type.required || type.kind === 'prefab' || type.kind === 'row' || type.kind === 'list') continue;
      const [mistake] = DEFAULTS.check(type, type.default, `the default of ${name}.${fieldName}`).mistakes;
      if (mistake) throw new Error(mistake.message);
    }
    this.components.set(name, component);
    return component;
  }

  private addPhaseSystem(path: string, system: PluginSystem<Context>): void {
    const { name, phase } = system;
    const systems = this.phases.get(phase);
    if (!systems) {
      throw new Error(
        `unknown phase ${quote(String(phase))}${suggestion(String(phase), this.phases.keys())}`,
      );
    }
    const place = placeAmong(systems, system);
    requireFreeName(name, systems, `the ${phase} phase`);
    const run = guarded(path, `in its system ${name}`, system.run.bind(system));
    this.phases.set(phase, systems.toSpliced(place, 0, { name, run }));
  }

  private addMomentSystem(path: string, system: MomentSystem<Context>): void {
    const { name, on } = system;
    if (!this.momentNames.includes(on)) {
      const advice = suggestion(String(on), this.momentNames);
      throw new Error(`${this.definition.title} has no moment ${quote(String(on))}${advice}`);
    }
    const others = this.momentSystems.filter((other) => other.on === on);
    requireFreeName(name, others, `the moment ${on}`);
    const run = guarded<Parameters<typeof system.run>, void>(
      path,
      `in its system ${name}`,
      system.run.bind(system) as never,
    );
    this.momentSystems.push({ name, on, run } as MomentSystem<Context>);
  }

  /** Puts the game's own parameter in the place of each kind that a command lists. */
  private withKinds(command: PluginCommand<Context>): NamedCommand<Context> {
    const parameters = (command.parameters ?? []).map((kind) => this.parameters[kind]);
    return { ...command, parameters } as unknown as NamedCommand<Context>;
  }

  private addCommand(path: string, command: NamedCommand<Context>): void {
    const { name, refuse, run, parameters = {} } = command;
    requireName(name, /^[a-z]+$/, 'a command', 'rest');
    requireKnownKeys(name, command, ['name', 'doc', 'parameters', 'free', 'onlyShows', 'refuse', 'run']);
    if (typeof run !== 'function') throw new Error(`command ${name} needs a run function`);
    if ([...this.definition.commands.words, ...SESSION_COMMANDS, ...this.commands.keys()].includes(name)) {
      throw new Error(`there is already a command named ${name}`);
    }
    const stray = Object.keys(parameters).find((key) => typeof parameters[key]?.read !== 'function');
    if (stray) throw new Error(`the parameter ${quote(stray)} of ${name} must be one of api.parameter`);
    const doing = `in its command ${name}`;
    this.commands.set(name, {
      ...command,
      ...(refuse && { refuse: guarded(path, doing, refuse.bind(command)) }),
      run: guarded(path, doing, run.bind(command)),
    });
  }

  private addVerb(path: string, name: string, verb: Verb): void {
    requireName(name, /^[a-z][A-Za-z0-9]*$/, 'a verb', 'swap');
    requireKnownKeys(name, verb ?? {}, ['value', 'with', 'reachesFallen', 'affects', 'run', 'describe']);
    if (!verb?.value?.kind) throw new Error(`verb ${name} needs a value, such as field.int()`);
    if (typeof verb.run !== 'function') throw new Error(`verb ${name} needs a run function`);
    const vocabulary = vocabularyOf(this.schema);
    if (!vocabulary) throw new Error(`${this.definition.title} has no effects to add a verb to`);
    const doing = `in its verb ${name}`;
    const { run, affects, describe } = verb;
    vocabulary.addVerb(name, {
      ...verb,
      run: guarded(path, doing, run),
      affects: affects && guarded(path, doing, affects),
      describe: describe && guarded(path, doing, describe),
    });
  }

  private addMessage(key: string, template: string): void {
    requireName(key, /^\w+$/, 'a message', 'pricked');
    if (typeof template !== 'string') throw new Error(`message ${key} needs a text`);
    if (this.messages.has(key)) throw new Error(`there is already a message named ${key}`);
    this.messages.set(key, template);
  }
}
