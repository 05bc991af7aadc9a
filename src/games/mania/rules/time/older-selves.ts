import { type Entity, NO_ENTITY, placed, type World } from 'undercroft';
import { type Action, STAND_STILL, takesTick } from '../commands/action.js';
import { actionFor, COMMANDS } from '../commands/commands.js';
import { DIRECTIONS } from '../commands/parameters.js';
import { OlderSelf } from '../components/index.js';
import { idOf, olderSelves, typeInId } from '../entities.js';
import { vanish } from '../systems/arrival.js';
import type { Tick } from '../tick.js';

/** Each older self takes the step that the player took in this tick. */
export function moveOlderSelves(world: World, tick: Tick): void {
  for (const self of world.each(olderSelves)) {
    const [deed] = world.get(self, OlderSelf.script);
    if (deed?.tick !== tick.number) continue;
    const direction = DIRECTIONS.get(deed.command.split(' ').at(-1)!) ?? STAND_STILL;
    const action = repeat(world, tick, self, deed.command);
    tick.act('player', self, action ?? { kind: 'move', step: direction, item: NO_ENTITY });
  }
}

/** Each older self does what the player did between this tick and the next, and vanishes after its last deed. */
export function finishOlderSelves(world: World, tick: Tick): void {
  for (const self of world.each(olderSelves)) {
    const script = world.get(self, OlderSelf.script);
    if (tick.isCutShort || script.length === 0) continue;
    const due = script.filter((deed) => deed.tick <= tick.number);
    world.set(self, OlderSelf.script, script.slice(due.length));
    for (const { command } of due) {
      const action = world.exists(self) ? repeat(world, tick, self, command) : undefined;
      if (action && !takesTick(action)) tick.act('free', self, action);
    }
    if (due.length === script.length && world.exists(self)) vanish(world, tick, self);
  }
}

/**
 * The past may have changed, and what is made in it gets new ids. So another item or target of the same
 * type will do, and what cannot be done is left out. So are plugins' commands, which know only the player.
 */
function repeat(world: World, tick: Tick, self: Entity, command: string): Action | undefined {
  const [name = '', object = '', ...rest] = command.split(' ');
  if (!COMMANDS.has(name) || name === 'rewind') return undefined;
  const attempt = (word: string) => actionFor(world, tick.rules, self, [name, word, ...rest].join(' '));
  const type = typeInId(object);
  if (name !== 'interact') return attempt(object) ?? attempt(type);
  const alike = world.all(placed).filter((entity) => world.typeOf(entity) === type);
  return [object, ...alike.map((entity) => idOf(world, entity))].map(attempt).find(Boolean);
}
