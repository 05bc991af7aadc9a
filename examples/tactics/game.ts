import { CurrentLevel, characterMap, defineGame, WALL } from 'undercroft';
import { bot } from './bot.js';
import { bugsAttack, bugsEmerge, bugsPlan } from './bugs.js';
import { end, fire, fit, move } from './commands.js';
import {
  Aim,
  Bug,
  Burrow,
  Dome,
  Mission,
  Mobile,
  Pit,
  Rover,
  Settings,
  Upgrade,
  Weapon,
} from './components.js';
import { beginGame, domeFalls, nextRound } from './missions.js';
import { view } from './view.js';

export default defineGame({
  name: 'dustwatch',
  title: 'Dust Watch',
  // CurrentLevel lets the game go from mission to mission with `step.enterLevel`.
  components: [Rover, Bug, Aim, Mobile, Weapon, Dome, Pit, Burrow, Upgrade, Mission, CurrentLevel],
  sections: [Settings],
  effects: {},
  content: ['./squad.yaml', './bugs.yaml', './colony.yaml', './looks.yaml'],
  level: characterMap({
    // Every other type is in the legend by its Marker.
    legend: { '#': WALL, '.': [] },
    files: ['./missions.txt'],
    check: (count) => (count('dome') === 0 ? 'a mission needs a dome (D)' : undefined),
  }),
  player: Rover,
  start: beginGame,
  commands: { move, fire, end, fit },
  keys: { f: 'fire' },
  phases: { round: [bugsAttack, nextRound, bugsEmerge, bugsPlan] },
  on: [domeFalls],
  view,
  bot,
  simulation: { placeOf: ({ world }) => world.get(world.root, CurrentLevel.number) },
});
