import type { Host } from '../../../session/host.js';
import type { Session } from '../../../session/session.js';
import { runSessionCommand } from '../../../session/session-commands.js';
import type { Dialog, Write } from '../../../ui/dialog.js';
import { consultBot } from '../bot/consult.js';
import type { ClassesGame } from '../game.js';
import { runItemCommand } from '../item-facts.js';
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
    writeFile: (path, text) => host.writeFile(path, text),
    intercept(line, session, transcript) {
      const counsel = consultBot(session.game, line);
      if (counsel) say(counsel.kind !== 'failed', counsel.text);
      if (counsel?.kind === 'auto') session.step(counsel.command, transcript);
      const item = runItemCommand(session.game.rules, line);
      if (item) say(item.isKnown, item.text);
      const reply = runSessionCommand(session, host.saves, line);
      if (reply) say(reply.outcome !== 'failed', reply.message);
      if (reply?.outcome === 'replaced') transcript.showScene();
      return (counsel ?? item ?? reply) !== undefined;
    },
  });
}
