import { statSync } from 'node:fs';
import type { SourceFile } from '../../content/source.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Setup } from '../../game/game.js';
import { type StartRequest, setupFrom } from '../../game/start.js';
import { Autosave, type AutosaveOptions, type Origin } from '../../session/autosave/autosave.js';
import type { AutosaveSlots } from '../../session/autosave/slots.js';
import type { Loaded } from '../../session/checkpoint.js';
import type { Progress } from '../../session/levels/progress.js';
import { record } from '../../session/recorder.js';
import { Session } from '../../session/session.js';
import type { Storage } from '../../session/storage.js';
import { storedKindOf } from '../../session/stored/envelope.js';
import type { ShellHost } from '../../ui/host.js';
import { tryWriting } from '../files.js';
import { readIfPresent } from './file-storage.js';

/** On the full screen, steps that come quickly are autosaved together. */
const ON_SCREEN: Partial<AutosaveOptions> = {
  delay: { lullMs: 250, longestMs: 1000 },
  flushesInMidStep: true,
};

/** The host of `undercroft play`: every game that it begins or resumes is autosaved and recorded. */
export class PlayHost implements ShellHost {
  resumed: Session | undefined;
  /** Without slots, nothing is autosaved. */
  slots: AutosaveSlots | undefined;
  progress: Progress | undefined;
  /** The autosave of the game last begun or resumed. */
  autosave: Autosave | undefined;
  appendToRecording: ((line: string) => void) | undefined;
  /** Gives the seed of each game after the first. Without this, all games have the same seed. */
  nextSeed: (() => number) | undefined;
  /** The game last begun or resumed. */
  current: Session | undefined;
  private readonly notices: string[] = [];

  /** `isOnScreen` says that a path is typed in passing, and not as the answer to a question. */
  constructor(
    private readonly definition: GameDefinition,
    public proposal: StartRequest,
    private readonly saves: Storage,
    private readonly isOnScreen: boolean,
  ) {}

  begin(options: Setup['options'], files?: readonly SourceFile[]): Session {
    const setup = setupFrom(this.definition, this.proposal, { options, files });
    return this.adopt(Session.start(this.definition, setup, this.saves), 'new');
  }

  resume(loaded: Loaded, origin: Exclude<Origin, 'new'>): Session {
    this.resumed = this.adopt(new Session(this.definition, loaded, this.saves), origin);
    return this.resumed;
  }

  /** A save or a recording is never replaced. On the screen, only a file with the same first line is replaced. */
  writeFile(path: string, text: string): boolean {
    try {
      const existing = statSync(path, { throwIfNoEntry: false })?.isFile() ? readIfPresent(path) : undefined;
      const headingOf = (sheet: string) => sheet.trimStart().split('\n', 1)[0];
      const isExpendable = (old: string) =>
        this.isOnScreen ? headingOf(old) === headingOf(text) : !storedKindOf(old);
      return (!existing || isExpendable(existing)) && tryWriting(path, text);
    } catch {
      return false;
    }
  }

  readonly notify = (notice: string): void => void this.notices.push(notice);

  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  private adopt(session: Session, origin: Origin): Session {
    const onFailure = (message: string) => this.notify(`The game could not be autosaved. ${message}`);
    // The line prompt blocks while it waits for input, so no write can be left for later there.
    const options = { ...(this.isOnScreen && ON_SCREEN), onFailure };
    session.today = this.proposal;
    session.progress = this.progress;
    this.autosave?.flush();
    this.autosave = this.slots && new Autosave(this.slots, session, origin, options);
    if (this.appendToRecording) record(session, origin === 'new', this.appendToRecording);
    this.current = session;
    if (this.nextSeed) this.proposal = { ...this.proposal, seed: this.nextSeed() };
    return session;
  }
}
