import { classes } from '../../src/games/classes/definition.js';
import { hostOf } from '../ui/support.js';

export const FIGHT = ['move B 3,2', 'move B 3,3', 'attack B 2,4'];

/** The built-in adventure, with a barbarian alone. */
export function adventure() {
  const host = hostOf(classes, { flags: { party: 'B' }, seed: 3 });
  return host.begin(host.proposal.options);
}
