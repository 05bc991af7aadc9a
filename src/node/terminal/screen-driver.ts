import { isatty } from 'node:tty';
import { wrap } from '../../text/width.js';
import { Frame } from '../../ui/frame.js';
import { pasteText, pressKey } from '../../ui/keyboard.js';
import { FixedStep } from '../../ui/play/fixed-step.js';
import type { Key, Screen } from '../../ui/screen.js';
import { STDIN, STDOUT } from './blocking-io.js';
import { listenForKeys } from './keys.js';
import { FramePainter } from './painter.js';
import { endSupervised, isSupervised, supervisedTerminal } from './supervisor.js';
import { ENDING_SIGNALS, ENTER_SCREEN, LEAVE_SCREEN, raise, stopJob, type Terminal } from './terminal.js';

/** Whether there is a person at a terminal that can show a full screen. */
export function hasTerminal(): boolean {
  // Even a look at process.stdin makes a pipe non-blocking, and the line prompt would then have to poll.
  return isatty(STDIN) && isatty(STDOUT) && process.env.TERM !== 'dumb';
}

export function processTerminal(): Terminal {
  if (isSupervised()) return supervisedTerminal();
  return { input: process.stdin, output: process.stdout, usesColor: !process.env.NO_COLOR };
}

/**
 * Runs a screen until it is done, or until Ctrl-C or a signal, which it then gives. However that comes
 * about, a throw included, the terminal is left as it was found.
 *
 * `saveWork` runs first, while signals are still caught: a terminal that is closed sends more than one.
 */
export function runScreen(
  screen: Screen,
  terminal: Terminal = processTerminal(),
  saveWork: () => void = () => {},
): Promise<NodeJS.Signals | undefined> {
  return new Promise((resolve, reject) =>
    new ScreenDriver(screen, terminal, saveWork, resolve, reject).start(),
  );
}

/** Ends the program by the signal that stopped a screen, if one did. */
export function endBySignal(signal: NodeJS.Signals | undefined): void {
  if (!signal) return;
  if (isSupervised()) endSupervised(signal);
  raise(signal);
}

class ScreenDriver {
  private readonly painter: FramePainter;
  private readonly clock = new FixedStep(() => this.update(() => this.screen.tick?.()));
  private readonly cleanUps: (() => void)[] = [];
  private isRunning = true;
  private holdsTerminal = false;

  constructor(
    private readonly screen: Screen,
    private readonly terminal: Terminal,
    private readonly saveWork: () => void,
    private readonly resolve: (signal: NodeJS.Signals | undefined) => void,
    private readonly reject: (error: unknown) => void,
  ) {
    this.painter = new FramePainter(terminal.usesColor);
  }

  start(): void {
    const { input, output, job } = this.terminal;
    const signals = job?.signals ?? process;
    this.cleanUps.push(
      listenForKeys(input, { press: (key) => this.press(key), paste: (text) => this.paste(text) }),
    );
    this.listen(output, 'resize', () => this.repaint());
    this.listen(input, 'end', () => this.stop(() => this.resolve('SIGHUP')));
    for (const stream of [input, output]) stream.on('error', () => this.stop(() => this.resolve('SIGHUP')));
    for (const signal of ENDING_SIGNALS) {
      this.listen(signals, signal, () => this.stop(() => this.resolve(signal)));
    }
    this.listen(signals, 'SIGTSTP', this.suspend);
    this.listen(signals, 'SIGCONT', () => this.retake());
    this.listen(process, 'uncaughtException', (error) => this.stop(() => this.reject(error)));
    this.listen(process, 'exit', () => this.stop(() => this.resolve(undefined)));
    input.resume();
    this.repaint();
  }

  private listen(emitter: NodeJS.EventEmitter, event: string, listener: (value: unknown) => void): void {
    // This listener runs before the program's own, whose messages would be lost with the alternate screen.
    emitter.prependListener(event, listener);
    this.cleanUps.push(() => emitter.off(event, listener));
  }

  private press(key: Key): void {
    if (key === 'ctrl-c') this.stop(() => this.resolve('SIGINT'));
    else if (key === 'ctrl-z') this.suspend();
    else if (key === 'ctrl-l') this.repaint();
    else if (this.fits) this.update(() => pressKey(this.screen, key));
  }

  private paste(text: string): void {
    if (this.fits) this.update(() => pasteText(this.screen, text));
  }

  private get size(): { width: number; height: number } {
    // A terminal that was never given a size reports 0.
    const { columns, rows } = this.terminal.output;
    return { width: columns || this.screen.minSize.width, height: rows || this.screen.minSize.height };
  }

  private get fits(): boolean {
    return this.size.width >= this.screen.minSize.width && this.size.height >= this.screen.minSize.height;
  }

  private update(change: () => void): void {
    if (!this.isRunning) return;
    try {
      change();
      if (this.screen.isDone) this.stop(() => this.resolve(undefined));
      else this.draw();
    } catch (error) {
      this.stop(() => this.reject(error));
    }
  }

  private draw(): void {
    const frame = Frame.blank(this.size.width, this.size.height);
    if (this.fits) this.screen.draw(frame);
    else drawTooSmall(frame, this.screen.minSize);
    const changes = this.painter.paint(frame);
    if (changes !== '') this.terminal.output.write(changes);
    this.clock.setStep(this.fits ? this.screen.tickMs : undefined);
  }

  private repaint(): void {
    this.painter.forget();
    this.update(() => this.acquire());
  }

  /** SIGSTOP gives no warning, and the shell has set the terminal its own way since. */
  private retake(): void {
    // Node skips a change to the mode that it believes the terminal to be in.
    this.terminal.input.setRawMode(false);
    this.holdsTerminal = false;
    this.repaint();
  }

  private acquire(): void {
    if (this.holdsTerminal) return;
    this.holdsTerminal = true;
    this.terminal.input.setRawMode(true);
    this.terminal.output.write(ENTER_SCREEN);
  }

  private release(): void {
    if (!this.holdsTerminal) return;
    this.holdsTerminal = false;
    this.clock.setStep(undefined);
    this.terminal.output.write(LEAVE_SCREEN);
    this.terminal.input.setRawMode(false);
  }

  private readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    const { job } = this.terminal;
    this.release();
    if (job) {
      job.suspend();
    } else {
      stopJob(this.suspend);
      this.repaint();
    }
  };

  private stop(settle: () => void): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    this.terminal.job?.noteStop();
    try {
      this.saveWork();
    } catch (error) {
      this.reject(error);
    }
    for (const cleanUp of this.cleanUps) cleanUp();
    this.release();
    this.terminal.input.pause();
    settle();
  }
}

function drawTooSmall(frame: Frame, { width, height }: Screen['minSize']): void {
  const sizes = `This game needs ${width} x ${height}, and it is ${frame.width} x ${frame.height}.`;
  const message = `The terminal is too small. ${sizes} Enlarge it, or press Ctrl-C to quit.`;
  wrap(message, frame.width).forEach((line, y) => void frame.text(0, y, line));
}
