import type { Session } from '../../../session/session.js';

/**
 * Gives a list that always holds the game's commands that lead to a session's present state, from its start or its
 * last load. A restart takes the commands of its level off the list, and undoing the restart puts them back.
 */
export function followCommands(session: Session): readonly string[] {
  const commands: string[] = [];
  /** For each step that undo can take back: the commands that the step took off the list, if it was a restart. */
  let dropped: (readonly string[] | undefined)[] = [];
  let movesInLevel = session.attempt?.moves;
  session.listen((change) => {
    if (change.kind === 'step') {
      commands.push(change.command);
      dropped.push(undefined);
    } else if (change.kind === 'restart') {
      dropped.push(commands.splice(Math.max(0, commands.length - (movesInLevel ?? Infinity))));
    } else if (change.kind === 'undo') {
      const restored = dropped.pop();
      if (restored) for (const command of restored) commands.push(command);
      else commands.pop();
    } else if (change.kind === 'load') {
      commands.length = 0;
      dropped = [];
    }
    movesInLevel = session.attempt?.moves;
  });
  return commands;
}
