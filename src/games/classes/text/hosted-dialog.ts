import type { Host } from '../../../session/host.js';
import type { Session } from '../../../session/session.js';
import { runSessionCommand } from '../../../session/session-commands.js';
import { storedKindOf } from '../../../session/stored-file.js';
import type { Dialog, Write } from '../../../ui/dialog.js';
import { assist } from '../assistance.js';
import type { ClassesGame } from '../game.js';
import type { Level } from '../level/level.js';
import type { PartyMember } from '../party.js';
import { playByLines } from './line-dialog.js';

/** The line prompt of `undercroft play`: that of `a2`, with `save`, `load`, `undo`, `item`, `hint` and `auto`. */
export function hostedDialog(host: Host<ClassesGame, Level>, write: Write): Dialog {
  const say = (isGood: boolean, text: string) => write(`${isGood ? '**' : '!!'} ${text}\n`);
  return playByLines<Session<ClassesGame>>({
    rules: host.rules,
    level: host.level,
    write,
    party: host.options.party as readonly PartyMember[] | undefined,
    resumed: host.resumed,
    begin: (party) => host.begin({ party }),
    writeFile: (path, text) => host.writeFile(path, text, (existing) => !storedKindOf(existing)),
    intercept(line, session, transcript) {
      const answer = assist(session, line);
      if (answer) say(answer.kind !== 'failed', answer.text);
      if (answer?.kind === 'auto') session.step(answer.command, transcript);
      const reply = runSessionCommand(session, host.saves, line);
      if (reply) say(reply.outcome !== 'failed', reply.message);
      if (reply?.outcome === 'replaced') transcript.showScene();
      return (answer ?? reply) !== undefined;
    },
  });
}
