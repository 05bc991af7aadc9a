import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { WriteStream } from 'node:tty';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { STDOUT, writeAll } from './blocking-io.js';
import { printToStderr } from './output.js';
import { ENDING_SIGNALS, LEAVE_SCREEN, raise, stopJob, type Terminal } from './terminal.js';

// A thread that is in an endless loop hears neither keys nor signals. An author's code therefore plays in a worker,
// while the main thread reads the terminal and can always end the program.

/** How long a game may take to notice that it must end. */
const PATIENCE_MS = 1000;
const CTRL_C = 0x03;

interface Size {
  readonly columns: number;
  readonly rows: number;
}

type ToGame =
  | { readonly kind: 'keys'; readonly bytes: Uint8Array }
  | { readonly kind: 'resize'; readonly size: Size }
  | { readonly kind: 'signal'; readonly signal: NodeJS.Signals };

type ToSupervisor =
  | { readonly kind: 'rawMode'; readonly isRaw: boolean }
  | { readonly kind: 'suspend' | 'stopping' }
  | { readonly kind: 'endBy'; readonly signal: NodeJS.Signals };

/** Whether this thread is the worker that `supervise` has started. */
export function isSupervised(): boolean {
  return workerData?.terminalSize !== undefined;
}

/** Runs this same program again in a worker, and serves the terminal to it. Gives the worker's exit code. */
export function supervise(): Promise<number> {
  return new Promise((resolve, reject) => new Supervisor().start(resolve, reject));
}

class Supervisor {
  private readonly worker = new Worker(process.argv[1]!, {
    argv: process.argv.slice(2),
    workerData: { terminalSize: terminalSize() },
  });
  private readonly listeners: [NodeJS.EventEmitter, string, (value: Buffer) => void][] = [];
  private holdsTerminal = false;
  private deadline: NodeJS.Timeout | undefined;
  private endingSignal: NodeJS.Signals | undefined;

  start(resolve: (exitCode: number) => void, reject: (error: unknown) => void): void {
    const { stdin, stdout } = process;
    this.listen(stdin, 'data', (bytes) => {
      this.send({ kind: 'keys', bytes });
      if (bytes.includes(CTRL_C)) this.expectEnd('SIGINT');
    });
    // Until the game takes the terminal, what is typed waits there.
    stdin.pause();
    stdin.on('error', () => this.passOn('SIGHUP'));
    this.listen(stdin, 'end', () => this.passOn('SIGHUP'));
    this.listen(stdout, 'resize', () => this.send({ kind: 'resize', size: terminalSize() }));
    for (const signal of ENDING_SIGNALS) this.listen(process, signal, () => this.passOn(signal));
    this.listen(process, 'SIGTSTP', this.askToSuspend);
    this.listen(process, 'SIGCONT', () => this.send({ kind: 'signal', signal: 'SIGCONT' }));
    this.worker.on('message', (message: ToSupervisor) => this.receive(message));
    this.worker.on('error', (error) => {
      this.finish();
      reject(error);
    });
    this.worker.on('exit', (exitCode) => {
      this.finish();
      if (this.endingSignal) raise(this.endingSignal);
      resolve(exitCode);
    });
  }

  private receive(message: ToSupervisor): void {
    if (message.kind === 'rawMode') this.setRawMode(message.isRaw);
    else if (message.kind === 'endBy') this.endingSignal = message.signal;
    else if (message.kind === 'stopping') clearTimeout(this.deadline);
    else this.suspend();
  }

  private setRawMode(isRaw: boolean): void {
    this.holdsTerminal = isRaw;
    process.stdin.setRawMode(isRaw);
    if (isRaw) process.stdin.resume();
    else process.stdin.pause();
  }

  private readonly askToSuspend = (): void => {
    if (this.holdsTerminal) this.send({ kind: 'signal', signal: 'SIGTSTP' });
    else this.suspend();
  };

  private suspend(): void {
    stopJob(this.askToSuspend);
    // No SIGCONT comes if the job could not be stopped.
    this.send({ kind: 'signal', signal: 'SIGCONT' });
  }

  private passOn(signal: NodeJS.Signals): void {
    this.send({ kind: 'signal', signal });
    this.expectEnd(signal);
  }

  /** The game saves its work and ends by itself, unless it is stuck. */
  private expectEnd(signal: NodeJS.Signals): void {
    this.deadline ??= setTimeout(() => {
      const wasPlaying = this.holdsTerminal;
      this.finish();
      if (wasPlaying)
        printToStderr('The game did not answer, and was ended. Its code may have an endless loop.\n');
      raise(signal);
    }, PATIENCE_MS);
  }

  private finish(): void {
    clearTimeout(this.deadline);
    for (const [emitter, event, listener] of this.listeners) emitter.off(event, listener);
    if (!this.holdsTerminal) return;
    try {
      writeAll(STDOUT, Buffer.from(LEAVE_SCREEN));
    } catch {
      // The terminal has been closed.
    }
    this.setRawMode(false);
  }

  private listen(emitter: NodeJS.EventEmitter, event: string, listener: (value: Buffer) => void): void {
    emitter.on(event, listener);
    this.listeners.push([emitter, event, listener]);
  }

  private send(message: ToGame): void {
    this.worker.postMessage(message);
  }
}

function terminalSize(): Size {
  const { columns, rows } = process.stdout;
  return { columns, rows };
}

function tellSupervisor(message: ToSupervisor): void {
  parentPort!.postMessage(message);
}

/** In the worker: ends the whole program by a signal. */
export function endSupervised(signal: NodeJS.Signals): never {
  tellSupervisor({ kind: 'endBy', signal });
  process.exit();
}

/** In the worker: the terminal as the supervisor serves it. */
export function supervisedTerminal(): Terminal {
  const port = parentPort!;
  const screen = new WriteStream(STDOUT);
  const signals = new EventEmitter();
  const setRawMode = (isRaw: boolean) => tellSupervisor({ kind: 'rawMode', isRaw });
  const input = Object.assign(new PassThrough(), { setRawMode });
  const output = Object.assign(screen, workerData.terminalSize as Size);
  port.on('message', (message: ToGame) => {
    if (message.kind === 'keys') input.write(message.bytes);
    else if (message.kind === 'signal') signals.emit(message.signal);
    else Object.assign(output, message.size).emit('resize');
  });
  return {
    input,
    output,
    usesColor: !process.env.NO_COLOR,
    job: {
      signals,
      suspend: () => tellSupervisor({ kind: 'suspend' }),
      noteStop() {
        tellSupervisor({ kind: 'stopping' });
        port.unref();
      },
    },
  };
}
