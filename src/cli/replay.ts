import { LIMITS } from '../content/limits.js';
import { applyPlugins } from '../game/plugins.js';
import { readSource } from '../node/files.js';
import { Output, print, printToStderr } from '../node/terminal/output.js';
import { firstLineOf, Replay } from '../session/replay.js';
import { plural } from '../text/words.js';
import { EXIT } from './failure.js';
import { frontEndOfStored } from './games/index.js';
import { loadMods } from './load-mods.js';

export interface ReplayFlags {
  readonly verify?: boolean;
  readonly mod?: readonly string[];
}

export async function replay(path: string, flags: ReplayFlags): Promise<number> {
  const { text } = readSource(path, LIMITS.saveBytes);
  const frontEnd = frontEndOfStored('recording', firstLineOf(text), path);
  const { definition } = frontEnd;
  const mods = await loadMods(flags.mod);
  for (const mod of mods.yaml) {
    printToStderr(`note: ${mod.path} is not applied, since a recording holds its own content\n`);
  }
  const recording = new Replay(text, path, definition, applyPlugins(definition, mods.plugins));

  if (flags.verify) {
    recording.finish();
    print(
      `${path}: ${plural(recording.stepCount, 'step')} as recorded; status ${recording.session.game.status}\n`,
    );
    return EXIT.success;
  }
  const output = new Output();
  try {
    await frontEnd.showReplay(recording, output);
  } finally {
    output.flush();
  }
  return EXIT.success;
}
