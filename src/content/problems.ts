import { printableLine } from '../text/printable.js';
import { textWidth } from '../text/width.js';
import { plural } from '../text/words.js';
import { type Location, positionOf, type SourceFile } from './source.js';

/** An error stops a file from being used, and a warning does not. */
export type Severity = 'error' | 'warning';

/** One error or warning about a file. Lines and columns count from 1. */
export interface Problem {
  readonly severity: Severity;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

interface Finding {
  readonly severity: Severity;
  readonly at: Location;
  readonly message: string;
}

interface FileFindings {
  readonly kept: Map<string, Finding>;
  readonly counts: Record<Severity, number>;
}

const MOST_SHOWN = 50;
/** The most problems of each severity that are kept for one file. Further problems are only counted. */
const MOST_KEPT = 10_000;
const CONTEXT_BEFORE = 70;
const CONTEXT_AFTER = 40;

/** Gathers what is wrong with any number of files, so that one run reports it all. */
export class Problems {
  errorCount = 0;
  private readonly byFile = new Map<SourceFile, FileFindings>();

  error(at: Location, message: string): void {
    this.errorCount++;
    this.add({ severity: 'error', at, message });
  }

  warning(at: Location, message: string): void {
    this.add({ severity: 'warning', at, message });
  }

  get files(): SourceFile[] {
    return [...this.byFile.keys()];
  }

  count(file: SourceFile, severity: Severity): number {
    return this.byFile.get(file)?.counts[severity] ?? 0;
  }

  /** A file's first 50 problems in file order, and how many more there are. */
  report(file: SourceFile): { problems: Problem[]; omitted: number } {
    const { shown, omitted } = this.select(file);
    const problems = shown.map(({ severity, at, message }) => ({
      severity,
      ...lineAndColumnOf(at),
      message,
    }));
    return { problems, omitted };
  }

  /** Each problem with its source line and a caret. */
  format(files: readonly SourceFile[] = this.files): string {
    let text = '';
    for (const file of files) {
      const { shown, omitted } = this.select(file);
      text += shown.map(formatFinding).join('');
      if (omitted > 0) text += `${printableLine(file.path)}: and ${plural(omitted, 'more problem')}\n`;
    }
    return text;
  }

  // A mistake in a parent is found again in each of its heirs, and is still one mistake.
  private add(finding: Finding): void {
    const { severity, at, message } = finding;
    const findings = this.byFile.get(at.file) ?? { kept: new Map(), counts: { error: 0, warning: 0 } };
    this.byFile.set(at.file, findings);
    const key = `${at.offset} ${message}`;
    if (!findings.kept.has(key) && ++findings.counts[severity] <= MOST_KEPT) findings.kept.set(key, finding);
  }

  /** When there are too many, errors go before warnings, so that the cause of a refusal is shown. */
  private select(file: SourceFile): { shown: Finding[]; omitted: number } {
    const inFileOrder = (a: Finding, b: Finding) => a.at.offset - b.at.offset;
    const findings = [...(this.byFile.get(file)?.kept.values() ?? [])].sort(inFileOrder);
    const errors = findings.filter((finding) => finding.severity === 'error');
    const warnings = findings.filter((finding) => finding.severity === 'warning');
    const shown = [...errors, ...warnings].slice(0, MOST_SHOWN).sort(inFileOrder);
    return { shown, omitted: this.count(file, 'error') + this.count(file, 'warning') - shown.length };
  }
}

/** Both count from 1, and the column counts code points. */
export function lineAndColumnOf(at: Location): Pick<Problem, 'line' | 'column'> {
  const { line, before } = positionOf(at);
  return { line, column: codePointsIn(before) + 1 };
}

function codePointsIn(text: string): number {
  let count = text.length;
  for (const lowSurrogate = /[\udc00-\udfff]/g; lowSurrogate.test(text); ) count--;
  return count;
}

function formatFinding({ severity, at, message }: Finding): string {
  const { line, column } = lineAndColumnOf(at);
  const heading = printableLine(`${at.file.path}:${line}:${column}: ${severity}: ${message}`);
  if (at.file.text === '') return `${heading}\n`;

  const { lineText, before } = positionOf(at);
  const after = lineText.slice(before.length);
  const left = printableLine(before.length > CONTEXT_BEFORE ? `...${before.slice(-CONTEXT_BEFORE)}` : before);
  const room = CONTEXT_BEFORE + CONTEXT_AFTER - left.length;
  const right = printableLine(after.length > room ? `${after.slice(0, room)}...` : after);
  return `${heading}\n  ${left}${right}\n  ${' '.repeat(textWidth(left))}^\n`;
}

/** Something that the user gave cannot be used. The message is complete, and fit to show as it is. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** A file has errors. The message lists every problem with its place. */
export class FileError extends InputError {
  override readonly name = 'FileError';
  readonly problems: readonly (Problem & { readonly file: string })[];

  /** @internal */
  constructor(found: Problems) {
    super(found.format().trimEnd());
    this.problems = found.files.flatMap((file) => {
      return found.report(file).problems.map((problem) => ({ file: file.path, ...problem }));
    });
  }
}

/** Runs a reader that reports to a list of problems, and throws if it finds an error. */
export function orThrow<T>(read: (problems: Problems) => T | undefined): T {
  const problems = new Problems();
  const result = read(problems);
  if (result === undefined || problems.errorCount > 0) throw new FileError(problems);
  return result;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
