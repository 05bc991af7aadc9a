import fc from 'fast-check';

const insertion = fc.oneof(
  fc.constantFrom(...';:,\n -0129{}[]"*&', '', '99999999999', 'null', '\0', '\x1b', '名', '😀'),
  fc.string({ maxLength: 4 }),
);

/** The text with a few stretches deleted, replaced or inserted. */
export function mutationsOf(text) {
  const edit = fc.record({ at: fc.noBias(fc.nat(text.length)), removed: fc.nat(4), inserted: insertion });
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    return edits.reduce((result, { at, removed, inserted }) => {
      return result.slice(0, at) + inserted + result.slice(at + removed);
    }, text);
  });
}
