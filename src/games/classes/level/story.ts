import type { Problems, Rules, SourceFile } from 'undercroft';
import { checkLines, LIMITS, listOf, nearestName, orThrow, positionOf, printable } from 'undercroft/kit';
import { parse } from '../generated/story.js';
import { StoryTexts } from '../rules/content/sections.js';
import { BUILT_IN_STORY } from './built-in.js';
import { isUnused, REQUIRED_KEYS, type StoryKey, warnOfUnusedKey } from './story-keys.js';
import { parseLines, type StoryNode } from './syntax.js';

/** The texts of a story file, by key. */
export class Story {
  private readonly printed = new Map<string, string>();

  constructor(private readonly texts: ReadonlyMap<string, string>) {}

  /** The text as the line prompt prints it: `**` or `!!` before each line that is not empty. */
  print(key: StoryKey): string {
    let text = this.printed.get(key);
    if (text === undefined) {
      const mark = key.startsWith('E') ? '!! ' : '** ';
      const lines = this.lines(key).map((line) => (line === '' ? '' : mark + line));
      text = printable(lines.join('\n'));
      this.printed.set(key, text);
    }
    return text;
  }

  /** The text as one paragraph. */
  prose(key: StoryKey): string {
    return this.paragraphs(key).join(' ');
  }

  /** The text for a screen that breaks lines itself. An empty line parts two paragraphs. */
  paragraphs(key: StoryKey): string[] {
    const lines = this.lines(key).map((line) => line.trim());
    const paragraphs = lines
      .join('\n')
      .trim()
      .split(/\n{2,}/);
    return paragraphs.map((paragraph) => paragraph.replaceAll('\n', ' '));
  }

  private lines(key: StoryKey): string[] {
    return (this.texts.get(key) ?? '').split(/[;\n]/);
  }
}

/** A mod's text goes before the file's. A required text that both lack is taken from the built-in story. */
export function readStory(file: SourceFile, rules: Rules, problems: Problems): Story | undefined {
  const written = readTexts(file, problems);
  if (!written) return undefined;
  const texts = new Map([...written, ...Object.entries(StoryTexts.in(rules))]);
  const missing = REQUIRED_KEYS.filter((key) => !texts.has(key));
  if (missing.length === 0) return new Story(texts);

  // A misspelt key has been reported as that.
  const misspelt = [...texts.keys()].filter(isUnused).map((key) => nearestName(key, REQUIRED_KEYS));
  const absent = missing.filter((key) => !misspelt.includes(key));
  const start = { file, offset: file.text.search(/\S/) };
  if (absent.length > 0) {
    problems.warning(start, `the built-in text is used for the missing ${listOf(absent, 'and')}`);
  }
  const builtIn = orThrow((found) => readTexts(BUILT_IN_STORY, found));
  for (const key of missing) texts.set(key, builtIn.get(key) ?? '');
  return new Story(texts);
}

function readTexts(file: SourceFile, problems: Problems): Map<string, string> | undefined {
  if (!checkLines(file, LIMITS.lineBytes, problems)) return undefined;
  const lines = parseLines<StoryNode>(file, 'STORY', parse, problems);
  if (!lines) return undefined;
  const entries = new Map<string, StoryNode>();
  for (const line of lines) {
    const at = { file, offset: line.at };
    if (line.kind === 'mistake') {
      problems.error(at, line.message);
      continue;
    }
    const key = line.key.toUpperCase();
    const twin = entries.get(key);
    if (twin) {
      problems.error(at, `${key} is already on line ${positionOf({ file, offset: twin.at }).line}`);
    } else {
      warnOfUnusedKey(line.key, at, problems);
      entries.set(key, line);
    }
  }
  if (problems.count(file, 'error') > 0) return undefined;
  return new Map([...entries].map(([key, entry]) => [key, entry.text]));
}
