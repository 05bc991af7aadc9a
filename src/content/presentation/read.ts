import { Glyph } from '../../components/appearance.js';
import { isColor } from '../../components/colors.js';
import type { FieldType } from '../../engine/ecs/field.js';
import { partOf } from '../../engine/ecs/prefab.js';
import type { ComponentData } from '../../engine/ecs/snapshot.js';
import { checkEntry } from '../mods/entity-checker.js';
import type { Problems } from '../problems.js';
import type { ContentSchema, WrittenEntity } from '../schema.js';
import type { Location } from '../source.js';
import { type Entry, follow, type Mapping, type Path, plainValue } from '../trees/tree.js';
import { type References, Validator } from '../validate.js';
import { MOST_FRAMES, parseSprite, unknownSheet } from './frames.js';
import {
  type CueUse,
  type FileUse,
  isFontFile,
  pathBeside,
  type Sheet,
  type Sound,
  type SpriteUse,
  type Theme,
  type WrittenPresentation,
} from './presentation.js';
import { NO_PRESENTATION, PRESENTATION_SECTIONS } from './sections.js';
import { withShorthandsWrittenOut, zzfxMistake } from './sound-rows.js';

type SectionName = keyof typeof PRESENTATION_SECTIONS;

const TILE_KINDS = ['floor', 'wall', 'platform', 'ladder'] as const;

/** A type's sprite belongs to the presentation, so that it is in no entity, hash or save. */
export function withoutSprite(data: ComponentData, { components }: ContentSchema): ComponentData {
  if (!data.Glyph || !components.includes(Glyph)) return data;
  return { ...data, Glyph: { ...data.Glyph, sprite: '' } };
}

/** Checks the sections `sheets`, `theme` and `sounds` and each type's sprite. It opens no file. */
export function readPresentation(
  schema: ContentSchema,
  sections: Mapping,
  entities: readonly WrittenEntity[],
  references: References,
  problems: Problems,
): WrittenPresentation {
  const free = [...sections.entries].filter(([name]) => !Object.hasOwn(schema.sections, name));
  const reader = new PresentationReader(new Map(free), new Validator('content', references), problems);
  const { fileUses, spriteUses, cueUses } = reader;
  return {
    sheets: reader.sheets(),
    sprites: reader.sprites(entities),
    theme: reader.theme(),
    sounds: reader.sounds(),
    fileUses,
    spriteUses,
    cueUses,
  };
}

class PresentationReader {
  readonly fileUses: FileUse[] = [];
  readonly spriteUses: SpriteUse[] = [];
  readonly cueUses: CueUse[] = [];
  private readonly sheetNames: readonly string[];

  constructor(
    private readonly sections: Map<string, Entry>,
    private readonly validator: Validator,
    private readonly problems: Problems,
  ) {
    const sheets = sections.get('sheets');
    this.sheetNames = sheets ? Object.keys(plainValue(sheets.value) as object) : [];
    const sounds = sections.get('sounds');
    if (sounds) sections.set('sounds', withShorthandsWrittenOut(sounds));
  }

  sheets(): Record<string, Sheet> {
    const sheets = Object.entries(this.checked('sheets', PRESENTATION_SECTIONS.sheets) ?? {});
    return Object.fromEntries(
      sheets.map(([name, sheet]) => {
        const file = this.useFile(sheet.file, this.placeOf('sheets', name, 'file'), 'picture', name);
        return [name, { ...sheet, file, height: sheet.height ?? sheet.size }];
      }),
    );
  }

  sprites(entities: readonly WrittenEntity[]): Record<string, string> {
    const sprites: Record<string, string> = {};
    for (const { prefab, locate } of entities) {
      const sprite = partOf(prefab, Glyph)?.sprite;
      if (!sprite) continue;
      sprites[prefab.name] = sprite;
      this.useSprite(sprite, locate(Glyph, 'sprite'));
    }
    return sprites;
  }

  theme(): Theme {
    const theme: Theme | undefined = this.checked('theme', PRESENTATION_SECTIONS.theme);
    if (!theme) return NO_PRESENTATION.theme;
    for (const kind of TILE_KINDS) {
      const look = theme[kind];
      if (look && !isColor(look)) this.useSprite(look, this.placeOf('theme', kind));
    }
    const { font, title } = theme;
    return {
      ...theme,
      font: isFontFile(font) ? this.useFile(font, this.placeOf('theme', 'font'), 'font') : font,
      title: title && this.useFile(title, this.placeOf('theme', 'title'), 'picture'),
    };
  }

  sounds(): Record<string, Sound> {
    const sounds = Object.entries(this.checked('sounds', PRESENTATION_SECTIONS.sounds) ?? {});
    return Object.fromEntries(sounds.map(([name, sound]) => [name, this.sound(name, sound)]));
  }

  private sound(name: string, sound: Sound): Sound {
    const placeOf = (...path: Path) => this.placeOf('sounds', name, ...path);
    const mistake = zzfxMistake(sound.zzfx);
    if (mistake) this.problems.error(placeOf('zzfx'), `sounds.${name}.zzfx ${mistake}`);
    if (!sound.file && sound.zzfx.length === 0) {
      this.problems.error(placeOf(), `sounds.${name} needs a "file" or "zzfx"`);
    }
    // A mod's file takes the place of the game's numbers, and a mod's numbers take the place of the game's file.
    const hasLaterNumbers = sound.zzfx.length > 0 && placeOf('zzfx').file === placeOf().file;
    if (sound.file && hasLaterNumbers && placeOf('file').file === placeOf().file) {
      this.problems.error(placeOf('zzfx'), `sounds.${name} can have "file" or "zzfx", but not both`);
    }
    const file = sound.file && !hasLaterNumbers ? this.useFile(sound.file, placeOf('file'), 'sound') : '';
    const isMusic = sound.loop || name === 'music';
    const on = sound.on.length > 0 || isMusic ? sound.on : [name];
    for (const cue of on) this.cueUses.push({ cue, at: sound.on.length > 0 ? placeOf('on') : placeOf() });
    return { ...sound, file, zzfx: file ? [] : sound.zzfx, on, loop: isMusic };
  }

  private checked<T>(name: SectionName, type: FieldType<T>): T | undefined {
    const entry = this.sections.get(name);
    return entry && (checkEntry(entry, type, name, this.validator, this.problems) as T | undefined);
  }

  private placeOf(section: SectionName, ...path: Path): Location {
    const { keyAt, value } = follow(this.sections.get(section)!, path);
    return value.kind === 'mapping' ? keyAt : value.at;
  }

  /** Gives the file's path from where the YAML file's own path starts. */
  private useFile(written: string, at: Location, kind: FileUse['kind'], sheet?: string): string {
    const path = pathBeside(at.file.path, written);
    this.fileUses.push({ path, kind, at, ...(sheet && { sheet }) });
    return path;
  }

  private useSprite(sprite: string, at: Location): void {
    const { sheet, frames } = parseSprite(sprite)!;
    if (!this.sheetNames.includes(sheet)) {
      this.problems.error(at, unknownSheet(sheet, this.sheetNames, '; add it under "sheets:"'));
    } else if (frames.length > MOST_FRAMES) {
      this.problems.error(at, `an animation can have at most ${MOST_FRAMES} frames`);
    } else this.spriteUses.push({ sprite, at });
  }
}
