import { statSync } from 'node:fs';
import { orThrow } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import type { Game, GameDefinition, Setup } from '../game/game.js';
import type { Rules } from '../game/rules.js';
import { tryWriting } from '../node/files.js';
import type { Autosave } from '../node/saves/autosave.js';
import { readIfPresent } from '../node/saves/file-storage.js';
import { userSaves } from '../node/saves/user-saves.js';
import type { Host } from '../session/host.js';
import { record } from '../session/recorder.js';
import { type Loaded, Session } from '../session/session.js';

/** The host of `undercroft play`: every game that it begins or resumes is autosaved and recorded. */
export class PlayHost implements Host {
  readonly rules: Rules;
  readonly level: unknown;
  readonly seed: number;
  readonly options: Setup['options'];
  readonly saves = userSaves();
  resumed: Session | undefined;
  autosave: Autosave | undefined;
  appendToRecording: ((line: string) => void) | undefined;
  /** The game last begun or resumed. */
  current: Session | undefined;
  private readonly notices: string[] = [];

  constructor(
    private readonly definition: GameDefinition,
    private readonly setup: Setup,
    readonly levelWasChosen: boolean,
  ) {
    this.rules = setup.rules;
    this.level = setup.level;
    this.seed = setup.seed;
    this.options = setup.options;
  }

  begin(options: Setup['options'], files?: readonly SourceFile[]): Session {
    const { definition, rules } = this;
    const chosen = files && {
      files,
      level: orThrow((problems) => definition.readLevel(files, rules, problems)),
    };
    return this.adopt(Session.start(definition, { ...this.setup, ...chosen, options }), 'new');
  }

  resume(loaded: Loaded<Game>, origin: 'autosave' | 'save'): void {
    this.resumed = this.adopt(new Session(this.definition, loaded), origin);
  }

  /** Whether a saved game has another level or other content than the files that were named have now. */
  isOutdated({ files, rules }: Setup): boolean {
    const texts = (level: readonly SourceFile[]) => JSON.stringify(level.map((file) => file.text));
    const content = ({ prefabs, content }: Rules) => {
      const values = [...prefabs.values()].map(({ name, parts }) => [name, parts.map((part) => part.values)]);
      return JSON.stringify([values, content.sections]);
    };
    const isOtherLevel = this.levelWasChosen && texts(files) !== texts(this.setup.files);
    return isOtherLevel || content(rules) !== content(this.rules);
  }

  writeFile(path: string, text: string, isExpendable: (existing: string) => boolean): boolean {
    try {
      const existing = statSync(path, { throwIfNoEntry: false })?.isFile() ? readIfPresent(path) : undefined;
      return (!existing || isExpendable(existing)) && tryWriting(path, text);
    } catch {
      return false;
    }
  }

  readonly notify = (notice: string): void => void this.notices.push(notice);

  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  private adopt(session: Session, origin: 'new' | 'autosave' | 'save'): Session {
    this.autosave?.watch(session, origin === 'autosave');
    if (this.appendToRecording) record(session, origin === 'new', this.appendToRecording);
    this.current = session;
    return session;
  }
}
