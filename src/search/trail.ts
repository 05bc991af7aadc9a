import { NumberStream } from './number-stream.js';

const NO_MORE_CHILDREN = 0;

/**
 * How each state of a breadth-first search was reached, at about two bytes a state. States are expanded in
 * the order in which they were found, so a list of each one's new children is enough to find any parent.
 */
export class Trail {
  private readonly children = new NumberStream();
  /** By depth: where the children of that depth's states start. */
  private readonly layerStarts = [0];
  /** Command lines by number, from 1. */
  private readonly lines = [''];
  private readonly numbers = new Map<string, number>();
  /** The index, within its depth, of the state that is being expanded. */
  private index = 0;

  get bytes(): number {
    return this.children.bytes;
  }

  /** The depth of the state that is being expanded. */
  get depth(): number {
    return this.layerStarts.length - 1;
  }

  /** The state that is being expanded leads by this line to a new state. */
  addChild(line: string): void {
    let number = this.numbers.get(line);
    if (number === undefined) {
      number = this.lines.push(line) - 1;
      this.numbers.set(line, number);
    }
    this.children.write(number);
  }

  nextState(): void {
    this.children.write(NO_MORE_CHILDREN);
    this.index++;
  }

  nextDepth(): void {
    this.layerStarts.push(this.children.end);
    this.index = 0;
  }

  /** The lines that lead from the start to the state that is being expanded. */
  path(): string[] {
    const { children } = this;
    const path: string[] = [];
    let wanted = this.index;
    for (let depth = this.depth - 1; depth >= 0; depth--) {
      children.readAt = this.layerStarts[depth]!;
      let parent = 0;
      let number = NO_MORE_CHILDREN;
      for (let passed = 0; passed <= wanted; ) {
        number = children.read();
        if (number === NO_MORE_CHILDREN) parent++;
        else passed++;
      }
      path.push(this.lines[number]!);
      wanted = parent;
    }
    return path.reverse();
  }
}
