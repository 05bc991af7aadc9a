import type { Session } from '../../../session/session.js';
import { runSessionCommand } from '../../../session/session-commands.js';
import type { Storage } from '../../../session/storage.js';
import { DIM, HEADING } from '../../../ui/widgets.js';
import { assist } from '../assistance.js';
import type { ClassesEvent } from '../events.js';
import type { ClassesGame } from '../game.js';
import { usageOf } from '../text/help.js';
import { inventorySheet, playerSheet, positionsSheet } from '../text/sheets.js';
import type { Chronicle } from './chronicle.js';

/** What the screen has to do after a command. */
export type Outcome = { readonly complaint: string } | 'changed' | 'unchanged' | 'toggle-map';

const ANSWER_STYLES = { item: {}, hint: HEADING, auto: DIM };

const HELP = [
  'move, loot or attack HERO ROW,COLUMN; use HERO CODE. These are actions.',
  'player HERO, inventory HERO, item CODE, positions, story, map.',
  'hint shows what the bot would do; auto does it.',
  'save [NAME], load [NAME], undo, quit.',
];

/** Carries out a command, typed or made by a key, and writes what it has to say into the log. */
export function runCommand(
  line: string,
  session: Session<ClassesGame>,
  saves: Storage,
  chronicle: Chronicle,
): Outcome {
  const { log } = chronicle;
  log.startTurn();
  const reply = runSessionCommand(session, saves, line);
  if (reply?.outcome === 'failed') return { complaint: reply.message };
  if (reply) {
    log.add(reply.message, DIM);
    return reply.outcome === 'replaced' ? 'changed' : 'unchanged';
  }

  const answer = assist(session, line);
  if (answer?.kind === 'failed') return { complaint: answer.text };
  if (answer) log.add(answer.text, ANSWER_STYLES[answer.kind]);
  if (answer && answer.kind !== 'auto') return 'unchanged';

  const { events, error } = session.step(answer?.command ?? line, chronicle);
  if (error) return { complaint: error.message };
  return events[0]?.type === 'display' ? display(events[0], session.game, chronicle) : 'changed';
}

function display(
  { what, hero }: ClassesEvent & { type: 'display' },
  game: ClassesGame,
  chronicle: Chronicle,
): Outcome {
  if (what === 'quit') return 'unchanged';
  if (what === 'map') return 'toggle-map';
  if (what === 'story') chronicle.showsStory = !chronicle.showsStory;
  const added = [...game.rules.commands.values()].map(
    (command) => `${usageOf(command)}: ${command.doc ?? ''}`,
  );
  const texts = {
    story: () => `Room stories are ${chronicle.showsStory ? 'on' : 'off'}.`,
    help: () => [...HELP, ...added].join('\n'),
    positions: () => positionsSheet(game.world),
    player: () => playerSheet(game.world, Number(hero?.id)),
    inventory: () => inventorySheet(game.world, Number(hero?.id)),
  };
  chronicle.log.add(texts[what]().trimEnd());
  return 'unchanged';
}
