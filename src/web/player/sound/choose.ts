import type { Sound } from '../../../content/presentation/presentation.js';
import type { SoundCue } from '../../../game/scene/sound-cues.js';

/** The sounds that the cues of one step ask for, each once. A sound for certain types silences a sound for any. */
export function soundsFor(cues: readonly SoundCue[], sounds: readonly Sound[]): Sound[] {
  const chosen = cues.flatMap(({ names, types }) => {
    const tied = sounds.filter(({ on }) => on.some((name) => names.includes(name)));
    const particular = tied.filter(({ who }) => who.some((type) => types.includes(type)));
    return particular.length > 0 ? particular : tied.filter(({ who }) => who.length === 0);
  });
  return [...new Set(chosen)];
}

/** The music that plays until an event asks for other music. */
export function openingMusicOf(sounds: readonly Sound[]): Sound | undefined {
  return sounds.findLast(({ loop, on }) => loop && on.length === 0);
}
