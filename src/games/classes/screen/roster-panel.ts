import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import { nameOf } from '../../../systems/names.js';
import type { Frame } from '../../../ui/frame.js';
import { DIM, HEADING, healthBar, KEY_NAME } from '../../../ui/widgets.js';
import { armorValueOf, enemiesInOrder, isInPlay, labelOf, party } from '../characters.js';
import { Equipment, Glyph, Health, Player, Warded } from '../components/index.js';
import { inSlot } from '../gear.js';

export const ROSTER_WIDTH = 38;

const NAME_COLUMN = 4;
const BAR_COLUMN = 15;
const BAR_WIDTH = 8;
const ARMOR_COLUMN = 32;

/** The party and the enemies, with their health. */
export function drawRoster(frame: Frame, world: World, hero: Entity): void {
  const heroes = world.all(party);
  const enemies = enemiesInOrder(world);
  const showsWeapons = 2 * heroes.length + 1 + Math.min(enemies.length, 3) <= frame.height;
  let y = 0;
  for (const member of heroes) {
    if (member === hero) frame.text(0, y, '>', KEY_NAME);
    drawCharacter(frame, y++, world, member, world.get(member, Player.name));
    if (showsWeapons) frame.text(NAME_COLUMN, y++, gearLine(world, member), DIM);
  }
  frame.text(
    0,
    y++,
    enemies.length > 0 ? 'Enemies' : 'The room is clear.',
    enemies.length > 0 ? HEADING : DIM,
  );
  const space = frame.height - y;
  const shown = enemies.length > space ? enemies.slice(0, Math.max(0, space - 1)) : enemies;
  for (const enemy of shown) drawCharacter(frame, y++, world, enemy, nameOf(world, enemy));
  if (shown.length < enemies.length) {
    frame.text(NAME_COLUMN, y, `and ${enemies.length - shown.length} more`, DIM);
  }
}

function gearLine(world: World, hero: Entity): string {
  if (!isInPlay(world, hero)) return '';
  const weapon = inSlot(world, hero, Equipment.weapon);
  const ward = world.has(hero, Warded) ? `resists ${world.get(hero, Warded.type)}, ` : '';
  return ward + (weapon === NO_ENTITY ? 'unarmed' : nameOf(world, weapon));
}

function drawCharacter(frame: Frame, y: number, world: World, character: Entity, name: string): void {
  const isAlive = isInPlay(world, character);
  const end = frame.text(
    1,
    y,
    labelOf(world, character),
    isAlive ? { color: world.get(character, Glyph.color), bold: true } : DIM,
  );
  frame.part({ width: BAR_COLUMN - 1 }).text(Math.max(NAME_COLUMN, end + 1), y, name, isAlive ? {} : DIM);
  if (!isAlive) {
    frame.text(BAR_COLUMN, y, 'fallen', DIM);
    return;
  }
  const current = world.get(character, Health.current);
  const max = world.get(character, Health.max);
  const barEnd = healthBar(frame, { x: BAR_COLUMN, y }, BAR_WIDTH, current, max);
  const figuresEnd = frame.text(barEnd, y, ` ${current}/${max}`.padStart(6));
  if (figuresEnd < ARMOR_COLUMN - 2) {
    frame.text(ARMOR_COLUMN - 2, y, `AV ${armorValueOf(world, character)}`, DIM);
  }
}
