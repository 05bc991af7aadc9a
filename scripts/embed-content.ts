// Checks and compiles the YAML that embed-files.ts has embedded, so that the programs parse no YAML as they start.
import { BUILT_IN_GAMES } from '../src/project/games.js';
import { writeContentModule } from './embed-files.js';

export default function embedContent(): void {
  for (const { name, builtIn } of BUILT_IN_GAMES) writeContentModule(name, builtIn.content);
}
