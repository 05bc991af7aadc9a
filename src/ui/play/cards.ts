import type { GameEvent } from '../../game/game.js';
import { commandAction } from '../../game/scene/parts.js';
import type { Panel, Row } from '../../game/scene/scene.js';
import type { CardEvent } from '../../systems/card.js';

/** Closing the pop-up is all that an empty command does. */
const CLOSE: Row = { text: 'Continue', action: commandAction('Continue', '') };

/** The cards among some events as one pop-up, if there are any. */
export function cardPanel(events: readonly GameEvent[], gameTitle: string): Panel | undefined {
  const cards = events.filter((event): event is CardEvent => event.type === 'cardShown');
  const [first] = cards;
  if (!first) return undefined;
  const texts = cards.flatMap((card): Row[] => [
    ...(card !== first && card.title ? [{ text: card.title, tone: 'heading' } as const] : []),
    ...card.text.split('\n').map((text): Row => ({ text, tone: 'story' })),
  ]);
  const choices = cards
    .flatMap(({ choices = [] }) => choices)
    .map(({ label, command, note }): Row => ({ text: label, note, action: commandAction(label, command) }));
  return { title: first.title || gameTitle, rows: [...texts, ...(choices.length > 0 ? choices : [CLOSE])] };
}
