// A command: `rest B` spends an action to regain a little health, once the room is safe.
export default function ({ components, defineQuery, parameter, addCommand, addMessage }) {
  const { Enemy, Position } = components;
  const enemies = defineQuery(Enemy, Position);

  addMessage('rests', '{hero} sits down for a moment.');

  addCommand('rest', {
    doc: 'Lets the player regain 1d4 health in a room without enemies.',
    parameters: { hero: parameter.hero },
    refuse: (world) => (world.count(enemies) > 0 ? 'Nobody can rest with enemies near.' : undefined),
    run(_world, turn, { hero }) {
      turn.say('rests', { hero: turn.who(hero).name });
      turn.heal(hero, turn.roll('1d4'));
    },
  });
}
