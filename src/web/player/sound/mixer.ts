import type { Sound } from '../../../content/presentation/presentation.js';
import { memoised } from '../../../engine/memoised.js';
import { bytesOf } from '../art/data-url.js';

type Synthesiser = typeof import('zzfx').ZZFX;

/** ZzFX's own player is this much quieter than its samples, and its sounds are designed by ear. */
const ZZFX_GAIN = 0.3;

/** Plays sounds through the browser's audio. A sound that the browser cannot decode is left out. */
export class Mixer {
  readonly context: AudioContext;
  /** Decodes a sound's file, once, so that the sound can start without delay. */
  readonly decode = memoised(({ file }: Sound) =>
    this.context.decodeAudioData(bytesOf(file)).catch(() => undefined),
  );

  private constructor(private readonly synthesiser: Synthesiser) {
    this.context = synthesiser.audioContext;
  }

  /** To be called only after a key or a tap: ZzFX makes its AudioContext as it is imported. */
  static async open(): Promise<Mixer> {
    return new Mixer((await import('zzfx')).ZZFX);
  }

  /** Starts a sound, unless `signal` has been aborted by the time it is ready. Aborting later stops the sound. */
  async play(sound: Sound, signal?: AbortSignal): Promise<void> {
    const { context } = this;
    const buffer = sound.file ? await this.decode(sound) : this.synthesise(sound.zzfx);
    if (!buffer || signal?.aborted) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop: sound.loop });
    const gain = new GainNode(context, { gain: sound.volume * (sound.file ? 1 : ZZFX_GAIN) });
    source.connect(gain).connect(context.destination);
    source.start();
    signal?.addEventListener('abort', () => source.stop());
  }

  /** The samples are made anew each time, since ZzFX varies the pitch a little. */
  private synthesise(numbers: readonly number[]): AudioBuffer | undefined {
    const samples = numbers.length > 0 ? this.synthesiser.buildSamples(...numbers) : [];
    if (samples.length === 0) return undefined;
    const buffer = this.context.createBuffer(1, samples.length, this.synthesiser.sampleRate);
    buffer.getChannelData(0).set(samples);
    return buffer;
  }
}
