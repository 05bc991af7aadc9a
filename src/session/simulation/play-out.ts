import { InputError } from '../../content/problems.js';
import { mersenneTwister, pick } from '../../engine/random.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Game, StepResult } from '../../game/game.js';
import type { GameInPlay } from '../../game/scene/render.js';
import { adviceOf, legalActions } from '../commands.js';
import type { Ending } from './tally.js';

const PATIENCE = { withBot: 5000, atRandom: 1000 };
const MOST_ACTIONS = 1_000_000;

/** Plays a game to its end, by its bot or else by random legal actions. `step` carries out each command. */
export function playOut<G extends Game>(
  definition: GameDefinition<G>,
  subject: GameInPlay<G>,
  step: (command: string) => StepResult,
): Ending {
  const { bot, simulation } = definition;
  const patience =
    simulation?.patience?.(subject.setup.level) ?? (bot ? PATIENCE.withBot : PATIENCE.atRandom);
  const headway = () =>
    simulation?.headway?.(subject.game) ?? { stage: simulation?.placeOf?.(subject.game) ?? 0, left: 0 };
  const nextCommand = bot
    ? () => adviceOf(definition, subject.game)?.command
    : randomPlayer(definition, subject);
  let best = headway();
  for (let actions = 1; subject.game.status === 'playing'; actions++) {
    const command = nextCommand();
    if (command === undefined || actions > MOST_ACTIONS) return 'stalled';
    const { error } = step(command);
    if (error) throw new InputError(`the bot's "${command}" was refused: ${error.message}`);
    if (actions % patience !== 0 || subject.game.status !== 'playing') continue;
    const now = headway();
    if (now.stage === best.stage && now.left >= best.left) return 'stalled';
    best = now;
  }
  return subject.game.status;
}

/** The random player has its own generator, so that the game's dice fall as they would for a person. */
function randomPlayer<G extends Game>(
  definition: GameDefinition<G>,
  subject: GameInPlay<G>,
): () => string | undefined {
  const random = mersenneTwister.seeded(~subject.setup.seed);
  return () => {
    const actions = legalActions(definition, subject);
    return actions.length > 0 ? pick(random, actions) : undefined;
  };
}
