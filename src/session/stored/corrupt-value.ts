/** Something in a save or recording is not as it was written. `where` is its path in the JSON. */
export class CorruptValue extends Error {
  constructor(where: string, what: string) {
    super(`${where}: ${what}`);
  }
}
