import { acceptCompletion } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { SourceFile } from '../../../content/source.js';
import { type Edits, editsBetween } from '../../../game/levels/painter.js';
import { isYaml } from '../build/builder.js';
import type { Finding } from '../protocol.js';
import { colours, languageOf } from './languages.js';
import type { CompletionData } from './suggestions.js';
import { yamlHelp } from './yaml-help.js';

interface Host {
  completionData(): CompletionData | undefined;
  onEdit(path: string, text: string): void;
}

/** An editor for each file. Every change goes through it, so typing and painting have one undo history. */
export class Editors {
  private readonly views = new Map<string, EditorView>();
  /** For each editor that is out of the page, a function that scrolls it when it is next shown. */
  private readonly onMount = new Map<string, (view: EditorView) => void>();
  private findings: readonly Finding[] = [];
  private isFollowing = false;

  constructor(
    private readonly nonce: string,
    private readonly host: Host,
  ) {}

  /** Puts a file's editor into the page. Gives a function that takes it out. */
  mount(file: SourceFile, isReadOnly: boolean, parent: HTMLElement): () => void {
    const view = this.viewOf(file, isReadOnly);
    parent.append(view.dom);
    this.onMount.get(file.path)?.(view);
    this.onMount.delete(file.path);
    return () => {
      const effects = view.scrollSnapshot();
      if (!this.onMount.has(file.path)) this.onMount.set(file.path, () => view.dispatch({ effects }));
      view.dom.remove();
    };
  }

  reveal(file: SourceFile, isReadOnly: boolean, line: number, column: number): void {
    const view = this.viewOf(file, isReadOnly);
    const goThere = () => {
      const anchor = offsetIn(view.state.doc, line, column);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      view.focus();
    };
    if (view.dom.isConnected) goThere();
    else this.onMount.set(file.path, goThere);
  }

  /** With `continues`, one undo takes back both this and the change before it. */
  apply(file: SourceFile, changes: Edits, continues = false): void {
    const view = this.viewOf(file, false);
    this.follow(file);
    // The history always joins a composition to what went before.
    const joining = continues
      ? { userEvent: 'input.type.compose' }
      : { annotations: isolateHistory.of('before') };
    view.dispatch({ changes: [...changes], ...joining });
  }

  /** Takes on a text that was changed outside the editor, as a change that can be undone. */
  follow({ path, text }: SourceFile): void {
    const view = this.views.get(path);
    const changes = view ? editsBetween(view.state.doc.toString(), text) : [];
    if (changes.length === 0) return;
    this.isFollowing = true;
    view!.dispatch({ changes: [...changes], annotations: isolateHistory.of('full') });
    this.isFollowing = false;
  }

  /** Forgets a file's editor and its history. */
  discard(path: string): void {
    this.views.get(path)?.destroy();
    this.views.delete(path);
    this.onMount.delete(path);
  }

  can(action: 'undo' | 'redo', path: string): boolean {
    const view = this.views.get(path);
    return view !== undefined && (action === 'undo' ? undoDepth : redoDepth)(view.state) > 0;
  }

  perform(action: 'undo' | 'redo', path: string): void {
    if (this.can(action, path)) (action === 'undo' ? undo : redo)(this.views.get(path)!);
  }

  mark(findings: readonly Finding[]): void {
    this.findings = findings;
    for (const [path, view] of this.views) this.markIn(path, view);
  }

  private markIn(path: string, view: EditorView): void {
    const { doc } = view.state;
    const own = this.findings.filter((finding) => finding.path === path);
    const diagnostics = own.map(({ line, column, severity, message }): Diagnostic => {
      const from = offsetIn(doc, line, column);
      const [word = ''] = doc.sliceString(from, doc.lineAt(from).to).match(/^.[\w-]*/u) ?? [];
      return { from, to: from + word.length, severity, message };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  private viewOf({ path, text }: SourceFile, isReadOnly: boolean): EditorView {
    const known = this.views.get(path);
    // A copy of a built-in level may have the path of the original.
    if (known?.state.readOnly === isReadOnly) return known;
    this.discard(path);
    const extensions = [
      EditorView.cspNonce.of(this.nonce),
      EditorState.readOnly.of(isReadOnly),
      // The list of problems opens over the last lines.
      EditorView.cursorScrollMargin.of({ x: 5, y: 90 }),
      EditorView.contentAttributes.of({ 'aria-label': `Text of ${path}` }),
      [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()],
      [history({ minDepth: 1000 }), drawSelection(), bracketMatching(), colours],
      isYaml(path) ? yamlHelp(this.host.completionData) : languageOf(path),
      keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.domEventHandlers({ beforeinput: insertLines }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.isFollowing) this.host.onEdit(path, state.doc.toString());
      }),
    ];
    const view = new EditorView({ doc: text, extensions });
    this.views.set(path, view);
    this.markIn(path, view);
    return view;
  }
}

/**
 * Inserts several lines that come as one input, as from dictation. If the browser inserted them, the editor would
 * read its text back from the page, and drop the line break at the edge of the drawn part.
 */
function insertLines({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data?.includes('\n') || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input', scrollIntoView: true });
  return true;
}

/** Lines and columns count from 1, and a column counts whole characters. */
function offsetIn(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return from + [...text].slice(0, column - 1).join('').length;
}
