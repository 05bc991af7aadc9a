import { Terrain } from '../../../components/maps.js';
import { isWall, type LegendEntry, type Legends, typesOf } from '../../../content/legend.js';
import type { Problems } from '../../../content/problems.js';
import { partOf } from '../../../engine/ecs/prefab.js';
import { quote, suggestion } from '../../../text/words.js';
import type { Rules } from '../../rules.js';
import { SpecError } from '../../spec-error.js';
import type { Labelled } from './properties.js';

/** What a class puts on a cell. */
export interface Meaning {
  readonly isWall: boolean;
  readonly terrain: string | undefined;
  readonly entityTypes: readonly string[];
}

export const SCENERY: Meaning = { isWall: false, terrain: undefined, entityTypes: [] };

/** Throws a `SpecError` if a legend has a type that the game lacks. */
export function checkLegends(legends: Legends, { prefabs }: Rules): void {
  for (const under of ['legend', 'names'] as const) {
    for (const [key, entry] of Object.entries(legends[under] ?? {})) {
      const stray = typesOf(entry).find((type) => !prefabs.has(type));
      if (stray === undefined) continue;
      const advice = suggestion(stray, prefabs.keys());
      const message = `${quote(key)} in the ${under} is the unknown entity type ${quote(stray)}${advice}`;
      throw new SpecError(message, { word: stray, under });
    }
  }
}

/** Tells what the tiles and objects of one map are, and warns once of each class that the game does not know. */
export class Classes {
  private readonly unknown = new Set<string>();

  constructor(
    private readonly legends: Legends,
    private readonly rules: Rules,
    private readonly problems: Problems,
  ) {}

  /** `own` are an object's labels and its tile's, of which the first with a class counts. Then come the layer's. */
  meaningOf(own: readonly Labelled[], ofLayer: readonly Labelled[]): Meaning {
    const nearest = own.find((labels) => labels.className !== '' || this.entryOfName(labels));
    for (const labels of [...(nearest ? [nearest] : []), ...ofLayer.toReversed()]) {
      const entry = this.entryOfClass(labels) ?? this.entryOfName(labels);
      if (entry) return this.meaningOfEntry(entry);
      if (labels.className !== '') this.warnOfUnknown(labels);
    }
    return SCENERY;
  }

  private entryOfName({ name }: Labelled): LegendEntry | undefined {
    const { names = {} } = this.legends;
    return Object.hasOwn(names, name) ? names[name] : undefined;
  }

  private entryOfClass({ className }: Labelled): LegendEntry | undefined {
    const { legend = {} } = this.legends;
    if (Object.hasOwn(legend, className)) return legend[className];
    return this.rules.prefabs.has(className) ? className : undefined;
  }

  private meaningOfEntry(entry: LegendEntry): Meaning {
    const types = typesOf(entry);
    const isTerrain = (type: string) => partOf(this.rules.prefabs.get(type)!, Terrain) !== undefined;
    return {
      isWall: isWall(entry),
      terrain: types.findLast(isTerrain),
      entityTypes: types.filter((type) => !isTerrain(type)),
    };
  }

  private warnOfUnknown({ className, classAt }: Labelled): void {
    if (this.unknown.has(className)) return;
    this.unknown.add(className);
    const known = [...Object.keys(this.legends.legend ?? {}), ...this.rules.prefabs.keys()];
    const message = `the class ${quote(className)} is no entity type and is not in the legend, so it has no effect`;
    this.problems.warning(classAt, message + suggestion(className, known));
  }
}
