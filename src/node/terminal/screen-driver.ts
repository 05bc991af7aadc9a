import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { wrap } from '../../text/width.js';
import { Frame } from '../../ui/frame.js';
import { pasteText, pressKey } from '../../ui/keyboard.js';
import { FixedStep } from '../../ui/play/fixed-step.js';
import type { Key, Screen } from '../../ui/screen.js';
import { STDIN, STDOUT } from './blocking-io.js';
import { listenForKeys } from './keys.js';
import { Painter } from './painter.js';

// The alternate screen, with no cursor, no wrapping at the right edge and pastes in brackets; and the way back.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Terminal {
  readonly input: NodeJS.ReadableStream & { setRawMode(isRaw: boolean): unknown };
  readonly output: NodeJS.WritableStream & { readonly columns: number; readonly rows: number };
  readonly usesColor: boolean;
}

/** Whether there is a person at a terminal that can show a full screen. */
export function hasTerminal(): boolean {
  // Even a look at process.stdin makes a pipe non-blocking, and the line prompt would then have to poll.
  return isatty(STDIN) && isatty(STDOUT) && process.env.TERM !== 'dumb';
}

export function processTerminal(): Terminal {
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

/** Ending by the signal that stopped a screen tells the shell what happened. Windows cannot raise them all. */
export function endBySignal(signal: NodeJS.Signals | undefined): void {
  if (!signal) return;
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

class ScreenDriver {
  private readonly painter: Painter;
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
    this.painter = new Painter(terminal.usesColor);
  }

  start(): void {
    const { input, output } = this.terminal;
    this.cleanUps.push(
      listenForKeys(input, { press: (key) => this.press(key), paste: (text) => this.paste(text) }),
    );
    this.listen(output, 'resize', () => this.repaint());
    this.listen(input, 'end', () => this.stop(() => this.resolve('SIGHUP')));
    for (const stream of [input, output]) stream.on('error', () => this.stop(() => this.resolve('SIGHUP')));
    for (const signal of ENDING_SIGNALS) {
      this.listen(process, signal, () => this.stop(() => this.resolve(signal)));
    }
    this.listen(process, 'SIGTSTP', this.suspend);
    this.listen(process, 'SIGCONT', () => this.retake());
    this.listen(process, 'uncaughtException', (error) => this.stop(() => this.reject(error)));
    this.listen(process, 'exit', () => this.stop(() => this.resolve(undefined)));
    input.resume();
    this.repaint();
  }

  private listen(emitter: NodeJS.EventEmitter, event: string, listener: (value: unknown) => void): void {
    // Ahead of the program's own listeners, whose messages would be lost with the alternate screen.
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
    this.terminal.output.write(ENTER);
  }

  private release(): void {
    if (!this.holdsTerminal) return;
    this.holdsTerminal = false;
    this.clock.setStep(undefined);
    this.terminal.output.write(LEAVE);
    this.terminal.input.setRawMode(false);
  }

  /** Stops the whole job, as the terminal would outside raw mode: `npx` may stand between us and the shell. */
  private readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.release();
    process.off('SIGTSTP', this.suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.repaint();
  };

  private stop(settle: () => void): void {
    if (!this.isRunning) return;
    this.isRunning = false;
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
