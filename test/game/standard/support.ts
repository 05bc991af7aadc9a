import { command, defineComponent, defineGame, field } from '../../../src/index.js';

export const Miner = defineComponent('Miner', { fields: { gold: field.int({ default: 0 }) } });

/** A game of three digs, each worth a roll of a die. */
export function mine(changes = {}) {
  return defineGame({
    name: 'mine',
    components: [Miner],
    content: [
      { path: 'mine.yaml', text: 'entities: { miner: { components: { Miner: {}, Glyph: { char: M } } } }' },
    ],
    player: Miner,
    start(world) {
      world.replaceGrid({ width: 4, height: 1 });
      world.spawnAt(world.prefab('miner'), 0, 0);
    },
    commands: {
      dig: command({
        run(world, step) {
          const x = world.positionOf(step.actor).x + 1;
          world.set(step.actor, Miner.gold, world.get(step.actor, Miner.gold) + step.roll('1d6'));
          world.place(step.actor, x, 0);
          if (x === 3) step.end('won');
        },
      }),
    },
    keys: { d: 'dig' },
    phases: {},
    ...changes,
  });
}

export const goldOf = ({ world, player }) => world.get(player, Miner.gold);
