import type { GameDefinition } from '../../game/definition.js';
import type { Game } from '../../game/game.js';
import {
  type Dialog,
  type Prompt,
  promptLoop,
  type ReplayPrinter,
  type Write,
} from '../../game/line-play.js';
import { openingSceneOf, sceneOf, sceneSink } from '../../game/scene/render.js';
import type { Scene } from '../../game/scene/scene.js';
import type { Replay } from '../../session/replay.js';
import type { Session } from '../../session/session.js';
import { printable } from '../../text/printable.js';
import { alignColumns } from '../../text/table.js';
import type { ShellHost } from '../host.js';
import { logAsText, sceneAsText } from './scene-text.js';

const OWN_COMMANDS = [
  { name: 'help', usage: 'help', doc: 'list the commands' },
  { name: 'quit', usage: 'quit', doc: 'leave the game' },
];

/** Prints a game's opening log, and gives the means to print its later log and its Scene. */
function openPrinter<G extends Game>(session: Session<G>, write: Write) {
  const { definition } = session;
  const printLog = ({ log }: Scene) => write(logAsText(log));
  printLog(openingSceneOf(definition, session));
  const sink = sceneSink(definition, session, printLog);
  return { sink, printScene: () => write(sceneAsText(sceneOf(definition, session))) };
}

/** The line prompt of any game: a command a line, and the Scene after each. In real time a line is a tick. */
export function* lineDialog<G extends Game>(
  definition: GameDefinition<G>,
  host: ShellHost<G>,
  write: Write,
): Dialog {
  if (definition.linePlay) return yield* definition.linePlay.dialog(host, write);
  const session = host.resumed ?? host.begin(host.proposal.options);
  const own = OWN_COMMANDS.filter(({ name }) => !session.commands.has(name));
  const { sink, printScene } = openPrinter(session, write);
  const say = (text: string) => write(`${printable(text)}\n`);
  const prompt: Prompt<G> = {
    session,
    sink,
    ask: () => write('> '),
    read(typed) {
      const line = typed.trim() || definition.realTime?.idle;
      const word = own.find(({ name }) => name === line?.toLowerCase())?.name;
      prompt.isDone = word === 'quit';
      if (word === 'help') {
        write(alignColumns([...session.commands.help, ...own].map(({ usage, doc }) => [usage, doc])));
      }
      return word ? undefined : line;
    },
    showReply: ({ message }) => say(message),
    show({ error, acted, reply }) {
      if (error) say(error.message);
      if (acted || reply?.outcome === 'replaced') printScene();
    },
  };
  printScene();
  say(`Type help for the commands.${definition.realTime ? ' An empty line lets one tick pass.' : ''}`);
  yield* promptLoop(prompt);
}

/** Prints a recording as the game's line prompt would have. */
export function printReplay<G extends Game>(replay: Replay<G>, write: Write): void {
  const { session } = replay;
  replay.finish(session.definition.linePlay?.openReplay(session, write) ?? openReplay(session, write));
}

/** Prints the Scene before each command. A real-time game gets only its last Scene. */
function openReplay<G extends Game>(session: Session<G>, write: Write): ReplayPrinter<G> {
  const { sink, printScene } = openPrinter(session, write);
  const before = (line: string) => {
    printScene();
    write(`> ${printable(line)}\n`);
  };
  return { sink, finish: printScene, ...(!session.definition.realTime && { before }) };
}
