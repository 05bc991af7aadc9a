import type { Sound } from '../../../content/presentation/presentation.js';
import type { SoundCue } from '../../../game/scene/sound-cues.js';
import { currentArt } from '../art/art.js';
import { isTextBox, keyOf } from '../play/keys.js';
import { openingMusicOf, soundsFor } from './choose.js';
import { Mixer } from './mixer.js';

/** Each of these mutes, unless the game has a use for it. */
export const MUTE_KEYS = ['m', 'v'];
const MUTED_ITEM = 'undercroft-muted';

/** A page's sound: what plays when, and whether the player wants to hear it. */
class Speaker {
  isMuted = false;
  private mixer: Promise<Mixer | undefined> | undefined;
  /** The music that an event has asked for. Without such music, the opening music plays. */
  private chosenMusic: Sound | undefined;
  private playing: { readonly music: Sound; readonly stopper: AbortController } | undefined;
  private readonly listeners = new Set<() => void>();

  get hasSounds(): boolean {
    return this.sounds.some(({ volume }) => volume > 0);
  }

  /** Starts to listen for the first key or tap, before which a browser allows no sound, and for the mute keys. */
  attach(): void {
    this.isMuted = inStorage(() => localStorage.getItem(MUTED_ITEM)) === 'true';
    for (const type of ['keydown', 'pointerdown', 'pointerup']) {
      addEventListener(type, () => this.wake(), { capture: true });
    }
    addEventListener('keydown', (event) => {
      const isFree = !event.defaultPrevented && !event.repeat && !isTextBox(event.target);
      if (isFree && this.hasSounds && MUTE_KEYS.includes(keyOf(event) ?? '')) this.toggleMute();
    });
    document.addEventListener('visibilitychange', () => void this.update());
  }

  /** Calls `listener` when the sound is muted or unmuted. Gives the way to stop that. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  toggleMute(): void {
    this.isMuted = !this.isMuted;
    inStorage(() => localStorage.setItem(MUTED_ITEM, String(this.isMuted)));
    this.wake();
    for (const listener of this.listeners) listener();
  }

  /** Plays the sounds of one step. */
  play(cues: readonly SoundCue[]): void {
    for (const sound of soundsFor(cues, this.sounds)) {
      if (sound.loop) this.changeMusic(sound);
      else if (this.isAudible && sound.volume > 0) void this.mixer?.then((mixer) => mixer?.play(sound));
    }
  }

  /** Without an argument, goes back to the opening music. */
  changeMusic(music?: Sound): void {
    this.chosenMusic = music;
    void this.update();
  }

  private get sounds(): Sound[] {
    return Object.values(currentArt().presentation.sounds);
  }

  private get isAudible(): boolean {
    return !this.isMuted && !document.hidden;
  }

  private wake(): void {
    // A touch allows sound only once the finger lifts, and Escape never does.
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    // Without audio, as on some machines with no sound card, the game is played in silence.
    if (isAllowed && this.hasSounds && !this.isMuted) this.mixer ??= Mixer.open().catch(() => undefined);
    void this.update();
  }

  /** Makes the audio and the music agree with the state of this object. */
  private async update(): Promise<void> {
    const mixer = await this.mixer;
    if (!mixer) return;
    void (this.isAudible ? mixer.context.resume() : mixer.context.suspend());
    for (const sound of this.sounds) if (sound.file && !sound.loop) void mixer.decode(sound);
    const music = this.chosenMusic ?? openingMusicOf(this.sounds);
    if (music === this.playing?.music) return;
    this.playing?.stopper.abort();
    this.playing = music && { music, stopper: new AbortController() };
    if (music) void mixer.play(music, this.playing?.stopper.signal);
  }
}

/** A frame may be refused storage, and the choice then lasts as long as the page. */
function inStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const speaker = new Speaker();
