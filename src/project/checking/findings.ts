import { LIMITS } from '../../content/limits.js';
import { InputError, messageOf, Problems } from '../../content/problems.js';
import type { Location, SourceFile } from '../../content/source.js';
import { LimitError } from '../../engine/ecs/entity.js';
import { described, type Inspection } from '../../game/level-format.js';
import { type CodePlace, PluginError } from '../../game/plugins/plugin-error.js';
import { decodeFile } from '../../node/decode.js';
import { AccessError, readBytes, readSource } from '../../node/files.js';
import { placeOfMistake } from '../../node/modules/run.js';
import { ModuleError } from '../../node/modules/sources.js';
import { storedKindOf } from '../../session/stored/envelope.js';

export interface Verdict {
  readonly file: SourceFile;
  /** A file that is not valid has no inspection. */
  readonly inspection: Inspection | undefined;
}

/** Reads a file. Only a save or a recording may be larger than the usual limit. */
function readForCheck(path: string): SourceFile {
  try {
    return readSource(path);
  } catch (error) {
    const large =
      error instanceof AccessError && error.isTooLarge ? readBytes(path, LIMITS.saveBytes) : undefined;
    if (large && storedKindOf(large.toString('utf8', 0, 200))) return decodeFile(path, large);
    throw error;
  }
}

/** The files that one run of `check` has read, and what it has found in each. */
export class Findings {
  readonly problems = new Problems();
  readonly files = new Map<string, SourceFile>();
  readonly inspections = new Map<SourceFile, Inspection | undefined>();

  /** Reads a file once. A file that cannot be read is reported, and gives nothing. */
  read(path: string): SourceFile | undefined {
    try {
      const file = this.files.get(path) ?? readForCheck(path);
      this.files.set(path, file);
      return file;
    } catch (error) {
      const blank = { path, text: '' };
      this.files.set(path, blank);
      this.report(blank, error);
      return undefined;
    }
  }

  catching<T>(suspect: SourceFile | undefined, run: () => T): T | undefined {
    try {
      return run();
    } catch (error) {
      this.report(suspect, error);
      return undefined;
    }
  }

  /** Turns a thrown error into a problem of the file to blame, which may be one that the suspect imports. */
  report(suspect: SourceFile | undefined, error: unknown): void {
    const culprit = error instanceof PluginError ? this.files.get(error.path) : suspect;
    const code = codePlaceOf(error);
    const file = code ? this.read(code.path) : culprit;
    if (!file || !(code || error instanceof InputError || error instanceof LimitError)) throw error;
    for (const each of [culprit ?? file, file]) this.inspections.set(each, undefined);
    const { line, column, detail } = code
      ? { ...code, detail: detailOf(error) }
      : placeInMessage(error, file.path);
    this.problems.error(locationOf(file, line, column), detail);
  }

  /** Warns at a place in an author's code, or else at the start of `suspect`. */
  warn(suspect: SourceFile, place: CodePlace | undefined, message: string): void {
    const file = place && this.read(place.path);
    if (file && !this.inspections.has(file)) this.inspections.set(file, described('a script'));
    this.problems.warning(
      file ? locationOf(file, place.line, place.column) : { file: suspect, offset: 0 },
      message,
    );
  }

  /** A verdict for each of `paths`, and for whichever other file has something to report. */
  verdicts(paths: readonly string[]): Verdict[] {
    const asked = paths.flatMap((path) => this.files.get(path) ?? []);
    const others = this.problems.files.filter((file) => !asked.includes(file));
    return [...asked, ...others].map((file) => ({
      file,
      inspection: this.problems.count(file, 'error') > 0 ? undefined : this.inspections.get(file),
    }));
  }
}

function locationOf(file: SourceFile, line: number, column: number): Location {
  const lineStart = file.text.split('\n', line - 1).reduce((length, text) => length + text.length + 1, 0);
  return { file, offset: Math.min(lineStart + column - 1, file.text.length) };
}

/** Where in an author's code an error arose, if it did. */
function codePlaceOf(error: unknown): CodePlace | undefined {
  if (error instanceof PluginError) return { path: error.sourcePath, line: error.line, column: error.column };
  return error instanceof ModuleError ? error.place : placeOfMistake(error);
}

function detailOf(error: unknown): string {
  const hasPlace =
    error instanceof PluginError || error instanceof ModuleError || error instanceof AccessError;
  return hasPlace ? error.detail : messageOf(error);
}

function placeInMessage(error: unknown, path: string): { line: number; column: number; detail: string } {
  const isOfAnother = error instanceof AccessError && !error.message.startsWith(`${path}:`);
  const message = isOfAnother ? error.message.replace(': error:', ':') : detailOf(error);
  const [, line, detail] = message.replace(path, '').match(/^:(\d+): (.*)$/s) ?? [];
  return { line: Number(line ?? 1), column: 1, detail: detail ?? message };
}
