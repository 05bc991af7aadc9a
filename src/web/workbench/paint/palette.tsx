import type { Brush } from '../../../game/levels/painter.js';
import { Icon } from '../../player/play/icon.js';

export const SELECT = ' select';
export const ERASE = ' erase';

const TOOLS: readonly Brush[] = [
  { id: SELECT, label: 'Select and move', look: { char: '+', color: 'white', icon: 'arrow-cursor' } },
  { id: ERASE, label: 'Erase', look: { char: 'x', color: 'white', icon: 'broom' } },
];

interface PaletteProps {
  readonly brushes: readonly Brush[];
  readonly tool: string;
  choose(tool: string): void;
}

export function Palette({ brushes, tool, choose }: PaletteProps) {
  return (
    <div class="palette" role="toolbar" aria-label="Palette">
      {[...TOOLS, ...brushes].map(({ id, label, look }) => (
        <button key={id} type="button" class="chip" aria-pressed={id === tool} onClick={() => choose(id)}>
          {look && <Icon look={look} />}
          {label}
        </button>
      ))}
    </div>
  );
}
