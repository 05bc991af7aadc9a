const FIRST_BYTES = 1024;
const MOST_BYTES_A_NUMBER = 5;
const MORE = 0x80;

/** Whole numbers from 0 up, written and read in order. A number takes a byte for each seven bits. */
export class NumberStream {
  /** The byte at which the next number is read. */
  readAt = 0;
  /** The byte at which the next number is written. */
  end = 0;
  private buffer = new Uint8Array(FIRST_BYTES);

  get bytes(): number {
    return this.buffer.length;
  }

  get isRead(): boolean {
    return this.readAt === this.end;
  }

  write(value: number): void {
    if (this.end + MOST_BYTES_A_NUMBER > this.buffer.length) this.grow();
    const { buffer } = this;
    let rest = value;
    for (; rest >= MORE; rest >>>= 7) buffer[this.end++] = rest | MORE;
    buffer[this.end++] = rest;
  }

  read(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.buffer[this.readAt++]!;
      value |= (byte & ~MORE) << shift;
      if (byte < MORE) return value;
    }
  }

  clear(): void {
    this.readAt = 0;
    this.end = 0;
  }

  private grow(): void {
    const larger = new Uint8Array(Math.ceil(this.buffer.length * 1.5));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}
