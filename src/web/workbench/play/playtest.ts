import type { GameDefinition } from '../../../game/definition.js';
import type { Setup } from '../../../game/game.js';
import { type StartMenu, type StartRequest, setupFrom } from '../../../game/start.js';
import { Session } from '../../../session/session.js';
import type { Picks } from '../../../ui/shell/answers.js';
import { Controller } from '../../player/play/controller.js';
import type { Compiled, Outline } from '../build/builder.js';

/** A project that can be played. */
export interface Playable extends Compiled {
  readonly outline: Outline;
  readonly proposal: StartRequest;
  readonly codeVersion: string;
}

export interface RunningGame extends Playable {
  readonly definition: GameDefinition;
  readonly menu: StartMenu | undefined;
  /** The user's answers, if they are in force. Otherwise the game has its default set-up. */
  readonly picks: Picks | undefined;
  /** The answers in force, whether the user's or the defaults. */
  readonly answers: Picks;
  /** The answers in words, such as `Wizard, Rogue`. */
  readonly setupName: string;
  readonly setup: Setup;
  readonly controller: Controller;
}

/** All that fixes the game in play, apart from the project's text. The browser keeps it through a reload. */
export interface PlayProgress {
  readonly seed: number;
  readonly picks: Picks | undefined;
  /** Commands that a change has cut off stay here, and come back with a later change, until play goes on. */
  readonly commands: readonly string[];
}

/** The game beside the editor. It starts again with each change, and plays the same commands. */
export class Playtest {
  running: RunningGame | undefined;
  /** What a command has thrown since the game last started. */
  failure: unknown;
  /** How often the game has started. */
  starts = 0;

  constructor(
    private readonly onChange: () => void,
    public progress: PlayProgress = { seed: 1, picks: undefined, commands: [] },
  ) {}

  /** Starts a new build of the project. If that throws, the old game keeps running. */
  load(playable: Playable): void {
    try {
      this.start(playable, this.progress);
    } catch (error) {
      // Answers from before a reload may no longer fit, and with no game running they could not be changed.
      if (this.running || !this.progress.picks) throw error;
      this.start(playable, { ...this.progress, picks: undefined });
    }
  }

  private start(playable: Playable, progress: PlayProgress): void {
    const { definition } = playable.outline;
    const { seed, commands } = progress;
    const proposal = { ...playable.proposal, seed };
    const menu = definition.startMenu?.(proposal);
    const picks = menu && offeredPicks(menu, progress.picks);
    const answers = picks ?? defaultAnswers(menu);
    // The proposal already has the menu's initial answers, where the menu has any.
    const needsChoice = picks || menu?.questions.some(({ initial }) => initial.length === 0);
    const chosen = needsChoice ? menu?.choose(answers, seed) : undefined;
    const options = { ...proposal.options, ...chosen?.options };
    const setup = setupFrom(definition, proposal, { options, files: chosen?.files });
    const session = Session.start(definition, setup);
    const controller = new Controller(session, {
      playAgain: () => this.restart({ commands: [] }),
      onError: (error) => {
        this.failure = error;
        this.onChange();
      },
    });
    this.failure = undefined;
    controller.replay(commands);
    // A card would take the focus from the editor after each change.
    controller.popUp = undefined;
    session.today = proposal;
    session.listen((change) => {
      if (change.kind === 'load' && change.next) {
        this.restart({ picks: withLevel(menu, answers, change.next.level.choice), commands: [] });
        return;
      }
      if (this.progress.commands === controller.commands) return;
      this.progress = { ...this.progress, commands: controller.commands };
      this.onChange();
    });
    const wasCutOff = controller.commands.length < commands.length;
    this.progress = { ...progress, commands: wasCutOff ? commands : controller.commands };
    const setupName = nameOfSetup(menu, answers);
    this.running = { ...playable, definition, menu, picks, answers, setupName, setup, controller };
    this.starts++;
    this.onChange();
  }

  /** Starts the same project again, with another seed, other answers or other commands. */
  restart(change: Partial<PlayProgress>): void {
    if (this.running) this.start(this.running, { ...this.progress, ...change });
  }

  /** Takes back the last move, as the command `undo` does. */
  undo(): void {
    this.running?.controller.act((play) => play.run('undo'));
  }
}

/** Answers that a change has made impossible, such as a hero who is gone, give way to the default set-up. */
function offeredPicks({ questions }: StartMenu, picks: Picks | undefined): Picks | undefined {
  if (picks?.length !== questions.length) return undefined;
  const areOffered = questions.every(({ choices }, index) =>
    picks[index]!.every(({ value }) => choices.some((choice) => choice.value === value)),
  );
  return areOffered ? picks : undefined;
}

/** A question with no initial answer gets its first choices, as it does in the start menu. */
function defaultAnswers(menu: StartMenu | undefined): Picks {
  return (menu?.questions ?? []).map(({ initial, choices, most }) =>
    initial.length > 0
      ? initial.map((value) => ({ value }))
      : choices.slice(0, most).map(({ value }) => ({ value })),
  );
}

function withLevel(menu: StartMenu | undefined, answers: Picks, level: string): Picks {
  return answers.map((picked, index) => (menu?.questions[index]?.choosesLevel ? [{ value: level }] : picked));
}

function nameOfSetup(menu: StartMenu | undefined, answers: Picks): string {
  const labels = menu?.questions.flatMap(({ choices }, index) =>
    answers[index]!.map(({ value }) => choices.find((choice) => choice.value === value)?.label ?? value),
  );
  return labels?.join(', ') ?? '';
}
