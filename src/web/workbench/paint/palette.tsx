import type { Brush } from '../../../game/levels/painter.js';
import { Icon } from '../../player/play/icon.js';

// No brush of a format has a space in its id.
export const SELECT = ' select';
export const ERASE = ' erase';

const TOOLS: readonly Brush[] = [
  { id: SELECT, label: 'Select', look: { char: '+', color: 'white', icon: 'arrow-cursor' } },
  { id: ERASE, label: 'Erase', look: { char: 'x', color: 'white', icon: 'broom' } },
];

interface PaletteProps {
  readonly brushes: readonly Brush[];
  readonly tool: string;
  choose(tool: string): void;
}

export function Palette({ brushes, tool, choose }: PaletteProps) {
  const chip = ({ id, label, look, type }: Brush) => {
    // The id is what the level's file says, such as a letter, so it tells two brushes of one name apart.
    const isAmbiguous = brushes.some((other) => other.label === label && other.id !== id);
    return (
      <button
        key={id}
        type="button"
        class="chip"
        title={type}
        aria-pressed={id === tool}
        onClick={() => choose(id)}
      >
        {look && <Icon look={look} />}
        {isAmbiguous ? `${label} (${id})` : label}
      </button>
    );
  };
  return (
    <div class="palette" role="toolbar" aria-label="Palette">
      <div class="paint-tools">{TOOLS.map(chip)}</div>
      <div class="brushes">{brushes.map(chip)}</div>
    </div>
  );
}
