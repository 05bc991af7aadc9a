import type { Presentation } from '../content/presentation/presentation.js';
import type { Content } from '../content/schema.js';
import type { StartRequest } from '../game/start.js';

/** What an exported page holds as JSON, beside its code. */
export interface PageData extends Pick<StartRequest, 'files' | 'options' | 'given' | 'levelWasChosen'> {
  /** Where in the browser's storage the page keeps its saves. */
  readonly storage: {
    /** The project's identity. */
    readonly project: string;
    /** The name of the first autosave slot. */
    readonly autosave: string;
    /** The key under which format version 1 kept this page's autosaves. */
    readonly earlierPage: string;
  };
  /** A hash of all that fixes how a game starts. An autosave with another hash is from an earlier export. */
  readonly edition: string;
  /** With the mods applied. */
  readonly content: Content;
  /** Without a seed, each game gets a random seed. */
  readonly seed?: number | undefined;
  /** A save to start from. */
  readonly save?: string | undefined;
  /** With each file as a data URL. The presentation is no part of `edition`, since art does not change a game. */
  readonly presentation: Presentation;
  /** SVG path data by name. */
  readonly icons: Readonly<Record<string, string>>;
  readonly notices: readonly Notice[];
}

/** A piece of software that is bundled, and its licence. */
export interface Notice {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly text: string;
}
