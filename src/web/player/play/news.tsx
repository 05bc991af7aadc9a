import { useRef } from 'preact/hooks';
import { useSqueeze } from './layout.js';
import { EntryText } from './log.js';
import type { LogEntry } from './log-entries.js';

interface NewsProps {
  readonly entries: readonly LogEntry[];
  readonly isStale: boolean | undefined;
  /** Changes whenever the room for the news may have. */
  readonly room: string;
}

/** A phone's log: all of the latest turn, as one paragraph. A long text takes room from the board, and then shrinks. */
export function News({ entries, isStale, room }: NewsProps) {
  const box = useRef<HTMLDivElement>(null);
  const latest = entries.at(-1);
  const news = entries.filter(({ turn }) => turn === latest?.turn);
  useSqueeze(box, `${latest?.id} ${room}`);
  return (
    <div ref={box} class="news" role="log" aria-label="Log">
      {news.length > 0 && (
        <p class={isStale ? 'is-stale' : undefined}>
          {news.map((entry) => (
            <span key={entry.id} class={`tone-${entry.tone}`}>
              <EntryText entry={entry} />
              {/[\p{L}\d)]$/u.test(entry.text) ? '. ' : ' '}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
