/**
 * Calls `tick` at a fixed step, and sleeps in between. Each tick is due a whole step after the last was
 * due, not after it ran, so lateness does not add up; after a stall the missed ticks are dropped.
 */
export class FixedStep {
  private stepMs: number | undefined;
  private due = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly tick: () => void) {}

  /** Starts, changes pace or, given nothing, stops. */
  setStep(stepMs: number | undefined): void {
    if (stepMs === this.stepMs) return;
    clearTimeout(this.timer);
    this.stepMs = stepMs;
    this.due = performance.now();
    this.schedule();
  }

  private schedule(): void {
    if (this.stepMs === undefined) return;
    const now = performance.now();
    const hasStalled = now - this.due >= this.stepMs;
    this.due = (hasStalled ? now : this.due) + this.stepMs;
    this.timer = setTimeout(() => {
      this.schedule();
      this.tick();
    }, this.due - now);
  }
}
