// Type-checked against the installed package by scripts/try-package.sh.
import {
  collision,
  defineComponent,
  definePrefab,
  defineQuery,
  type Entity,
  field,
  Health,
  movement,
  type Plugin,
  runPhase,
  World,
  withValues,
} from 'undercroft';
import { type ClassesEvent, Enemy, newGame, type Turn } from 'undercroft/classes';

export const Mood = defineComponent('Mood', {
  fields: { kind: field.choice(['calm', 'angry']), level: field.int() },
});
const world = new World({ bounds: { width: 3, height: 3 } });
const entity: Entity = world.spawnAt(definePrefab('imp', [withValues(Health, { max: 3 }), Mood]), 1, 1);

export const kind: 'calm' | 'angry' = world.get(entity, Mood.kind);
// @ts-expect-error A field has the type of its schema.
world.set(entity, Mood.level, 'high');
// @ts-expect-error The engine's internals are not part of the API.
world.rows;

runPhase(world, [movement, collision]);

export const enemyCount: number = newGame().world.count(defineQuery(Enemy));

const sting: Plugin<Turn> = (api) => {
  const { Health } = api.components;
  api.addSystem({
    name: 'Sting',
    phase: 'player',
    after: 'Intent',
    run: (world, turn) => turn.hurt(turn.actor, world.get(turn.actor, Health.max) / 10),
  });
};

const events: readonly ClassesEvent[] = newGame({ plugins: [sting] }).step('use B HAXE').events;
export const losses: number[] = events.flatMap((event) => (event.type === 'damaged' ? [event.lost] : []));
