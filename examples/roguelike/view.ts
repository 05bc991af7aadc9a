import { isExplored, mapNumber, nameOf, type Row, type StandardGame, type View } from 'undercroft';
import { statOf, wornBy } from './combat.js';
import { stairsAt } from './commands.js';
import { Fighter, Gear, Hero, Settings, Stairs, staircases } from './components.js';

export const view: View<StandardGame> = {
  title: ({ world, setup }) =>
    `Floor ${mapNumber(world)}: ${Settings.in(setup).floors[mapNumber(world) - 1]?.name}`,
  describe({ world }, entity) {
    const stats = world.values(entity, Gear) ?? world.values(entity, Fighter);
    const given = (['power', 'defense'] as const).filter((stat) => stats?.[stat]);
    return given.map((stat) => `${world.has(entity, Gear) ? '+' : ''}${stats![stat]} ${stat}`);
  },
  panels({ world, player, setup }, _focus, usual) {
    const [you, ...others] = usual();
    const hero = world.values(player, Hero);
    if (!you || !hero) return usual();
    const rows: Row[] = [
      {
        text: `Level ${hero.level}`,
        bar: { current: hero.xp, max: hero.level * Settings.in(setup).xpPerLevel },
      },
      { text: `Power ${statOf(world, player, 'power')}, defense ${statOf(world, player, 'defense')}` },
      ...wornBy(world, player).map((item): Row => ({ text: nameOf(world, item), tone: 'dim' })),
    ];
    if (hero.points > 0) rows.push({ text: 'You can train', tone: 'good' });
    return [{ ...you, rows: [...you.rows, ...rows] }, ...others];
  },
  actions({ world, player }, _focus, walkTo) {
    const stairs = { label: 'stairs', keys: ['>', '<'], isProminent: true };
    if (!player) return [];
    const isOnStairs = stairsAt(world, world.positionOf(player)) !== 0;
    if (isOnStairs) return [{ ...stairs, label: 'climb', intent: { kind: 'command', command: 'climb' } }];
    const down = world.all(staircases).find((found) => world.get(found, Stairs.floors) > 0);
    const cell = down ? world.positionOf(down) : undefined;
    const intent = cell && isExplored(world, cell) ? walkTo(cell)?.intent : undefined;
    return [{ ...stairs, intent, warning: intent ? undefined : 'You know no way down.' }];
  },
};
