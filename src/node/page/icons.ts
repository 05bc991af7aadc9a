import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PageScript } from './script.js';

const QUOTED_NAME = /["'`]([a-z\d]+(?:-[a-z\d]+)*)(?=["'`])/g;
/** Matches an `icon` field with its whole value, in JSON or in minified code. */
const ICON_FIELD = /\bicon"?:[^,}]+/g;

/**
 * The paths of the icons that a page can show: those in an `icon` field of its content or its code and, since
 * an author's code may pass a name around in any way, every string of that code which is an icon's name.
 */
export function iconsUsed(content: object, script: PageScript, assets: string): Record<string, string> {
  const all = JSON.parse(readFileSync(join(assets, 'icons.json'), 'utf8')) as Record<string, string>;
  const fields = `${JSON.stringify(content)},${script.text}`.match(ICON_FIELD) ?? [];
  const strings = [...fields, ...script.ownTexts].join('\n').matchAll(QUOTED_NAME);
  const names = Array.from(strings, ([, name]) => name!).filter((name) => Object.hasOwn(all, name));
  return Object.fromEntries(names.sort().map((name) => [name, all[name]!]));
}
