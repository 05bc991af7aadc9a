import { defineGame, type PresentationSpec } from 'undercroft';
import { componentsIn } from 'undercroft/kit';
import { compiled, sources } from './generated/content.js';
import { levelFormat } from './level/format.js';
import type { Level } from './level/level.js';
import { checkStoryKeys } from './level/story-keys.js';
import { sideOf, who } from './rules/characters.js';
import { commands } from './rules/commands/commands.js';
import * as components from './rules/components/index.js';
import { checkEntities } from './rules/content/check-entities.js';
import { sections } from './rules/content/sections.js';
import { effects } from './rules/effects.js';
import { type ClassesGame, carryOut, start } from './rules/game.js';
import { onSpawn } from './rules/newcomers.js';
import { startOptions } from './rules/party.js';
import { phases } from './rules/phases.js';
import { stateOf } from './rules/state.js';
import { Turn } from './rules/turn.js';

/** The game with a given view and bot. `a2` gives neither, and so starts sooner. */
export function defineClasses(presentation: PresentationSpec<ClassesGame, Level>) {
  return defineGame({
    name: 'classes',
    title: 'Dungeons & Classes',
    shared: false,
    components: componentsIn(components),
    sections,
    effects,
    content: sources,
    compiledContent: compiled,
    checkEntities,
    checkSections: checkStoryKeys,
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
    ...presentation,
  });
}
