import { baseName, type Location, positionOf } from '../../../content/source.js';
import { follow, isRemoval, type Path } from '../../../content/trees/tree.js';
import type { Bench } from '../bench.js';
import type { Compiled } from '../build/builder.js';

/** Where a type, or a component or value of it, was written. Nothing for a default. */
export function originOf({ compilation }: Compiled, type: string, path: Path): Location | undefined {
  const entity = compilation.entities.find(({ name }) => name === type);
  const found = entity && follow({ keyAt: entity.at, value: entity.components }, path);
  return found?.whole && !isRemoval(found.value) ? found.keyAt : undefined;
}

export function OriginLink({ bench, at }: { readonly bench: Bench; readonly at: Location | undefined }) {
  if (!at) return null;
  return (
    <button type="button" class="link place" title={`Open ${at.file.path}`} onClick={() => bench.reveal(at)}>
      {`${baseName(at.file.path)}:${positionOf(at).line}`}
    </button>
  );
}
