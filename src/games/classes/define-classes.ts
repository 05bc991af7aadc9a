import { type ContentSpec, defineGame, type PresentationSpec } from 'undercroft';
import { componentsIn } from 'undercroft/kit';
import { compiled } from './generated/content.js';
import { levelFormat } from './level/format.js';
import type { Level } from './level/level.js';
import { sideOf, who } from './rules/characters.js';
import { commands } from './rules/commands/commands.js';
import * as components from './rules/components/index.js';
import { sections } from './rules/content/sections.js';
import { type ClassesGame, carryOut, start } from './rules/game.js';
import { onSpawn } from './rules/newcomers.js';
import { startOptions } from './rules/party.js';
import { phases } from './rules/phases.js';
import { stateOf } from './rules/state.js';
import { Turn } from './rules/turn.js';

/** The game with its view, its bot and all that mods need. `a2` gives none of these, and so starts sooner. */
export function defineClasses(extras: PresentationSpec<ClassesGame, Level> & ContentSpec<Turn>) {
  return defineGame({
    name: 'classes',
    title: 'Dungeons & Classes',
    shared: false,
    components: componentsIn(components),
    sections,
    compiledContent: compiled,
    level: levelFormat,
    options: startOptions,
    step: Turn,
    player: components.Player,
    status: components.Progress.status,
    who,
    sideOf,
    onSpawn,
    harm: { isWhole: true, resolve: (_world, turn, hit) => turn.queue(hit) },
    commands,
    phases,
    start,
    carryOut,
    state: ({ world, rules, level }) => stateOf(world, rules, level.dungeon),
    ...extras,
  });
}
