import { orThrow } from '../../../content/problems.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { Setup } from '../../../game/game.js';
import type { Pick, Proposal, StartMenu } from '../../../game/start.js';
import { Session } from '../../../session/session.js';
import { Controller } from '../../player/play/controller.js';
import type { Compiled, Outline } from '../build/builder.js';

export type Picks = readonly (readonly Pick[])[];

/** A project that can be played. */
export interface Playable extends Compiled {
  readonly outline: Outline;
  readonly proposal: Proposal;
}

export interface RunningGame extends Playable {
  readonly definition: GameDefinition;
  readonly menu: StartMenu | undefined;
  readonly setup: Setup;
  readonly controller: Controller;
}

/** The game beside the editor. It starts again with each change, and plays the same commands. */
export class Playtest {
  running: RunningGame | undefined;
  seed = 1;
  /** The answers to the start menu, once any have been given. */
  picks: Picks | undefined;
  /** All that were given. Those that a change has cut off come back with a later one, unless play goes on. */
  commands: readonly string[] = [];
  /** What a command has thrown since the game last started. */
  failure: unknown;
  /** Counts the starts. */
  starts = 0;

  constructor(private readonly onChange: () => void) {}

  /** Throws if the game cannot be started, and then leaves the old one running. */
  start(playable: Playable, commands = this.commands): void {
    const { definition } = playable.outline;
    const proposal = { ...playable.proposal, seed: this.seed };
    const menu = definition.startMenu?.(proposal);
    const setup = this.setupFor(definition, proposal, menu);
    const session = Session.start(definition, setup);
    const controller = new Controller(definition, session, {
      playAgain: () => this.replay([]),
      onError: (error) => {
        this.failure = error;
        this.onChange();
      },
    });
    this.failure = undefined;
    controller.replay(commands);
    session.listen(() => {
      const wasCutOff = this.commands !== controller.commands;
      this.commands = controller.commands;
      if (wasCutOff) this.onChange();
    });
    this.commands = controller.commands.length < commands.length ? commands : controller.commands;
    this.running = { ...playable, definition, menu, setup, controller };
    this.starts++;
    this.onChange();
  }

  replay(commands: readonly string[]): void {
    if (this.running) this.start(this.running, commands);
  }

  /** Starts afresh with other answers. Throws if they will not do. */
  choose(picks: Picks): void {
    this.running?.menu?.choose(picks, this.seed);
    const earlier = this.picks;
    try {
      this.picks = picks;
      this.replay([]);
    } catch (error) {
      this.picks = earlier;
      throw error;
    }
  }

  /** The answers in force. */
  get answers(): Picks {
    const questions = this.running?.menu?.questions ?? [];
    return this.picks ?? questions.map(({ initial }) => initial.map((value) => ({ value })));
  }

  /** Answers that a change has made senseless, such as a hero who is gone, give way to the usual start. */
  private setupFor(definition: GameDefinition, proposal: Proposal, menu: StartMenu | undefined): Setup {
    const { picks } = this;
    const isOffered = ({ value }: Pick, index: number) =>
      menu?.questions[index]?.choices.some((choice) => choice.value === value);
    const { rules, files, level, seed, options } = proposal;
    const usual = { rules, files, level, seed, options };
    if (!menu || !picks?.every((list, index) => list.every((pick) => isOffered(pick, index)))) return usual;
    const start = menu.choose(picks, seed);
    const chosen = start.files && {
      files: start.files,
      level: orThrow((problems) => definition.readLevel(start.files!, rules, problems)),
    };
    return { ...usual, options: { ...options, ...start.options }, ...chosen };
  }
}
