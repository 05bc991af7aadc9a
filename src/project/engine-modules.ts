import * as classes from '../games/classes/index.js';
import * as kong from '../games/kong/index.js';
import * as mania from '../games/mania/index.js';
import * as engine from '../index.js';
import * as kit from '../kit.js';
import * as node from '../node/index.js';
import type { ProvidedModules } from '../node/modules/sources.js';

/** The package's entries as this program holds them, so that an author's `Position` is the game's own. */
export const ENGINE_MODULES: ProvidedModules = {
  undercroft: engine,
  'undercroft/classes': classes,
  'undercroft/kit': kit,
  'undercroft/kong': kong,
  'undercroft/mania': mania,
  'undercroft/node': node,
};
