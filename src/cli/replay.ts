import { LIMITS } from '../content/limits.js';
import { applyPlugins } from '../game/plugins/plugins.js';
import { readSource } from '../node/files.js';
import { Output, print, printToStderr } from '../node/terminal/output.js';
import { endBySignal, hasTerminal, runScreen } from '../node/terminal/screen-driver.js';
import { gameOfStored } from '../project/games.js';
import { compileMods, runMods } from '../project/mods.js';
import { projectNamed } from '../project/project.js';
import { firstLineOf, Replay } from '../session/replay.js';
import { plural } from '../text/words.js';
import { printReplay } from '../ui/lines/dialog.js';
import { ReplayScreen } from '../ui/shell/replay-screen.js';
import { EXIT } from './failure.js';

export interface ReplayFlags {
  readonly verify?: boolean;
  readonly game?: string;
  readonly mod?: readonly string[];
}

export async function replay(path: string, flags: ReplayFlags): Promise<number> {
  const { text } = readSource(path, LIMITS.saveBytes);
  const project = flags.game === undefined ? undefined : await projectNamed(flags.game);
  const definition = project?.definition ?? gameOfStored('recording', firstLineOf(text), path);
  const own = project?.modPaths ?? [];
  const mods = await runMods(await compileMods([...own, ...(flags.mod ?? [])]));
  for (const mod of mods.yaml.filter((file) => !own.includes(file.path))) {
    printToStderr(`note: ${mod.path} is not applied, since a recording holds its own content\n`);
  }
  const open = () => new Replay(text, path, definition, applyPlugins(definition, mods.plugins));

  if (flags.verify) {
    const recording = open();
    recording.finish();
    print(
      `${path}: ${plural(recording.stepCount, 'step')} as recorded; status ${recording.session.game.status}\n`,
    );
  } else {
    // On a terminal a real-time game is watched first.
    if (definition.realTime && hasTerminal()) endBySignal(await runScreen(new ReplayScreen(open())));
    tell(open());
  }
  return EXIT.success;
}

function tell(recording: Replay): void {
  const output = new Output();
  try {
    printReplay(recording, output.write);
  } finally {
    output.flush();
  }
}
