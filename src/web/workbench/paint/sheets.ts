import type { SourceFile } from '../../../content/source.js';
import type { LevelFormat } from '../../../game/level-format.js';
import { mapPainter } from '../../../game/levels/map-painter.js';
import type { Painter, Sheet } from '../../../game/levels/painter.js';
import type { WorkbenchState } from '../workbench-state.js';

export function painterOf(format: LevelFormat): Painter | undefined {
  return format.painter ?? (format.legendOf && mapPainter(format.legendOf));
}

/** The project's level files as they are now, which may be newer than the last build. */
export function levelFilesOf({ outline, workspace }: WorkbenchState): SourceFile[] {
  return outline?.levels.flatMap(({ path }) => workspace.documents.get(path)?.file ?? []) ?? [];
}

/** The rooms or maps of all the project's level files. */
export function sheetsOf(workbench: WorkbenchState): readonly Sheet[] {
  const { outline, compiled } = workbench;
  if (!outline || !compiled) return [];
  const painter = painterOf(outline.definition.level);
  return orNone(() => painter?.sheetsOf(levelFilesOf(workbench), compiled.rules) ?? []);
}

export function isInPlay({ choice }: Sheet, { playtest }: WorkbenchState): boolean {
  return choice !== undefined && choice === playtest.running?.answers[0]?.[0]?.value;
}

/** The project's file that has the level in play, or else the first that can be painted. */
export function fileInPlay(workbench: WorkbenchState): SourceFile | undefined {
  const sheets = sheetsOf(workbench);
  return (sheets.find((sheet) => isInPlay(sheet, workbench)) ?? sheets[0])?.file;
}

/** The sheet of the open file that the user has chosen, or else the one in play, or else the first. */
export function shownSheet(sheets: readonly Sheet[], workbench: WorkbenchState): Sheet | undefined {
  const { path, sheet: index } = workbench.layout;
  const own = sheets.filter(({ file }) => file.path === path);
  if (index !== undefined) return own[index] ?? own.at(-1);
  return own.find((sheet) => isInPlay(sheet, workbench)) ?? own[0];
}

/** Gives an empty list if reading throws. The cause is in the list of problems already. */
export function orNone<T>(read: () => readonly T[]): readonly T[] {
  try {
    return read();
  } catch {
    return [];
  }
}
