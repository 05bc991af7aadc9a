/** A conversation in lines: it writes, then `yield`s for the next line of input. It does no I/O itself. */
export type Dialog<Result = void> = Generator<void, Result, string>;

export type Write = (text: string) => void;
