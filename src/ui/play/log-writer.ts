import type { Game } from '../../game/game.js';
import type { Reply } from '../../game/line-play.js';
import type { LogLine } from '../../game/scene/scene.js';
import type { Session } from '../../session/session.js';
import { capitalised } from '../../text/words.js';
import type { Display } from './display.js';
import type { Hint } from './hint.js';

const SAME_ROLLS = 'The same action will get the same rolls again.';

/** Writes a display's log, and has the lines of a step marked when that step is undone. */
export class LogWriter<G extends Game> {
  /** The number of steps taken since the writer was made, less the number undone. */
  steps = 0;
  /** The count of steps and the generator's state before the session's last command. */
  private before = { steps: 0, random: '' };

  constructor(
    private readonly session: Session<G>,
    private readonly display: Display,
  ) {
    session.listen(({ kind }) => {
      if (kind === 'step' || kind === 'restart') this.steps++;
      if (kind === 'undo') display.markUndone(this.steps--);
    });
  }

  /** For lines that tell of the latest step. */
  writeStep(lines: readonly LogLine[], isNewTurn: boolean): void {
    const numbered = lines.map((line) => ({ ...line, step: this.steps }));
    this.display.log(numbered, isNewTurn);
  }

  /** To be called before one of the session's own commands, such as `undo`. */
  awaitReply(): void {
    this.before = { steps: this.steps, random: this.randomState };
  }

  /** `hint` words the command that the reply advises, if it advises one. */
  writeReply({ key, message, command }: Reply, hint: Hint | undefined): void {
    const text = hint ? message.replace(`: ${command}`, () => `: ${hint.words}`) : capitalised(message);
    const hasUndoneRolls = this.steps < this.before.steps && this.randomState !== this.before.random;
    if (key === 'auto') this.writeStep([{ text, tone: 'dim' }], true);
    else if (hasUndoneRolls) this.display.log([{ text: `${text} ${SAME_ROLLS}`, tone: 'dim' }], true);
    else this.display.log([{ text, tone: key === 'hint' ? 'heading' : 'dim' }], true);
  }

  private get randomState(): string {
    return this.session.game.world.random.state().join();
  }
}
