// A component: whoever strikes something with Thorns is hurt in return.
export default function ({ field, addComponent, addSystem, addMessage }) {
  const Thorns = addComponent('Thorns', {
    doc: 'Hurts whoever hits it with a weapon.',
    fields: { damage: field.int({ default: 1, min: 0, doc: 'Health lost by the attacker.' }) },
  });

  addMessage('pricked', '{attacker} is pricked by thorns.');

  addSystem({
    name: 'Thorns',
    phase: 'hit',
    after: 'Damage',
    run(world, turn) {
      const { target, attacker, weapon } = turn.hit;
      if (!weapon || !world.has(target, Thorns)) return;
      turn.say('pricked', { attacker: turn.who(attacker).name });
      turn.hurt(attacker, world.get(target, Thorns.damage), { attacker: target, ignoresArmor: true });
    },
  });
}
