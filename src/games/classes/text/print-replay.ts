import type { Replay } from '../../../session/replay.js';
import type { Write } from '../../../ui/dialog.js';
import type { ClassesGame } from '../game.js';
import { PROMPT } from './setup-dialog.js';
import { partySheet } from './sheets.js';
import { Transcript } from './transcript.js';

/** A recorded game as the line prompt would have shown it, each command after its prompt. */
export function printReplay(replay: Replay<ClassesGame>, write: Write): void {
  const transcript = new Transcript(write, replay.session);
  write(partySheet(replay.session.game.world));
  transcript.showOpening();
  for (let step = replay.peek(); step; step = replay.peek()) {
    write(`\n${PROMPT}${step.kind === 'step' ? step.command : step.kind}\n`);
    replay.advance(transcript);
    if (step.kind !== 'step') transcript.showScene();
  }
}
