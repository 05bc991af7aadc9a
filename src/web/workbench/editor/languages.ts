import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

type Token = readonly [RegExp, string | null];

const KEYWORDS =
  'as async await break case class const continue default else export extends for from function if import in interface let new of return switch throw while';

const SCRIPT: readonly Token[] = [
  [/^\/\/.*|^\/\*.*?(\*\/|$)/, 'comment'],
  [/^"(?:[^"\\]|\\.)*"(?=\s*:)/, 'propertyName'],
  [/^(["'`])(?:(?!\1)[^\\]|\\.)*\1?/, 'string'],
  [new RegExp(`^(${KEYWORDS.replaceAll(' ', '|')})\\b(?!:)`), 'keyword'],
  [/^(\d[\d._]*|true|false|null|undefined)\b/, 'number'],
  [/^[A-Z]\w*/, 'typeName'],
  [/^\w+/, null],
];

const LEVEL: readonly Token[] = [
  [/^[^\s:;,]*[^\s\d:;,](?=:)/, 'typeName'],
  [/^\d+\b/, 'number'],
  [/^[:;,]/, 'punctuation'],
  [/^\w+/, null],
];

/** Simple syntax colouring from a list of patterns. It does not judge whether the text is valid. */
function colouring(tokens: readonly Token[], commentTokens?: { line: string }): Extension {
  return StreamLanguage.define({
    languageData: { commentTokens },
    token(stream) {
      if (commentTokens && stream.sol() && stream.match(/^\s*\*.*/)) return 'comment';
      const found = tokens.find(([pattern]) => stream.match(pattern));
      if (!found) stream.next();
      return found?.[1] ?? null;
    },
  });
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ class: 'is-hanging' }),
];

/** The colouring and wrapping of any file but YAML. */
export function languageOf(path: string): Extension {
  if (/\.([cm]?[jt]s|json)$/i.test(path)) return [colouring(SCRIPT, { line: '//' }), wrapping];
  if (/\.txt$/i.test(path)) return [colouring(LEVEL), EditorView.lineWrapping];
  return /\.md$/i.test(path) ? EditorView.lineWrapping : [];
}

export const colours: Extension = [
  EditorView.theme({}, { dark: true }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: '#8f899c', fontStyle: 'italic' },
      { tag: tags.propertyName, color: '#8fc4ff' },
      { tag: tags.string, color: '#a8dc94' },
      { tag: tags.number, color: '#f7b267' },
      { tag: tags.keyword, color: '#dfa6f7' },
      { tag: tags.typeName, color: '#f5c869' },
      { tag: tags.punctuation, color: '#9a94a6' },
    ]),
  ),
];
