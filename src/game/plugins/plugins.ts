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
import { asSystem, MOMENT_NAMES, type MomentSystem } from '../../systems/moments.js';
import { quote, suggestion } from '../../text/words.js';
import type { GameCore } from '../core.js';
import type { Game } from '../game.js';
import { type Mechanics, withMessages } from '../rules.js';
import {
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
  definition: GameCore<Game, unknown, Context>,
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

/** What the games have gained since plugins could first be written. A plugin that has one of these names keeps it. */
const ONCE_FREE = {
  components: ['On', 'Status', 'Table', 'Marker', 'KeepsDistance', 'BorneStatuses', 'OriginalType'],
  systems: ['Touches', 'TurnEnd'],
};

// Defaults that name entities or rows can only be checked with the content.
const DEFAULTS = new Validator('state', NO_REFERENCES);

class MechanicsBuilder<Context> {
  private readonly schema: ContentSchema;
  private readonly components: Map<string, AnyComponent>;
  private readonly phases: Map<string, readonly System<Context>[]>;
  private readonly commands = new Map<string, PluginCommand<Context>>();
  private readonly messages = new Map<string, string>();
  private readonly ownComponents = new Set<string>();
  private readonly ownSystems = new Set<System<Context>>();
  private readonly summaries: PluginSummary[] = [];

  constructor(private readonly definition: GameCore<Game, unknown, Context>) {
    this.schema = withOwnVocabulary(definition.schema);
    this.components = componentsByName(this.schema.components);
    this.phases = new Map(Object.entries(definition.phases));
  }

  apply(plugin: NamedPlugin<Context>): void {
    const { path } = plugin;
    const adds: string[] = [];
    const api: PluginApi<Context> = {
      game: this.definition.schema.game,
      field,
      defineQuery,
      components: this.componentLookup(),
      addComponent: (name, options) => {
        adds.push(`component ${name}`);
        return this.addComponent(name, options);
      },
      addSystem: (system: PluginSystem<Context> | MomentSystem<Context>) => {
        adds.push(`system ${system.name}`);
        this.addSystem(path, system);
      },
      addCommand: (command) => {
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
      commands: this.commands,
      defaultMessages: this.messages,
      plugins: this.summaries,
    };
  }

  /** A misspelt name fails here, with a suggestion, and not later as `undefined`. */
  private componentLookup(): PluginApi['components'] {
    const get = (target: object, name: string | symbol): unknown => {
      if (typeof name === 'symbol') return Reflect.get(target, name);
      const component = this.components.get(name);
      if (!component) {
        throw new Error(`unknown component ${quote(name)}${suggestion(name, this.components.keys())}`);
      }
      return component;
    };
    return new Proxy(Object.fromEntries(this.components), { get }) as PluginApi['components'];
  }

  private addComponent<F extends Fields>(name: string, options: ComponentOptions<F> | undefined) {
    requireName(name, /^[A-Z][A-Za-z0-9]*$/, 'a component', 'Thorns');
    if (this.isTaken(name)) throw new Error(`there is already a component named ${name}`);
    requireKnownKeys(name, options ?? {}, ['doc', 'fields', 'requires', 'runtime']);
    const component = defineComponent(name, options);
    for (const { name: fieldName, type } of component.schema.fields) {
      if (type.required || type.kind === 'prefab' || type.kind === 'row' || type.kind === 'list') continue;
      const [mistake] = DEFAULTS.check(type, type.default, `the default of ${name}.${fieldName}`).mistakes;
      if (mistake) throw new Error(mistake.message);
    }
    this.components.set(name, component);
    this.ownComponents.add(name);
    return component;
  }

  private isTaken(component: string): boolean {
    if (!this.components.has(component)) return false;
    const isInUse = Object.values(this.definition.builtIn.content.entities).some((type) => component in type);
    return isInUse || this.ownComponents.has(component) || !ONCE_FREE.components.includes(component);
  }

  private addSystem(path: string, system: PluginSystem<Context> | MomentSystem<Context>): void {
    const { name } = system;
    requireName(name, /^[A-Za-z]\w*$/, 'a system', 'Thorns');
    const placing = 'on' in system ? ['on'] : ['phase', 'before', 'after'];
    requireKnownKeys(name, system, ['name', ...placing, 'run']);
    if (typeof system.run !== 'function') throw new Error(`system ${name} needs a run function`);
    const plain = 'on' in system ? asSystem(system) : system;
    const guarded: System<Context> = {
      name,
      run: (world, context) => blaming(path, `in its system ${name}`, () => plain.run(world, context)),
    };
    const phase = 'on' in system ? this.momentNamed(system.on) : this.phaseNamed(system.phase);
    const systems = this.phases.get(phase)!;
    const place = 'on' in system ? systems.length : placeAmong(systems, system);
    this.phases.set(phase, this.freeName(name, phase).toSpliced(place, 0, guarded));
    this.ownSystems.add(guarded);
  }

  private momentNamed(name: string): string {
    const moments = MOMENT_NAMES.filter((moment) => this.phases.has(moment));
    if (moments.some((moment) => moment === name)) return name;
    const { title } = this.definition;
    throw new Error(`${title} has no moment ${quote(String(name))}${suggestion(String(name), moments)}`);
  }

  private phaseNamed(name: string): string {
    const phases = [...this.phases.keys()].filter(
      (phase) => !MOMENT_NAMES.some((moment) => moment === phase),
    );
    if (phases.includes(name)) return name;
    throw new Error(`unknown phase ${quote(String(name))}${suggestion(String(name), phases)}`);
  }

  /** A phase's systems, none of which has this name any more. */
  private freeName(name: string, phase: string): System<Context>[] {
    return this.phases.get(phase)!.map((system) => {
      if (system.name !== name) return system;
      if (this.ownSystems.has(system) || !ONCE_FREE.systems.includes(name)) {
        throw new Error(`the ${phase} phase already has a system named ${name}`);
      }
      return { ...system, name: `built-in ${name}` };
    });
  }

  private addCommand(path: string, command: PluginCommand<Context>): void {
    const { name, parameters = [] } = command;
    const { words, parameters: kinds } = this.definition.commands;
    requireName(name, /^[a-z]+$/, 'a command', 'rest');
    requireKnownKeys(name, command, ['name', 'doc', 'parameters', 'free', 'refuse', 'run']);
    if (typeof command.run !== 'function') throw new Error(`command ${name} needs a run function`);
    if ([...words, ...SESSION_COMMANDS, ...this.commands.keys()].includes(name)) {
      throw new Error(`there is already a command named ${name}`);
    }
    const stray = parameters.find((kind) => !kinds.includes(kind));
    if (stray) throw new Error(`unknown kind of parameter ${quote(stray)}${suggestion(stray, kinds)}`);
    const doing = `in its command ${name}`;
    this.commands.set(name, {
      ...command,
      refuse: (world, args) => blaming(path, doing, () => command.refuse?.(world, args)),
      run: (world, context, args) => blaming(path, doing, () => command.run(world, context, args)),
    });
  }

  private addVerb(path: string, name: string, verb: Verb): void {
    requireName(name, /^[a-z][A-Za-z0-9]*$/, 'a verb', 'push');
    requireKnownKeys(name, verb ?? {}, ['value', 'with', 'reachesFallen', 'affects', 'run', 'describe']);
    if (!verb?.value?.kind) throw new Error(`verb ${name} needs a value, such as field.int()`);
    if (typeof verb.run !== 'function') throw new Error(`verb ${name} needs a run function`);
    const vocabulary = vocabularyOf(this.schema);
    if (!vocabulary) throw new Error(`${this.definition.title} has no effects to add a verb to`);
    const guard = <Args extends unknown[], Result>(run: (...args: Args) => Result) => {
      return (...args: Args) => blaming(path, `in its verb ${name}`, () => run(...args));
    };
    const { run, affects, describe } = verb;
    vocabulary.addVerb(name, {
      ...verb,
      run: guard(run),
      affects: affects && guard(affects),
      describe: describe && guard(describe),
    });
  }

  private addMessage(key: string, template: string): void {
    requireName(key, /^\w+$/, 'a message', 'pricked');
    if (typeof template !== 'string') throw new Error(`message ${key} needs a text`);
    if (this.messages.has(key)) throw new Error(`there is already a message named ${key}`);
    this.messages.set(key, template);
  }
}
