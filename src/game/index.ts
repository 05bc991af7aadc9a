// Commands, steps, levels and Scenes, as the built-in games import them.

export * from './commands/command.js';
export * from './commands/command-set.js';
export * from './commands/keys.js';
export * from './commands/parameters.js';
export * from './commands/table.js';
export * from './define-game.js';
export * from './definition.js';
export * from './game.js';
export * from './level-format.js';
export * from './levels/painter.js';
export * from './line-play.js';
export * from './phrasebook.js';
export * from './plugins/plugin-api.js';
export * from './rules.js';
export * from './scene/board.js';
export * from './scene/parts.js';
export * from './scene/render.js';
export * from './scene/scene.js';
export * from './scene/travel.js';
export * from './scene/view.js';
export * from './section.js';
export * from './simulation.js';
export * from './spec.js';
export * from './standard/standard-game.js';
export * from './start.js';
export * from './step.js';
