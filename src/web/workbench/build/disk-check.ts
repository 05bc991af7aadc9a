import { messageOf } from '../../../content/problems.js';
import { type Client, OfflineError } from '../client.js';
import type { Workspace } from '../files/workspace.js';
import type { Finding } from '../protocol.js';
import { generalFinding } from './findings.js';

/**
 * Has the server run `undercroft check` whenever the files on the disk have changed. The page finds most
 * problems sooner, as it builds the game, but only `check` can say that there are none.
 */
export class DiskCheck {
  /** The files' versions at the last check, and what it has found. */
  private latest = { versions: '', findings: [] as readonly Finding[] };
  /** The findings of the last check that the page had not found itself. */
  private extra: readonly Finding[] = [];
  private running: { readonly versions: string; readonly controller: AbortController } | undefined;

  constructor(
    private readonly client: Client,
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {}

  /** Whether the last check was of the text that the page has now. */
  get isCurrent(): boolean {
    return this.workspace.unsaved.length === 0 && this.latest.versions === this.versions;
  }

  /** Starts a check, unless the files on the disk have been checked or are being checked. */
  async update(): Promise<void> {
    const { versions } = this;
    if (versions === this.running?.versions) return;
    this.running?.controller.abort();
    this.running = undefined;
    if (versions === this.latest.versions) return;
    const controller = new AbortController();
    this.running = { versions, controller };
    const findings = await this.client
      .call('check', {}, controller.signal)
      .catch((error) => (error instanceof OfflineError ? undefined : [generalFinding(messageOf(error))]));
    if (controller.signal.aborted) return;
    this.running = undefined;
    if (findings) this.latest = { versions, findings };
    this.onChange();
  }

  /** The page's findings and those of `check`, each problem once. Until the next check, its extra ones stay. */
  combinedWith(own: readonly Finding[]): Finding[] {
    if (!this.isCurrent) return [...own, ...without(this.extra, own)];
    const { findings } = this.latest;
    this.extra = without(findings, own);
    return [...findings, ...without(own, findings)];
  }

  private get versions(): string {
    const { versions, assetVersions } = this.workspace.state;
    return JSON.stringify([versions, assetVersions]);
  }
}

/** Leaves out what `known` has too. Node and a browser may word an error differently, or place it differently. */
function without(findings: readonly Finding[], known: readonly Finding[]): Finding[] {
  const isSame = (a: Finding, b: Finding) => {
    if (a.path === '' || b.path === '') return a.message === b.message;
    return a.path === b.path && a.line === b.line && a.severity === b.severity;
  };
  return findings.filter((finding) => !known.some((other) => isSame(finding, other)));
}
