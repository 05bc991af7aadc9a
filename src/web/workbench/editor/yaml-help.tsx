import {
  autocompletion,
  type Completion,
  type CompletionContext,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import { yaml } from '@codemirror/lang-yaml';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip } from '@codemirror/view';
import { type ComponentChildren, render } from 'preact';
import { Icon } from '../../player/play/icon.js';
import { wrapping } from './languages.js';
import { type CompletionData, type Suggestion, suggestionsAt } from './suggestions.js';
import { contextAt } from './yaml-context.js';

type Option = Completion & Pick<Suggestion, 'look'>;

/** YAML, with completion and with documentation under the pointer. */
export function yamlHelp(completionData: () => CompletionData | undefined): Extension {
  const suggest = (text: string, offset: number) => {
    const [context, known] = [contextAt(text, offset), completionData()];
    return context && known && { ...context, suggestions: suggestionsAt(context, known) };
  };

  const complete = ({ state, pos, explicit }: CompletionContext) => {
    const found = suggest(state.doc.toString(), pos);
    // Keys are not offered on an empty line, since the list would take an Enter that was meant to end the line.
    const startsValue =
      found && !found.mayBeKey && (state.sliceDoc(pos - 2, pos) === ': ' || found.qualifiers.length > 0);
    if (!found || (found.from === pos && !explicit && !startsValue)) return null;
    const hasColon = /^[\w-]*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to));
    const options = found.suggestions.map((each) => optionFor(each, hasColon));
    return { from: found.from, options, validFor: /^[\w-]*$/ };
  };

  const explain = ({ state }: EditorView, pos: number) => {
    const end = pos + state.sliceDoc(pos, state.doc.lineAt(pos).to).search(/[^\w-]|$/);
    const found = suggest(state.doc.toString(), end);
    const meant = found?.suggestions.find(({ label }) => label === state.sliceDoc(found.from, end));
    if (!found || !meant || !(meant.doc || meant.look)) return null;
    return { pos: found.from, end, above: true, create: () => ({ dom: elementOf(<Doc {...meant} />) }) };
  };

  const picture = ({ look }: Option) => (look ? elementOf(<Icon look={look} />) : null);
  return [
    yaml(),
    wrapping,
    autocompletion({
      override: [complete],
      icons: false,
      maxRenderedOptions: 60,
      addToOptions: [{ render: picture, position: 20 }],
    }),
    hoverTooltip(explain),
  ];
}

function optionFor(suggestion: Suggestion, hasColon: boolean): Option {
  const { label, doc, look, rest } = suggestion;
  const option = { label, look, info: doc ? () => elementOf(<Doc {...suggestion} />) : undefined };
  if (rest === undefined || hasColon) return option;
  const apply: Option['apply'] = (view, completion, from, to) => {
    snippet(label + rest)(view, completion, from, to);
    if (!rest.endsWith('{}#{}')) startCompletion(view);
  };
  return { ...option, apply };
}

function Doc({ label, detail, doc = '', look }: Suggestion) {
  return (
    <div class="doc">
      <p>
        {look && <Icon look={look} />}
        <strong>{label}</strong> <span class="tone-dim">{detail}</span>
      </p>
      <p>{doc.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</p>
    </div>
  );
}

function elementOf(content: ComponentChildren): HTMLElement {
  const element = document.createElement('span');
  render(content, element);
  return element;
}
