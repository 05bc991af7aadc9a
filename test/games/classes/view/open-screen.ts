import { orThrow } from '../../../../src/content/problems.js';
import { classes } from '../../../../src/games/classes/definition.js';
import { levelFiles } from '../../../../src/games/classes/level/built-in.js';
import { rulesFor } from '../../../../src/session/library.js';
import { Session } from '../../../../src/session/session.js';
import { hostOf, openShell } from '../../../ui/support.js';

/** Full-screen Dungeons & Classes on the emulator, with its files kept in memory. */
export async function openScreen({ dungeon, story, party, mods, plugins, seed = 1, ...terminal } = {}) {
  const rules = rulesFor(classes, { mods, plugins });
  const files = levelFiles(
    dungeon && { path: 'dungeon', text: dungeon },
    story && { path: 'story', text: story },
  );
  const level = orThrow((problems) => classes.level.read(files, rules, problems));
  const options = { party: classes.flags.party.parse(party && [...party].join(), rules, level) };
  const setup = { rules, files, level, seed, options };
  const host = hostOf(classes);
  host.proposal = { ...setup, given: party ? ['party'] : [], levelWasChosen: true };
  host.begin = (chosen) => {
    host.session = Session.start(classes, { ...setup, options: chosen }, host.saves);
    return host.session;
  };
  const screen = await openShell(classes, { host, ...terminal });
  const state = () => host.session.game.state();
  const entity = (label) => state().entities.find((each) => each.label === label);
  return {
    ...screen,
    game: state,
    entity,
    bottomLine: () => screen.lines().at(-2),

    /** Where someone stands, as commands write it. */
    placeOf(label) {
      const { x, y } = entity(label).position;
      return `${y + 1},${x + 1}`;
    },

    /** Presses keys, and after each lets any journey run its course. */
    async play(...keys) {
      for (const key of keys) {
        await screen.press(key);
        await screen.tick();
      }
    },

    /** Makes the next draws come out as given. */
    rig(...draws) {
      const { random } = host.session.game.world;
      const draw = Object.getPrototypeOf(random).draw.bind(random);
      random.draw = (sides) => draws.shift() ?? draw(sides);
    },
  };
}
