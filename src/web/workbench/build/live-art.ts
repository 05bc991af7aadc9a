import { type FileUse, withFileUrls } from '../../../content/presentation/presentation.js';
import { presentationOf } from '../../../game/presentation.js';
import { Art, setArt } from '../../player/art/art.js';
import type { Client } from '../client.js';
import type { RunningGame } from '../play/playtest.js';

/** Keeps the page's art and sounds in step with the running game's YAML, and with the files on the disk. */
export class LiveArt {
  private readonly fetched = new Map<string, { readonly version: string; readonly url: string }>();
  /** Stands for what was last asked for, so that a slow load cannot undo a later one. */
  private wanted = '';

  constructor(
    private readonly client: Client,
    private readonly onChange: () => void,
  ) {}

  async update(running: RunningGame, versions: Readonly<Record<string, string>>): Promise<void> {
    const presentation = presentationOf(running.definition, running.rules.content, running.setup.level);
    const wanted = JSON.stringify(withFileUrls(presentation, (path) => `${path} ${versions[path]}`));
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    const present = presentation.fileUses.filter(({ path }) => Object.hasOwn(versions, path));
    try {
      const urls = new Map(await Promise.all(present.map((use) => this.fetch(use, versions[use.path]!))));
      const art = await Art.load(withFileUrls(presentation, (path) => urls.get(path) ?? ''));
      if (wanted !== this.wanted) return;
      setArt(art);
      this.onChange();
    } catch {
      // The workspace reports a server that is away, and the next update tries again.
      this.wanted = '';
    }
  }

  private async fetch({ path, kind }: FileUse, version: string): Promise<[path: string, url: string]> {
    let file = this.fetched.get(path);
    if (file?.version !== version) {
      const { url = '' } = await this.client.call('asset', { path, kind });
      file = { version, url };
      this.fetched.set(path, file);
    }
    return [path, file.url];
  }
}
