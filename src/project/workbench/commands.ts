import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { InputError, type Problem } from '../../content/problems.js';
import type { Finding } from '../../web/workbench/protocol.js';

// The workbench checks and exports by running `undercroft check` and `undercroft export`, so its answers are
// always the command line's. An author's code that hangs or exits cannot take the server with it.

const TIME_LIMIT_SECONDS = 60;

interface Output {
  readonly hasSucceeded: boolean;
  readonly stdout: string;
  /** Why the command has failed, if it has. */
  readonly failure: string;
}

/** What `check --json` prints for each file. */
interface FileReport {
  readonly file: string;
  readonly problems: readonly Problem[];
}

/** Runs the installed `undercroft` program on one project's folder. */
export class ProjectCommands {
  constructor(
    private readonly packageRoot: string,
    private readonly folder: string,
  ) {}

  /** Every problem of the files on the disk. A check that fails always gives an error. */
  async check(signal: AbortSignal): Promise<Finding[]> {
    const { hasSucceeded, stdout, failure } = await this.run(['check', '.', '--json'], signal);
    const findings = reportsIn(stdout).flatMap(({ file, problems }) => {
      const path = relative(this.folder, resolve(this.folder, file)).replaceAll(sep, '/');
      return problems.map((problem) => ({ ...problem, path }));
    });
    if (hasSucceeded || findings.some(({ severity }) => severity === 'error')) return findings;
    return [...findings, { severity: 'error', path: '', line: 1, column: 1, message: failure }];
  }

  /** The HTML of the project's page. */
  async export(signal: AbortSignal): Promise<string> {
    const scratch = mkdtempSync(join(tmpdir(), 'undercroft-export-'));
    try {
      const out = join(scratch, 'game.html');
      const { hasSucceeded, failure } = await this.run(['export', './', '--out', out], signal);
      if (!hasSucceeded) throw new InputError(failure);
      return readFileSync(out, 'utf8');
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }

  private run(args: readonly string[], signal: AbortSignal): Promise<Output> {
    const program = join(this.packageRoot, 'dist', 'undercroft.cjs');
    const options = {
      cwd: this.folder,
      signal,
      timeout: 1000 * TIME_LIMIT_SECONDS,
      killSignal: 'SIGKILL',
      maxBuffer: 2 ** 28,
    } as const;
    return new Promise((finish, fail) => {
      const child = execFile(process.execPath, [program, ...args], options, (error, stdout, stderr) => {
        if (signal.aborted) return fail(error);
        const failure = error?.killed
          ? `"undercroft ${args[0]}" has not ended in ${TIME_LIMIT_SECONDS} seconds. Look for an endless loop.`
          : stderr.trim().replace(/^error: /, '') || `"undercroft ${args[0]}" has failed.`;
        finish({ hasSucceeded: !error, stdout, failure });
      });
      // Aborting sends a signal that an endless loop could outlive.
      signal.addEventListener('abort', () => child.kill('SIGKILL'));
    });
  }
}

/** The report comes last, after anything that the author's code has printed. */
function reportsIn(stdout: string): FileReport[] {
  try {
    return JSON.parse(stdout.slice(`\n${stdout}`.lastIndexOf('\n[')));
  } catch {
    return [];
  }
}
