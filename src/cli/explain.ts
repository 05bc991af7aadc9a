import { modJsonSchema } from '../content/json-schema.js';
import { InputError } from '../content/problems.js';
import { customTypesOf } from '../game/levels/tiled/custom-types.js';
import { print, printJson } from '../node/terminal/output.js';
import { compileToExplain, indexOfGame, schemaForEditors } from '../project/explain.js';
import { rulesWith } from '../project/mods.js';
import { type GameAndModFlags, gamesAndMods } from '../project/subject.js';
import { UsageError } from '../project/usage.js';
import { quote, suggestion } from '../text/words.js';
import { EXIT } from './failure.js';

export interface ExplainFlags extends GameAndModFlags {
  readonly schema?: boolean;
  readonly tiled?: boolean;
}

export async function explain(name: string | undefined, flags: ExplainFlags): Promise<number> {
  const { games, mods } = await gamesAndMods(flags);
  if (flags.schema) {
    printJson(modJsonSchema(games.map((game) => schemaForEditors(game, mods))));
    return EXIT.success;
  }
  if (flags.tiled) {
    if (flags.game === undefined) throw new UsageError("--tiled needs --game and the project's folder");
    printJson(customTypesOf(games[0]!.level, rulesWith(games[0]!, mods).prefabs));
    return EXIT.success;
  }
  if (name === undefined) {
    print(indexOfGame(games[0]!, mods));
    return EXIT.success;
  }

  // With nothing to say which game is meant, the first that knows the name answers.
  const known: string[] = [];
  for (const definition of games) {
    const { subjects } = compileToExplain(definition, mods);
    const matches = subjects.filter((subject) => subject.name === name);
    known.push(...subjects.map((subject) => subject.name));
    if (matches.length === 0) continue;
    print(matches.map((subject) => subject.explain()).join('\n'));
    return EXIT.success;
  }
  throw new InputError(`there is no entity or component ${quote(name)}${suggestion(name, known)}`);
}
