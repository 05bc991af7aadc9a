import { baseName, type Location, positionOf } from '../../../content/source.js';
import { follow, isRemoval, type Path } from '../../../content/trees/tree.js';
import type { Compiled } from '../build/builder.js';
import type { WorkbenchState } from '../workbench-state.js';

/** Where a type, or a component or value of it, was written. A default value has no origin. */
export function originOf({ compilation }: Compiled, type: string, path: Path): Location | undefined {
  const entity = compilation.entities.find(({ name }) => name === type);
  const found = entity && follow({ keyAt: entity.at, value: entity.components }, path);
  return found?.whole && !isRemoval(found.value) ? found.keyAt : undefined;
}

interface OriginLinkProps {
  readonly workbench: WorkbenchState;
  readonly at: Location | undefined;
  /** The place of the heading above. A link into the same file shows only the line. */
  readonly under?: Location | undefined;
}

export function OriginLink({ workbench, at, under }: OriginLinkProps) {
  if (!at) return null;
  const { line } = positionOf(at);
  return (
    <button
      type="button"
      class="link place"
      title={`${at.file.path}:${line}`}
      onClick={() => workbench.reveal(at)}
    >
      {under?.file === at.file ? `line ${line}` : `${baseName(at.file.path)}:${line}`}
    </button>
  );
}
