// Only type-checked, against the installed package: an author's own events are typed wherever events appear.
import {
  command,
  defineComponent,
  defineGame,
  movement,
  type StandardEvent,
  Step,
  type System,
  startGame,
} from 'undercroft';

type BellEvent = StandardEvent | { type: 'rang'; times: number };

const Hero = defineComponent('Hero');

const echo: System<Step<BellEvent>> = {
  name: 'Echo',
  // @ts-expect-error The event lacks its field.
  run: (_world, step) => step.emit({ type: 'rang' }),
};

export const bell = defineGame({
  name: 'bell',
  step: Step<BellEvent>,
  components: [Hero],
  player: Hero,
  commands: {
    wait: command({ run() {} }),
    ring: command({ run: (_world, step: Step<BellEvent>) => step.emit({ type: 'rang', times: 1 }) }),
  },
  phases: {
    turn: [movement, echo, { name: 'Bell', run: (_world, step) => step.emit({ type: 'rang', times: 2 }) }],
  },
  state: () => ({ volume: 3 }),
  view: {
    log: (_game, events) =>
      events.flatMap((event) =>
        event.type === 'rang' ? { text: 'Ding '.repeat(event.times), tone: 'plain' } : [],
      ),
  },
});

const game = startGame(bell);
game.state().volume satisfies number;
for (const event of game.step('ring').events) {
  if (event.type === 'rang') event.times satisfies number;
  // @ts-expect-error There is no such event.
  if (event.type === 'rung') break;
}

defineGame({
  name: 'plain',
  player: Hero,
  commands: {},
  phases: { turn: [movement] },
  // @ts-expect-error There is no such phase.
  turn: (_world, step) => step.run('trun'),
});
