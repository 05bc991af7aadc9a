// A component: whoever strikes something with Thorns is hurt in return. It hangs on a moment that
// Dungeons & Classes and Dungeonmania both have, and so works in either.
export default function ({ field, addComponent, addSystem, addMessage }) {
  const Thorns = addComponent('Thorns', {
    doc: 'Hurts whoever hits it with an attack.',
    fields: { damage: field.int({ default: 1, min: 0, doc: 'Health lost by the attacker.' }) },
  });

  addMessage('pricked', '{attacker} is pricked by thorns.');

  addSystem({
    name: 'Thorns',
    on: 'hurt',
    run(world, step, { entity, by, isAttack }) {
      if (!isAttack || !world.has(entity, Thorns)) return;
      step.say('pricked', { attacker: step.who(by).name });
      step.hurt(by, world.get(entity, Thorns.damage), { attacker: entity, ignoresArmor: true });
    },
  });
}
