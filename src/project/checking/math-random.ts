import { type CodePlace, placeOfError } from '../../game/plugins/plugin-error.js';

type Watcher = (place: CodePlace) => void;

const { random } = Math;
/** The workbench's checks can overlap, so there may be more than one watcher. */
const watchers = new Set<Watcher>();

/** Reports each place where an author's code calls `Math.random`. Gives the function that ends the watch. */
export function watchMathRandom(watcher: Watcher): () => void {
  watchers.add(watcher);
  Math.random = watchedRandom;
  return () => {
    watchers.delete(watcher);
    if (watchers.size === 0) Math.random = random;
  };
}

function watchedRandom(): number {
  const place = placeOfError(new Error());
  if (place) for (const watcher of watchers) watcher(place);
  return random();
}
