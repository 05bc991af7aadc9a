import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LogEntry } from './log-entries.js';

export function Log({ entries }: { readonly entries: readonly LogEntry[] }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // An observer is called once to begin with, after the layout that the frame needs anyway.
    const observer = new ResizeObserver(() => scrollToNews(list.current!));
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, [entries]);

  const lines = useMemo(() => {
    const latest = entries.at(-1)?.turn;
    return entries.map((entry, index) => {
      const { id, tone, turn } = entry;
      const isFirst = turn !== entries[index - 1]?.turn;
      return (
        <p key={id} class={`tone-${tone}${turn === latest ? ' is-news' : ''}${isFirst ? ' is-first' : ''}`}>
          <EntryText entry={entry} />
        </p>
      );
    });
  }, [entries]);

  return (
    <section class="panel log">
      <h2>Log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} role="log" aria-label="Log" tabIndex={0}>
        {lines}
      </div>
    </section>
  );
}

export function EntryText({ entry: { text, isUndone } }: { readonly entry: LogEntry }) {
  return isUndone ? (
    <span class="tone-dim">
      (undone) <s>{text}</s>
    </span>
  ) : (
    text
  );
}

/** To the end, or to the start of a turn that is too long to show at once. */
function scrollToNews(list: HTMLElement): void {
  list.scrollTop = list.querySelector<HTMLElement>('.is-news')?.offsetTop ?? 0;
}
