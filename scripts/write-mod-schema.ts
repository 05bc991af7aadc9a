import { writeFileSync } from 'node:fs';
import { modJsonSchema } from '../src/content/json-schema.js';
import { withMessages } from '../src/game/rules.js';
import { BUILT_IN_GAMES } from '../src/project/games.js';

export default function writeModSchema(): void {
  const schema = modJsonSchema(BUILT_IN_GAMES.map((game) => withMessages(game.schema)));
  writeFileSync('dist/mod.schema.json', `${JSON.stringify(schema, undefined, 2)}\n`);
}
