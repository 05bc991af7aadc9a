import { stepWithAssistance } from '../../games/classes/assistance.js';
import { party, who } from '../../games/classes/characters.js';
import { classes } from '../../games/classes/definition.js';
import type { ClassesGame } from '../../games/classes/game.js';
import { levelFiles } from '../../games/classes/level/built-in.js';
import type { Level } from '../../games/classes/level/level.js';
import { readDungeon } from '../../games/classes/level/read-dungeon.js';
import { readStory } from '../../games/classes/level/story.js';
import { partyFrom } from '../../games/classes/party.js';
import { drawRooms, startingEntities } from '../../games/classes/preview.js';
import { currentRoomId } from '../../games/classes/rooms.js';
import { ClassesScreen } from '../../games/classes/screen/classes-screen.js';
import { hostedDialog } from '../../games/classes/text/hosted-dialog.js';
import { printReplay } from '../../games/classes/text/print-replay.js';
import { readSource } from '../../node/files.js';
import { listOf, plural } from '../../text/words.js';
import type { FrontEnd } from './front-end.js';

const DUNGEON_START = /^\s*DUNGEON\s*$/m;
const STORY_START = /^\s*(STORY\s*$|[NE]_\w+:)/m;

export const classesFrontEnd: FrontEnd<ClassesGame, Level> = {
  definition: classes,
  pathNames: ['DUNGEON', 'STORY'],
  flags: ['party'],

  readFiles(paths) {
    const [dungeon, story] = paths.map((path) => readSource(path));
    return levelFiles(dungeon, story);
  },

  optionsFrom(flags, rules, level, canAsk) {
    if (flags.party === undefined && canAsk) return {};
    return { party: partyFrom(flags.party, rules, level.dungeon) };
  },

  dialog: hostedDialog,
  stepInJson: stepWithAssistance,
  screen: (host) => new ClassesScreen(host),
  summaryOf({ world }) {
    const names = world.all(party).map((hero) => who(world, hero).name);
    return `Room ${currentRoomId(world)}, with ${listOf(names, 'and')}`;
  },
  showReplay: (replay, output) => printReplay(replay, output.write),

  recognises: ({ path, text }) =>
    /^\s*(DUNGEON|STORY)\s*(\n|$)/.test(text.slice(0, 200)) || /\.txt$/i.test(path),

  inspect(file, rules, problems) {
    const start = file.text.slice(0, 200);
    if (STORY_START.test(start) && !DUNGEON_START.test(start)) {
      return (
        readStory(file, rules, problems) && { summary: 'a story', entities: () => [], drawing: () => '' }
      );
    }
    const dungeon = readDungeon(file, rules, problems);
    if (!dungeon) return undefined;
    return {
      summary: `a dungeon of ${plural(dungeon.rooms.size, 'room')}`,
      entities: () => startingEntities(dungeon, rules),
      drawing: () => drawRooms(dungeon, rules),
    };
  },
};
