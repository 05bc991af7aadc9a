import type { Edits, Sheet } from '../../../game/levels/painter.js';
import { resultText } from '../../../search/wording.js';
import { NumberBox } from '../controls.js';
import type { WorkbenchState } from '../workbench-state.js';

interface SheetBarProps {
  readonly workbench: WorkbenchState;
  readonly noun: string;
  readonly sheets: readonly Sheet[];
  readonly sheet: Sheet;
  change(editsOf: (current: Sheet) => Edits): boolean;
  onSwitch(): void;
}

/** Chooses, adds, removes and resizes the room or map that is painted. */
export function SheetBar({ workbench, noun, sheets, sheet, change, onSwitch }: SheetBarProps) {
  const { size } = sheet;
  const inFile = (path: string) => sheets.filter(({ file }) => file.path === path);
  const goTo = (path: string, index: number) => {
    onSwitch();
    workbench.show({ path, sheet: index });
  };
  const pick = (chosen: Sheet) => goTo(chosen.file.path, inFile(chosen.file.path).indexOf(chosen));
  const labelOf = ({ title, choice }: Sheet) => {
    const solution = choice === undefined ? undefined : workbench.solver.resultOfChoice(choice);
    return solution ? `${title} (${resultText(solution)})` : title;
  };
  const add = () =>
    workbench.attempt(() => {
      const { path, edits } = sheet.another();
      if (path !== sheet.file.path && workbench.fileAt(path)) throw new Error(`${path} exists already.`);
      workbench.applyEdits(path, edits);
      goTo(path, inFile(path).length);
    });
  return (
    <div class="sheet-bar">
      <select
        aria-label={`The ${noun} to paint`}
        value={sheets.indexOf(sheet)}
        onChange={({ currentTarget }) => pick(sheets[Number(currentTarget.value)]!)}
      >
        {sheets.map((each, index) => (
          <option key={index} value={index}>
            {labelOf(each)}
          </option>
        ))}
      </select>
      <button type="button" onClick={add}>{`Add a ${noun}`}</button>
      {sheet.remove && (
        <button
          type="button"
          aria-label={`Remove the ${noun}`}
          onClick={() => change((current) => current.remove?.() ?? [])}
        >
          Remove
        </button>
      )}
      {size &&
        (['width', 'height'] as const).map((side) => (
          <NumberBox
            key={side}
            label={side === 'width' ? 'Width' : 'Height'}
            value={size[side]}
            min={1}
            set={(value) => change((current) => current.size!.set({ ...current.size!, [side]: value }))}
          />
        ))}
    </div>
  );
}
