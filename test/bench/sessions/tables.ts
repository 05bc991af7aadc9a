import { execFileSync } from 'node:child_process';

/** The workloads that play whole games. */
export const SESSION_WORKLOADS = [{ name: 'search' }, { name: 'recording' }, { name: 'undo' }];

/** Runs a workload, and gives the rows of its table. */
export function sessionRows(name: string): string[][] {
  const args = ['scripts/run-typescript.mjs', 'test/bench/sessions/main.ts', name];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}
