import { baseName } from '../../../content/source.js';
import type { Painter } from '../../../game/levels/painter.js';
import type { Rules } from '../../../game/rules.js';
import type { WorkbenchState } from '../workbench-state.js';
import { orNone } from './sheets.js';

export interface PainterProps {
  readonly workbench: WorkbenchState;
  readonly painter: Painter;
  readonly rules: Rules;
}

/** Stands in for the board when the open file has no map, and offers the built-in levels for copying. */
export function NothingToPaint({ workbench, painter, rules }: PainterProps) {
  const offered = workbench.builtInLevels.filter(
    (file) =>
      !workbench.workspace.documents.has(baseName(file.path)) &&
      orNone(() => painter.sheetsOf([file], rules)).length > 0,
  );
  const advice = workbench.outline?.levels.length ? ' Choose a level file, or mend its text.' : '';
  return (
    <div class="empty">
      <p>{`There is no ${painter.noun} here to paint.${advice}`}</p>
      <div class="file-actions">
        {offered.map((file) => (
          <button key={file.path} type="button" onClick={() => workbench.copyToProject(file)}>
            {`Copy ${baseName(file.path)} to the project`}
          </button>
        ))}
      </div>
    </div>
  );
}
