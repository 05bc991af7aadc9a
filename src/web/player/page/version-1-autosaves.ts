import * as v from 'valibot';
import type { AutosaveSlots } from '../../../session/autosave/slots.js';
import type { SaveStorage } from '../../../session/storage.js';
import type { PageData } from '../../page-data.js';
import { BrowserStorage } from './storage.js';

// Format version 1 kept a page's autosaves under a hash of the page's title.

const autosaveShape = v.object({
  savedAt: v.number(),
  edition: v.string(),
  summary: v.string(),
  save: v.string(),
  recording: v.string(),
});

const startShape = v.object({
  level: v.array(v.object({ text: v.string() })),
  content: v.object({ entities: v.unknown() }),
});

type Page = Pick<PageData, 'storage' | 'edition' | 'files' | 'content'>;

/** Takes the page's autosaves of format version 1 into `slots`, even if the page has had another title. */
export function adoptVersion1Autosaves(game: string, page: Page, slots: AutosaveSlots): void {
  for (const key of new BrowserStorage(`undercroft/${game}/auto/`).list()) {
    const [titleHash, name = ''] = key.split('/');
    const earlier = new BrowserStorage(`undercroft/${game}/auto/${titleHash}/`);
    const copied = new BrowserStorage(`undercroft/projects/${page.storage.project}/copied/${titleHash}/`);
    try {
      if (titleHash === page.storage.earlierPage) {
        move(earlier, name, page, slots);
      } else if (copied.read(name) === undefined && copyIfSameStart(earlier.read(name) ?? '', page, slots)) {
        copied.write(name, '');
      }
    } catch {
      // An autosave that cannot be taken stays where it was.
    }
  }
}

/** The old autosave is removed before the new one is written, since old autosaves may fill the storage. */
function move(earlier: SaveStorage, name: string, page: Page, slots: AutosaveSlots): void {
  const text = earlier.read(name) ?? '';
  const autosave = v.parse(autosaveShape, JSON.parse(text));
  const edition = hasSameStart(autosave.save, page) ? page.edition : autosave.edition;
  earlier.remove(name);
  try {
    adopt({ ...autosave, edition }, slots);
  } catch {
    earlier.write(name, text);
  }
}

/** An autosave under another title may be that of another project from the same template, so the original stays. */
function copyIfSameStart(text: string, page: Page, slots: AutosaveSlots): boolean {
  const autosave = v.parse(autosaveShape, JSON.parse(text));
  const isSame = hasSameStart(autosave.save, page);
  if (isSame) adopt({ ...autosave, edition: page.edition }, slots);
  return isSame;
}

function adopt(autosave: v.InferOutput<typeof autosaveShape>, slots: AutosaveSlots): void {
  const { save, savedAt, summary, edition, recording } = autosave;
  slots.adopt(save, { savedAt, summary, display: { edition, earlierRecording: recording } });
}

/** Editions cannot be compared across releases, since a release adds fields to the content. */
function hasSameStart(save: string, { files, content }: Page): boolean {
  const saved = v.parse(startShape, JSON.parse(save));
  const hasSameLevel = saved.level.length === files.length && isPartOf(saved.level, files);
  return hasSameLevel && isPartOf(saved.content.entities, content.entities);
}

/** Whether `whole` has every value of `part`, at any depth. */
function isPartOf(part: unknown, whole: unknown): boolean {
  if (!part || !whole || typeof part !== 'object' || typeof whole !== 'object') return part === whole;
  return Object.entries(part).every(([key, value]) => isPartOf(value, Reflect.get(whole, key)));
}
