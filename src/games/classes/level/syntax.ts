import type { Problems, SourceFile } from 'undercroft';
import { quote } from 'undercroft/kit';

// The syntax trees of grammar/dungeon.peggy and grammar/story.peggy. `at` is an offset in the file.

export interface Token {
  readonly text: string;
  readonly at: number;
}

export interface NumberToken {
  readonly value: number;
  readonly at: number;
}

export interface MistakeNode {
  readonly kind: 'mistake';
  readonly at: number;
  readonly message: string;
  /** The id of a room whose header is broken, if that much could be read. */
  readonly id?: NumberToken;
}

export interface EntityNode {
  readonly kind: 'entity';
  readonly letter: Token;
  readonly row: NumberToken;
  readonly column: NumberToken;
  readonly parameters: readonly Token[];
}

export interface RoomNode {
  readonly kind: 'room';
  readonly id: NumberToken;
  readonly width: NumberToken;
  readonly height: NumberToken;
  readonly entities: readonly (EntityNode | MistakeNode)[];
}

export interface StoryNode {
  readonly kind: 'entry';
  readonly key: string;
  readonly text: string;
  readonly at: number;
}

/** Both grammars recover from anything but a wrong first line, so that is all that can make them throw. */
export function parseLines<Node>(
  file: SourceFile,
  magic: 'DUNGEON' | 'STORY',
  parse: (text: string) => unknown,
  problems: Problems,
): (Node | MistakeNode)[] | undefined {
  try {
    return parse(file.text) as (Node | MistakeNode)[];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const offset = Math.max(0, file.text.search(/\S/));
    const firstLine = file.text.slice(offset, offset + 100).split('\n')[0] ?? '';
    const advice = firstLine.includes('\0') ? '; if it is UTF-16, save it with a BOM or as UTF-8' : '';
    const found = firstLine.trim() === '' ? 'but this one is empty' : `not ${quote(firstLine)}${advice}`;
    problems.error({ file, offset }, `a ${magic.toLowerCase()} file starts with the line ${magic}, ${found}`);
    return undefined;
  }
}
