import type { Location } from '../source.js';

/** A picture that is cut into frames of one size. Lengths are in its pixels. */
export interface Sheet {
  readonly file: string;
  /** The width of a frame. With 0, the whole picture is one frame. */
  readonly size: number;
  /** The height of a frame. */
  readonly height: number;
  /** The gap between two frames. */
  readonly spacing: number;
  /** The gap around all the frames. */
  readonly margin: number;
  /** How long each frame of an animation shows. */
  readonly frameMs: number;
  /** A colour, as `#rrggbb`, whose pixels are not drawn. */
  readonly transparent?: string | undefined;
}

/** A sheet that a level's file names. `file` is a path like that of the level's file, and `at` is where it is named. */
export interface LevelSheet extends Sheet {
  readonly name: string;
  readonly at: Location;
}

/** How a page looks, as the section `theme` says. */
export interface Theme {
  readonly background?: string;
  readonly text?: string;
  readonly accent?: string;
  /** A font's file, or CSS font families. */
  readonly font: string;
  /** The file of the title screen's picture. */
  readonly title: string;
  /** These four are each a colour or a sprite. */
  readonly floor?: string;
  readonly wall?: string;
  readonly platform?: string;
  readonly ladder?: string;
  readonly lighting: boolean;
  readonly layout: 'full' | 'plain';
  readonly credits: string;
}

/** A row of the section `sounds`. */
export interface Sound {
  readonly file: string;
  readonly zzfx: readonly number[];
  readonly volume: number;
  /** The events and effects that play the sound. */
  readonly on: readonly string[];
  /** The entity types that such an event must be about. Empty for any. */
  readonly who: readonly string[];
  /** The sound is music, which plays over and over. */
  readonly loop: boolean;
}

/** A game's art, theme and sounds. A file is given by its path or, in a page, as a data URL. */
export interface Presentation {
  readonly sheets: Readonly<Record<string, Sheet>>;
  /** The sprite of each entity type that has one. */
  readonly sprites: Readonly<Record<string, string>>;
  readonly theme: Theme;
  readonly sounds: Readonly<Record<string, Sound>>;
}

/** A place that names a file. */
export interface FileUse {
  readonly path: string;
  readonly kind: 'picture' | 'sound' | 'font';
  readonly at: Location;
  /** The sheet that the picture is cut into, if any. */
  readonly sheet?: string;
}

/** A place that names a sprite. */
export interface SpriteUse {
  readonly sprite: string;
  readonly at: Location;
}

/** A place that names what plays a sound, such as an event or an effect. */
export interface CueUse {
  readonly cue: string;
  readonly at: Location;
}

/** A presentation, with the places that can only be checked once its files and the game's code have been read. */
export interface WrittenPresentation extends Presentation {
  readonly fileUses: readonly FileUse[];
  readonly spriteUses: readonly SpriteUse[];
  readonly cueUses: readonly CueUse[];
}

/** Whether a theme's `font` is a file, and not a list of families. */
export function isFontFile(font: string): boolean {
  return /^data:|\/|\\|\.\w+$/.test(font);
}

/** The same presentation, with each path replaced by what `urlOf` gives, and without its places. */
export function withFileUrls(presentation: Presentation, urlOf: (path: string) => string): Presentation {
  const { sheets, sprites, theme, sounds } = presentation;
  const replaced = <Row extends { readonly file: string }>(rows: Readonly<Record<string, Row>>) =>
    Object.fromEntries(
      Object.entries(rows).map(([name, row]) => [name, { ...row, file: row.file && urlOf(row.file) }]),
    );
  const font = isFontFile(theme.font) ? urlOf(theme.font) : theme.font;
  return {
    sheets: replaced(sheets),
    sprites,
    theme: { ...theme, font, title: theme.title && urlOf(theme.title) },
    sounds: replaced(sounds),
  };
}

/** Adds the sheets that a level names. */
export function withLevelSheets(
  presentation: WrittenPresentation,
  levelSheets: readonly LevelSheet[] = [],
): WrittenPresentation {
  const sheets = { ...presentation.sheets };
  const fileUses = [...presentation.fileUses];
  for (const { name, at, ...sheet } of levelSheets) {
    sheets[name] = sheet;
    fileUses.push({ path: sheet.file, kind: 'picture', at });
  }
  return { ...presentation, sheets, fileUses };
}

/** The path of a file that another file names, from where that other file's own path starts. */
export function pathBeside(namingPath: string, written: string): string {
  const isAbsolute = /^([/\\]|[A-Za-z]:)/.test(written);
  const folder = isAbsolute ? [] : namingPath.split(/[/\\]/).slice(0, -1);
  const names: string[] = [];
  for (const name of [...folder, ...written.split(/[/\\]/)]) {
    if (name === '..' && names.at(-1) && names.at(-1) !== '..') names.pop();
    else if (name !== '.') names.push(name);
  }
  return names.join('/');
}
