import { hashParts } from '../engine/ecs/hash.js';
import { excerptOf } from '../game/levels/sequence.js';
import { checkpointOf } from './checkpoint.js';
import type { Change, Session } from './session.js';
import { envelope } from './stored/envelope.js';
import { storeGame } from './stored/game.js';

/** Hashes by component. A step lists only changed components, with `null` for a component no longer in use. */
export type HashChanges = Record<string, string | null>;

function changesBetween(before: Record<string, string>, after: Record<string, string>): HashChanges {
  const changes: HashChanges = {};
  for (const part of Object.keys({ ...before, ...after })) {
    if (before[part] !== after[part]) changes[part] = after[part] ?? null;
  }
  return changes;
}

/** The line for a step that threw. It has no hashes. */
export function failureLine(command: string): string {
  return `${JSON.stringify({ command })}\n`;
}

/**
 * Writes a session as JSON Lines while it is played, so that a crash loses nothing: a header, then a
 * line for each step, restart or undo. A load or a next level writes a new header. `isFresh` says that no step has been taken,
 * so that the seed is enough and the header needs no state.
 */
export function record(session: Session, isFresh: boolean, append: (line: string) => void): void {
  let known: Record<string, string> = {};
  let undoable = 0;
  const write = (entry: object) => append(`${JSON.stringify(entry)}\n`);
  const writeWithHashes = (entry: object) => {
    const now = hashParts(session.game.world);
    write({ ...entry, hashes: changesBetween(known, now) });
    known = now;
  };
  const writeHeader = (withState: boolean, setup = session.setup) => {
    known = {};
    undoable = 0;
    const state = withState ? checkpointOf(session.game, session.attempt) : undefined;
    writeWithHashes({ ...envelope('recording'), ...storeGame(session.definition, setup, state) });
  };

  writeHeader(!isFresh);
  session.listen((change: Change) => {
    // A whole collection in the header of each level would make a long recording many times larger.
    if (change.kind === 'load' && change.next)
      writeHeader(false, excerptOf(session.definition, session.setup));
    else if (change.kind === 'load') writeHeader(true);
    // A resumed game can be undone past the header, where a replay could not follow.
    if (change.kind === 'undo' && undoable-- === 0) writeHeader(true);
    else if (change.kind === 'undo') writeWithHashes({ undo: true });
    if (change.kind === 'step' || change.kind === 'restart') undoable++;
    if (change.kind === 'restart') writeWithHashes({ restart: true });
    if (change.kind === 'step') writeWithHashes({ command: change.command });
    if (change.kind === 'failure') append(failureLine(change.command));
  });
}
