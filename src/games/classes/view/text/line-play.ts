import type { LinePlay, Playthrough } from '../../../../game/line-play.js';
import type { Level } from '../../level/level.js';
import type { ClassesGame } from '../../rules/game.js';
import type { PartyMember } from '../../rules/party.js';
import { playByLines } from './line-dialog.js';
import { PROMPT } from './setup-dialog.js';
import { partySheet } from './sheets.js';
import { Transcript } from './transcript.js';

export const linePlay: LinePlay<ClassesGame, Level> = {
  /** The prompt of `a2`, with the session's commands. */
  dialog(host, write) {
    const { rules, level, options, given } = host.proposal;
    return playByLines<Playthrough<ClassesGame>>({
      rules,
      level,
      write,
      party: given.includes('party') ? (options.party as readonly PartyMember[]) : undefined,
      resumed: host.resumed,
      begin: (party) => host.begin({ party }),
      writeFile: (path, text) => host.writeFile(path, text),
      intercept(line, session, transcript) {
        const reply = host.answer(line);
        if (!reply) return false;
        write(`${reply.outcome === 'failed' ? '!!' : '**'} ${reply.message}\n`);
        if (reply.isOrder && reply.command) session.step(reply.command, transcript);
        if (reply.outcome === 'replaced') transcript.showScene();
        return true;
      },
    });
  },

  /** As the line prompt would have shown it, each command after its prompt. */
  printReplay(recording, write) {
    const transcript = new Transcript(write, recording.session);
    write(partySheet(recording.session.game.world));
    transcript.showOpening();
    for (let step = recording.peek(); step; step = recording.peek()) {
      write(`\n${PROMPT}${step.kind === 'step' ? step.command : step.kind}\n`);
      recording.advance(transcript);
      if (step.kind !== 'step') transcript.showScene();
    }
  },
};
