/** Wraps a function of one object, so that its result is kept for as long as the object lives. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as Value;
    const computed = compute(key);
    known.set(key, computed);
    return computed;
  };
}

const MOST_REMEMBERED = 4096;

/**
 * Puts a value into a cache, and gives the value. A full cache is emptied first, so that it cannot grow without
 * end.
 */
export function remembered<Key, Value>(table: Map<Key, Value>, key: Key, value: Value): Value {
  if (table.size >= MOST_REMEMBERED) table.clear();
  table.set(key, value);
  return value;
}
