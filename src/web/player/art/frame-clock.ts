/** The time of one drawing, for animated sprites. The clock notes when the first sprite will show another frame. */
export class FrameClock {
  nextChange = Number.POSITIVE_INFINITY;

  /** Without a time, every animation stays at its first frame. */
  constructor(private readonly now: number | undefined) {}

  hasReached(time: number): boolean {
    return this.now !== undefined && this.now >= time;
  }

  expectChangeAt(time: number): void {
    if (this.now !== undefined) this.nextChange = Math.min(this.nextChange, time);
  }

  /** Which frame of a looping animation shows now. `durations` has each frame's milliseconds. */
  indexIn(durations: readonly number[]): number {
    const total = durations.reduce((sum, duration) => sum + duration, 0);
    if (this.now === undefined || total <= 0) return 0;
    let end = this.now - (this.now % total);
    for (const [index, duration] of durations.entries()) {
      end += duration;
      if (end <= this.now) continue;
      this.expectChangeAt(end);
      return index;
    }
    return 0;
  }
}
