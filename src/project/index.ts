// The package entry `undercroft/project`: opening a project's folder from a program.

import { InputError } from '../content/problems.js';
import type { GameDefinition } from '../game/definition.js';
import { gameFileIn } from './folder.js';
import { projectIn } from './project.js';

/** Runs a folder's `game.ts` or `game.js`, and reads the files that it names. Throws an `InputError`. */
export async function openProject(folder: string): Promise<GameDefinition> {
  if (!gameFileIn(folder)) throw new InputError(`there is no game.ts or game.js in ${folder}`);
  return (await projectIn(folder)).definition;
}
