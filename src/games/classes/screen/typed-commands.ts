import type { Session } from '../../../session/session.js';
import { runSessionCommand } from '../../../session/session-commands.js';
import type { Storage } from '../../../session/storage.js';
import type { Style } from '../../../ui/frame.js';
import { DIM } from '../../../ui/widgets.js';
import { consultBot } from '../bot/consult.js';
import type { ClassesEvent } from '../events.js';
import type { ClassesGame } from '../game.js';
import { runItemCommand } from '../item-facts.js';
import { usageOf } from '../text/help.js';
import { inventorySheet, playerSheet, positionsSheet } from '../text/sheets.js';
import type { Chronicle } from './chronicle.js';

/** What the screen has to do after a command. */
export type Outcome = { readonly complaint: string } | 'changed' | 'unchanged' | 'toggle-map';

const HINT: Style = { color: 'yellow', bold: true };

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
  const item = runItemCommand(session.game.rules, line);
  if (item && !item.isKnown) return { complaint: item.text };
  if (item) {
    log.add(item.text);
    return 'unchanged';
  }

  const reply = runSessionCommand(session, saves, line);
  if (reply?.outcome === 'failed') return { complaint: reply.message };
  if (reply) {
    log.add(reply.message, DIM);
    return reply.outcome === 'replaced' ? 'changed' : 'unchanged';
  }

  const counsel = consultBot(session.game, line);
  if (counsel?.kind === 'failed') return { complaint: counsel.text };
  if (counsel) log.add(counsel.text, counsel.kind === 'hint' ? HINT : DIM);
  if (counsel?.kind === 'hint') return 'unchanged';

  const { events, error } = session.step(counsel?.command ?? line, chronicle);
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
