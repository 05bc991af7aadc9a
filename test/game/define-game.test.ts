import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/game/scene/render.js';
import {
  arrows,
  characterMap,
  collision,
  command,
  defineComponent,
  defineGame,
  definePrefab,
  defineSection,
  dropItem,
  field,
  hazards,
  intend,
  movement,
  parameter,
  resumeGame,
  startGame,
  takeItems,
  WALL,
} from '../../src/index.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave } from '../../src/session/save.js';
import { Session } from '../../src/session/session.js';

const Walker = defineComponent('Walker');
const Settings = defineSection('settings', field.record({ rest: field.formula({ dice: true }) }));

const CONTENT = `
settings: { rest: 2 }
messages: { rests: '{name} rests.' }
entities:
  walker:
    components:
      { Name: { text: Ann }, Glyph: { char: '@' }, Walker: {}, Solid: {}, Motion: { whenBlocked: stay },
        Health: { max: 9, current: 5 }, Inventory: {} }
  fire: { components: { Name: { text: Fire }, Glyph: { char: '^' }, Hazard: { damage: 3, reach: 0 } } }
  coin: { components: { Name: { text: Coin }, Glyph: { char: o }, Item: {} } }
`;

const spec = {
  name: 'walk',
  components: [Walker],
  sections: [Settings],
  content: [{ path: 'walk.yaml', text: CONTENT }],
  level: characterMap({
    legend: { '#': WALL, '@': 'walker', '^': 'fire', o: 'coin' },
    files: [{ path: 'walk.map', text: '######\n#@^ o#\n#    #\n######' }],
  }),
  player: Walker,
  commands: {
    move: command({
      parameters: { way: parameter.direction },
      run: (world, step, { way }) => intend(world, step.actor, way),
    }),
    rest: command({
      run(_world, step) {
        step.say('rests', { name: step.who(step.actor).name });
        step.heal(step.actor, step.roll(Settings.in(step).rest));
      },
    }),
    take: command({ free: true, run: (world, step) => void takeItems(world, step.actor) }),
    drop: command({
      parameters: { item: parameter.item },
      run: (world, step, { item }) => void dropItem(world, step.actor, item),
    }),
  },
  keys: arrows('move'),
  phases: { turn: [movement, collision, hazards] },
};
const walk = defineGame(spec);

const walkerOf = (game) => game.state().entities.find(({ type }) => type === 'walker');
const sessionOf = (game, options = {}) =>
  new Session(walk, readSave(game.save(), 'save', walk, rulesFor(walk, options)));

describe('a game of its own', () => {
  it('runs its phases after a command, and is lost with its player', () => {
    const game = startGame(walk);
    game.step('move right');
    expect(walkerOf(game)).toMatchObject({ position: { x: 2, y: 1 }, health: { current: 2 } });
    game.step('take');
    expect(walkerOf(game).health.current).toBe(2);
    game.step('move up');
    expect([game.status, game.step('rest').error.kind]).toEqual(['lost', 'GameOver']);
    expect([game.undo(), game.status]).toEqual([true, 'playing']);
  });

  it('lets a mod retune its sections and reword its messages, and saves both', () => {
    const mods = ['settings: { rest: 3 }\nmessages: { rests: "{name} naps." }'];
    const game = resumeGame(walk, startGame(walk, { mods }).save());
    expect(game.step('rest').events).toMatchObject([{ text: 'Ann naps.' }, { type: 'healed', amount: 3 }]);
  });

  it('takes and drops items', () => {
    const game = startGame(walk, { level: ['#@o#'] });
    for (const line of ['move right', 'take', 'move left']) game.step(line);
    expect(walkerOf(game).inventory).toEqual([{ type: 'coin', count: 1 }]);
    expect(game.actions()).toContain('drop coin');
    game.step('drop COIN');
    expect(game.state().entities.find(({ type }) => type === 'coin').position).toEqual({ x: 1, y: 0 });
    expect(walkerOf(game).inventory).toEqual([]);
  });

  it.each([
    ['mvoe up', 'unknown command "mvoe"; did you mean "move"?'],
    ['move', 'the form is: move DIRECTION'],
    ['move lfet', 'unknown direction "lfet"; did you mean "left"?'],
    ['drop coin', 'there is no "coin" in the inventory'],
  ])('refuses "%s", and changes nothing', (line, message) => {
    const game = startGame(walk);
    const before = game.hash();
    expect([game.step(line).error.message, game.hash()]).toEqual([message, before]);
  });

  it("has a plugin's command in its actions, help and completion", () => {
    const leap = (api) => api.addCommand({ name: 'leap', doc: 'jump', parameters: ['direction'], run() {} });
    const game = startGame(walk, { plugins: [leap] });
    const { commands } = sessionOf(game, { plugins: [leap] });
    expect(game.actions()).toContain('leap left');
    expect(commands.help).toContainEqual({ name: 'leap', usage: 'leap DIRECTION', doc: 'jump' });
    expect(commands.completions(['leap'])).toEqual(['up', 'down', 'left', 'right']);
  });

  it('gets a usable Scene with no view: panels, a log, cards, and a walk round the fire', () => {
    const session = sessionOf(startGame(walk));
    const pointing = (x, y) =>
      sceneOf(walk, session, { actor: session.game.player, cursor: { x, y }, mode: '' });
    expect(pointing(4, 1).aim.intent.legs.map(({ to }) => to)).not.toContainEqual({ x: 2, y: 1 });
    expect(pointing(4, 1).aim.preview).toBe('5 steps');
    expect(pointing(0, 0).aim.intent).toBeUndefined();
    expect(pointing(2, 1).examined).toMatchObject([
      { title: 'Fire', rows: [{ text: 'Does 3 damage on its own cell' }] },
    ]);

    const scene = sceneOf(walk, session, undefined, session.step('move right').events);
    expect(scene.log.map(({ text }) => text)).toEqual(['Fire hurts Ann for 3.']);
    expect(scene.cues).toContainEqual({ kind: 'health', entity: session.game.player, amount: -3 });
    expect(scene.panels[0].rows[0]).toMatchObject({ text: 'Ann', bar: { current: 2, max: 9 } });
    expect(JSON.parse(JSON.stringify(scene))).toEqual(scene);
  });

  it.each([
    [{ phase: {} }, 'defineGame has no option "phase"; did you mean "phases"?'],
    [{ player: undefined }, 'defineGame needs "player"'],
    [{ keys: { r: 'rset' } }, 'there is no command "rset"; did you mean "rest"?'],
    [{ keys: { ArrowUp: 'rest' } }, 'keys: "ArrowUp" is no key'],
    [{ keys: { w: 'move north' } }, 'keys: "w": unknown direction "north"'],
    [{ realTime: { tickMs: 9, idle: 'move' } }, 'realTime.idle: "move" lacks its direction'],
    [{ realTime: { tickMS: 9 } }, 'realTime has no option "tickMS"; did you mean "tickMs"?'],
    [{ realTime: {} }, 'realTime needs "tickMs"'],
    [{ view: { panel: () => [] } }, 'view has no option "panel"; did you mean "panels"?'],
    [{ keys: arrows('mvoe') }, 'keys: "right": there is no command "mvoe"'],
    [{ sections: [defineSection('pace', field.int())] }, 'the section "pace" must be a field.record'],
    [{ name: '../walk' }, "a game's name is"],
    [{ phases: { turn: [() => {}] } }, 'needs a name and a run function'],
  ])('names a slip in its definition: %o', (change, message) => {
    expect(() => defineGame({ ...spec, ...change })).toThrow(message);
  });

  it.each([
    ['added', (world, Unlisted) => world.add(world.root, Unlisted)],
    ['spawned', (world, Unlisted) => world.spawn(definePrefab('thing', [Unlisted]))],
  ])('refuses a component that it does not list when that is %s, even after a load', (_, use) => {
    const Unlisted = defineComponent('Unlisted');
    const slip = defineGame({
      ...spec,
      commands: { ...spec.commands, slip: command({ run: (world) => void use(world, Unlisted) }) },
    });
    const fresh = startGame(slip);
    for (const game of [resumeGame(slip, fresh.save()), fresh]) {
      expect(() => game.step('slip')).toThrow(
        'Unlisted cannot be saved; list it in the components of defineGame',
      );
    }
  });

  it.each([[Walker], [[Walker]], [['Walker']]])(
    'takes components or names for what a type must have: %#',
    (having) => {
      const Boss = defineSection('boss', field.record({ type: field.prefab({ having }) }));
      const withBoss = (type) =>
        defineGame({
          ...spec,
          sections: [Settings, Boss],
          content: [{ path: 'walk.yaml', text: `${CONTENT}boss: { type: ${type} }` }],
        });
      expect(startGame(withBoss('walker')).status).toBe('playing');
      expect(() => startGame(withBoss('coin'))).toThrow('which has no Walker');
    },
  );

  it('says how to read files that are only named', () => {
    expect(() => startGame(defineGame({ ...spec, content: ['./walk.yaml'] }))).toThrow(
      /walk.yaml.*openProject/,
    );
  });
});
