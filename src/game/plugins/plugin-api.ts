import type * as shared from '../../components/index.js';
import type { Component, ComponentOptions } from '../../engine/ecs/component.js';
import type { Fields, field } from '../../engine/ecs/field.js';
import type { defineQuery } from '../../engine/ecs/query.js';
import type { System } from '../../engine/ecs/schedule.js';
import type { World } from '../../engine/ecs/world.js';
import type { Verb } from '../../systems/effects/effect.js';
import type { MomentSystem } from '../../systems/moments.js';
import type { Command, NamedParameters, Parameter } from '../commands/command.js';

/** A system that a plugin puts into one of a game's phases. */
export interface PluginSystem<Context> extends System<Context> {
  readonly phase: string;
  /** The system to run before or after. Give one of the two. */
  readonly before?: string;
  readonly after?: string;
}

/** A command that a plugin has added. */
export interface NamedCommand<Context> extends Command<Context> {
  readonly name: string;
}

/** A plugin's command that lists the kinds of its parameters, and takes its arguments as a list. */
export interface PluginCommand<Context> {
  readonly name: string;
  readonly doc?: string;
  /** The kind of each parameter. The game checks them, and hands over their values as `args`. */
  readonly parameters?: readonly string[];
  /** A free command does not use up an action or a tick. */
  readonly free?: boolean;
  /** Gives the reason, if the command cannot be carried out now. It must change nothing. */
  refuse?(world: World, args: readonly unknown[]): string | undefined;
  run(world: World, context: Context, args: readonly unknown[]): void;
}

/** What a plugin's default export is handed. */
export interface PluginApi<Context = unknown> {
  readonly game: string;
  readonly field: typeof field;
  readonly defineQuery: typeof defineQuery;
  /** The components of the game and of earlier plugins, by name. */
  readonly components: typeof shared & Readonly<Record<string, Component<Fields>>>;
  /** The parameters that the game's commands take, by their kinds, such as `hero` or `direction`. */
  readonly parameter: Readonly<Record<string, Parameter>>;
  addComponent<F extends Fields>(name: string, options?: ComponentOptions<F>): Component<F>;
  addSystem(system: PluginSystem<Context>): void;
  /** Hangs a system `on` a moment, which works alike in every game that has it. */
  addSystem(system: MomentSystem<Context>): void;
  /** Adds a command, written as for `defineGame`. */
  addCommand<P extends NamedParameters>(name: string, command: Command<Context, P>): void;
  addCommand(command: PluginCommand<Context>): void;
  /** Adds a word that effects can use, beside `damage`, `heal` and the others. */
  addVerb<Value>(name: string, verb: Verb<Value, Context>): void;
  addMessage(key: string, template: string): void;
}

/** A plugin's default export. */
export type Plugin<Context = unknown> = (api: PluginApi<Context>) => void;

export interface NamedPlugin<Context = unknown> {
  /** The plugin's file, or any other name to show in messages. */
  readonly path: string;
  setUp(api: PluginApi<Context>): void;
}

export type { AddedCommand, PluginSummary } from './plugin-summary.js';

/** The words that the session takes before any game sees them. */
export const SESSION_COMMANDS = ['save', 'load', 'undo'] as const;
