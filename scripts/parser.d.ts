// What every parser that Peggy generates exports. The caller knows the shape of its grammar's tree.

export declare function parse(text: string): unknown;

declare class ParseError extends Error {
  readonly location: { readonly start: { readonly offset: number } };
}

export { ParseError as SyntaxError };
