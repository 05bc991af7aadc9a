import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Controller } from './controller.js';

const MOST_SUGGESTIONS = 24;

interface CommandBoxProps {
  readonly controller: Controller;
  /** Gives the keys back to the board. */
  leave(): void;
}

/** The line for typed commands, with their history and the words that could come next. */
export function CommandBox({ controller, leave }: CommandBoxProps) {
  const { draft } = controller;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [hasFocus, setHasFocus] = useState(false);
  /** `isLent` is true if a key of the game has opened the box. The board then gets the focus back after one command. */
  const memory = useRef({ history: [] as string[], age: 0, isLent: false, draft }).current;
  useLayoutEffect(() => {
    if (!draft) return;
    setText(draft.text);
    memory.isLent = true;
    memory.draft = draft;
    input.current!.focus();
  }, [draft]);

  const typed = text.trimStart().split(/\s+/);
  const begun = typed.pop()!;
  const fits = (word: string) => word !== begun && word.toLowerCase().startsWith(begun.toLowerCase());
  const suggestions = hasFocus && text !== '' ? controller.play.completions(typed).filter(fits) : [];
  const complete = (word: string) => setText(`${[...typed, word].join(' ')} `);

  const submit = () => {
    const line = input.current!.value.trim();
    if (line !== '' && line !== memory.history.at(-1)) memory.history.push(line);
    memory.age = 0;
    input.current!.value = '';
    setText('');
    if (memory.isLent) leave();
    controller.act((play) => play.run(line));
  };
  const recall = (step: number) => {
    memory.age = Math.max(0, Math.min(memory.age + step, memory.history.length));
    setText(memory.history[memory.history.length - memory.age] ?? '');
  };
  const press = (event: KeyboardEvent) => {
    const { key } = event;
    if (key === 'Escape') {
      setText('');
      leave();
    } else if (key === 'Enter' && !event.isComposing) submit();
    else if (key === 'ArrowUp' || key === 'ArrowDown') recall(key === 'ArrowUp' ? 1 : -1);
    else if (key === 'Tab' && !event.shiftKey && suggestions[0]) complete(suggestions[0]);
    else return;
    event.preventDefault();
  };
  const noteFocus = (isFocused: boolean) => {
    setHasFocus(isFocused);
    if (isFocused) controller.act((play) => play.pause());
    else memory.isLent = false;
  };

  const isInUse = hasFocus || draft !== memory.draft;
  // The box is not in a form, because a sandboxed frame submits none.
  return (
    <div class={`command ${isInUse ? 'is-in-use' : ''}`}>
      {suggestions.length > 0 && (
        <div class="suggestions">
          {suggestions.slice(0, MOST_SUGGESTIONS).map((word) => (
            <button
              key={word}
              type="button"
              tabIndex={-1}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => complete(word)}
            >
              {word}
            </button>
          ))}
        </div>
      )}
      <input
        ref={input}
        type="text"
        aria-label="Command"
        placeholder="Type a command"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={press}
        onFocus={() => noteFocus(true)}
        onBlur={() => noteFocus(false)}
      />
    </div>
  );
}
