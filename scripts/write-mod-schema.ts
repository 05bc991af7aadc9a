import { writeFileSync } from 'node:fs';
import { modJsonSchema } from '../src/content/json-schema.js';
import { withMessages } from '../src/game/rules.js';
import { schemas } from './schemas.js';

export default function writeModSchema(): void {
  const schema = modJsonSchema(schemas.map((game) => withMessages(game)));
  writeFileSync('dist/mod.schema.json', `${JSON.stringify(schema, undefined, 2)}\n`);
}
