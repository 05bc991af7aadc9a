import { partOf, type Rules } from 'undercroft';
import { nearestName } from 'undercroft/kit';
import { Glyph, Marker } from '../rules/components/index.js';
import { type Spelling, Spellings } from '../rules/content/sections.js';
import { plainKey } from './json/fields.js';

const MOST_WORDS = 16;

export interface TypeMatch extends Spelling {
  /** Another type for which the written name may be a slip, though the name does not begin with that type's name. */
  readonly rival: string | undefined;
  /** The known name ends inside one of the written words, as `wood` does in `wooden_door`. */
  readonly endsInMidWord: boolean;
}

/** `doorLocked_2` gives `door`, `doorlocked` and `doorlocked2`. */
function wordPrefixesOf(written: string): string[] {
  const words = written.split(/[\s_-]+|(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)/, MOST_WORDS);
  return words.map((_, last) => plainKey(words.slice(0, last + 1).join('')));
}

/** Reads a type as files spell it: the longest known name that it begins with, in any case; or a Marker. */
export class TypeNames {
  private readonly meanings = new Map<string, Spelling>();
  private readonly longestFirst: readonly string[];
  private readonly matches = new Map<string, TypeMatch | undefined>();

  constructor(rules: Rules) {
    for (const [entity, prefab] of rules.prefabs) {
      if (partOf(prefab, Glyph)) this.meanings.set(entity, { entity, as: 'usual' });
      const marker = partOf(prefab, Marker)?.char;
      if (marker) this.matches.set(marker, { entity, as: 'usual', rival: undefined, endsInMidWord: false });
    }
    for (const [name, spelling] of Object.entries(Spellings.in(rules))) {
      if (!this.meanings.has(name)) this.meanings.set(name, spelling);
    }
    this.longestFirst = [...this.meanings.keys()].sort((a, b) => plainKey(b).length - plainKey(a).length);
  }

  match(written: string): TypeMatch | undefined {
    if (!this.matches.has(written)) this.matches.set(written, this.search(written));
    return this.matches.get(written);
  }

  /** The type that an unknown name is most likely a slip for, with or without its suffix. */
  nearest(written: string): string | undefined {
    const names = [...this.meanings.keys()];
    const name = nearestName(written, names) ?? nearestName(written.replace(/[_\s-][^_\s-]*$/, ''), names);
    const meaning = this.meanings.get(name ?? '');
    return meaning?.as === 'usual' ? meaning.entity : name;
  }

  private search(written: string): TypeMatch | undefined {
    const start = plainKey(written);
    const name = this.meanings.has(written)
      ? written
      : this.longestFirst.find((known) => start.startsWith(plainKey(known)));
    if (name === undefined) return undefined;
    const meaning = this.meanings.get(name)!;
    const longer = this.longestFirst.filter((known) => known.startsWith(name));
    const near = this.meanings.get(nearestName(written, longer) ?? name)!;
    const endsInMidWord = !wordPrefixesOf(written).includes(plainKey(name));
    return { ...meaning, rival: near.entity === meaning.entity ? undefined : near.entity, endsInMidWord };
  }
}
