import * as v from 'valibot';
import { InputError, messageOf } from '../../content/problems.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Game, Setup } from '../../game/game.js';
import type { Mechanics } from '../../game/rules.js';
import { checkpointOf, type Loaded } from '../checkpoint.js';
import { parseShape } from '../stored-file.js';
import { restoreGame } from '../stored-game.js';

const attemptShape = v.object({
  state: v.optional(
    v.object({
      attempt: v.optional(
        v.object({
          moves: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
          start: v.optional(v.looseObject({})),
        }),
      ),
    }),
  ),
});

/** As `restoreGame`, together with the player's attempt at the level. */
export function restoreWithAttempt<G extends Game>(
  data: object,
  name: string,
  definition: GameDefinition<G>,
  today: Mechanics | Setup,
): Loaded<G> {
  const loaded = restoreGame(data, name, definition, today);
  let stored: v.InferOutput<typeof attemptShape>;
  try {
    stored = parseShape(attemptShape, data);
  } catch (error) {
    throw new InputError(`${name} is damaged: ${messageOf(error)}`, { cause: error });
  }
  if (!stored.state) return loaded;
  const { moves, start } = stored.state.attempt ?? {};
  // The start of the level needs the same checks and migration as the present state.
  const atStart = start && restoreGame({ ...data, state: start }, name, definition, loaded.setup);
  return { ...loaded, attempt: { moves, start: atStart && checkpointOf(atStart.game) } };
}
