import {
  type EndingScreen,
  type Entity,
  type Focus,
  NO_ENTITY,
  nameOf,
  type Panel,
  pointAction,
  type Row,
  statusesOf,
} from 'undercroft';
import { listOf, plural, stackedName } from 'undercroft/kit';
import { armorValueOf, enemiesInOrder, isInPlay, party, screenName, who } from '../rules/characters.js';
import { Equipment, Health, Progress } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import { inSlot } from '../rules/gear.js';
import { actionsLeft } from '../rules/state.js';
import { choose } from './aim.js';
import { badgedLook } from './board.js';
import { resistancesOf } from './cards.js';
import { overviewOf } from './overview.js';

const ENDING_TITLES = { won: 'Victory', lost: 'Defeat', fled: 'Flight' } as const;

export function panelsOf(game: ClassesGame, { actor }: Focus): Panel[] {
  const { world, level, status } = game;
  const left = actionsLeft(world);
  const pips = '●'.repeat(left) + '○'.repeat(world.count(party) - left);
  const heroes = world.all(party).map((hero) => heroRow(game, hero, hero === actor));
  const foes = enemiesInOrder(world).map((enemy) => enemyRow(game, enemy));
  const completed = world.get(world.root, Progress.completedRooms);
  return [
    { title: status === 'playing' ? `Party: ${pips} ${plural(left, 'action')} left` : 'Party', rows: heroes },
    ...(foes.length > 0 ? [{ title: 'Enemies', rows: foes }] : []),
    {
      title: `Rooms: ${completed}/${level.dungeon.rooms.size} completed`,
      rows: [],
      overview: overviewOf(game),
    },
  ];
}

function fighterRow(game: ClassesGame, fighter: Entity, remarks: readonly string[]): Row {
  const { world } = game;
  const statuses = statusesOf(world, fighter).map(
    (status) => `${stackedName(status)} for ${plural(status.turnsLeft, 'turn')}`,
  );
  const resisted = resistancesOf(game, fighter);
  const resistance = resisted.length > 0 ? [`resists ${listOf(resisted, 'and')}`] : [];
  return {
    text: screenName(world, fighter),
    look: badgedLook(world, fighter),
    bar: world.values(fighter, Health),
    value: `AV ${armorValueOf(world, fighter)}`,
    note: [...remarks, ...resistance, ...statuses].join('; ') || undefined,
  };
}

function heroRow(game: ClassesGame, hero: Entity, isSelected: boolean): Row {
  const { world } = game;
  const { name } = who(world, hero);
  if (!isInPlay(world, hero))
    return { text: name, look: badgedLook(world, hero), value: 'fallen', tone: 'dim' };
  const weapon = inSlot(world, hero, Equipment.weapon);
  return {
    ...fighterRow(game, hero, [weapon === NO_ENTITY ? 'unarmed' : nameOf(world, weapon)]),
    isSelected,
    action: choose(world, hero),
  };
}

function enemyRow(game: ClassesGame, enemy: Entity): Row {
  const row = fighterRow(game, enemy, []);
  return { ...row, action: pointAction(row.text, game.world.positionOf(enemy)) };
}

export function endingOf({ world }: ClassesGame, { status }: EndingScreen): EndingScreen {
  const fates = world.all(party).map((hero): Row => {
    const row = { text: who(world, hero).name, look: badgedLook(world, hero) };
    return isInPlay(world, hero) ? { ...row, value: 'survived' } : { ...row, value: 'fell', tone: 'dim' };
  });
  const figures = [
    { text: 'Rooms completed', value: String(world.get(world.root, Progress.completedRooms)) },
    { text: 'Actions taken', value: String(world.get(world.root, Progress.actions)) },
  ];
  return { status, title: ENDING_TITLES[status], rows: [...fates, ...figures] };
}
