import type { GameDefinition } from '../../game/definition.js';
import type { EventOf, Game, Sink } from '../../game/game.js';
import type { Dialog, Playthrough, Recording, Write } from '../../game/line-play.js';
import { restingFocus, sceneOf, sceneSink } from '../../game/scene/render.js';
import { SessionCommands } from '../../session/commands.js';
import { printable } from '../../text/printable.js';
import { alignColumns } from '../../text/table.js';
import type { ShellHost } from '../host.js';
import { logAsText, sceneAsText } from './scene-text.js';

const OWN_COMMANDS = [
  { name: 'help', usage: 'help', doc: 'list the commands' },
  { name: 'quit', usage: 'quit', doc: 'leave the game' },
];

/** Prints a game as it goes: the log as it happens, and the Scene when asked. */
class Printer<G extends Game> {
  readonly sink: Sink<EventOf<G>>;

  constructor(
    private readonly definition: GameDefinition<G>,
    private readonly session: Playthrough<G>,
    private readonly write: Write,
  ) {
    const focus = () => restingFocus(definition, session.game);
    this.sink = sceneSink(definition, session, focus, ({ log }) => write(logAsText(log)));
  }

  printOpening(): void {
    const { game } = this.session;
    this.sink.render(game.openingEvents as readonly EventOf<G>[], game.world);
  }

  printScene(): void {
    this.write(sceneAsText(sceneOf(this.definition, this.session)));
  }
}

/** The line prompt of any game: a command a line, and the Scene after each. In real time a line is a tick. */
export function* lineDialog<G extends Game>(
  definition: GameDefinition<G>,
  host: Pick<ShellHost<G>, 'proposal' | 'resumed' | 'saves' | 'begin'>,
  write: Write,
): Dialog {
  const session = host.resumed ?? host.begin(host.proposal.options);
  const commands = new SessionCommands(definition, session, host.saves);
  const own = OWN_COMMANDS.filter(({ name }) => !commands.has(name));
  const printer = new Printer(definition, session, write);
  const say = (text: string) => write(`${printable(text)}\n`);

  printer.printOpening();
  printer.printScene();
  say(`Type help for the commands.${definition.realTime ? ' An empty line lets one tick pass.' : ''}`);
  for (;;) {
    write('> ');
    const line = (yield).trim() || definition.realTime?.idle;
    const word = own.find(({ name }) => name === line?.toLowerCase())?.name;
    if (word === 'quit') return;
    if (word === 'help')
      write(alignColumns([...commands.help, ...own].map(({ usage, doc }) => [usage, doc])));
    if (word || line === undefined) continue;

    const reply = commands.answer(line);
    if (reply) say(reply.message);
    const command = reply ? (reply.isOrder ? reply.command : undefined) : line;
    const result = command === undefined ? undefined : session.step(command, printer.sink);
    if (result?.error) say(result.error.message);
    if (result?.acted || reply?.outcome === 'replaced') printer.printScene();
  }
}

/** Prints a recording as the line prompt would have. Of a real-time game it prints only the last Scene. */
export function printReplay<G extends Game>(
  definition: GameDefinition<G>,
  recording: Recording<G>,
  write: Write,
): void {
  const printer = new Printer(definition, recording.session, write);
  printer.printOpening();
  for (let step = recording.peek(); step; step = recording.peek()) {
    if (!definition.realTime) {
      printer.printScene();
      write(`> ${step.kind === 'step' ? printable(step.command) : step.kind}\n`);
    }
    recording.advance(printer.sink);
  }
  printer.printScene();
}
