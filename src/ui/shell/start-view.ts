import type { Choice } from '../../game/start.js';
import { printable } from '../../text/printable.js';
import { padEnd, textWidth, wrap } from '../../text/width.js';
import { panelBlocks } from '../draw/rows.js';
import { BOX_MARGINS, joinedBox } from '../draw/sidebar.js';
import { drawLines, type Line, markOf, shorten, textOf, widest } from '../draw/spans.js';
import type { Frame } from '../frame.js';
import type { Menu } from '../menu.js';
import { clamp, DIM, HEADING, KEY_NAME, panel, SELECTED, scrollStart } from '../widgets.js';
import type { Answer } from './answers.js';
import { highlighted } from './pop-up.js';

export interface StartView {
  readonly title: string;
  readonly intro: readonly string[];
  readonly answer: Answer | undefined;
  /** A second question, asked in one line. */
  readonly aside: Answer | undefined;
  readonly list: Menu<Choice | undefined>;
  /** The label of the list's last item, which leads to the next step. */
  readonly onward: string;
}

const WIDEST = 110;

/** The introduction, the choices and the selected choice's details, in a column of boxes. */
export function drawStart(frame: Frame, view: StartView): void {
  const { answer, aside, list } = view;
  const boxWidth = Math.min(frame.width, WIDEST);
  const width = boxWidth - BOX_MARGINS;
  const intro = view.intro.flatMap((text) => wrap(printable(text), width)).map((text) => [{ text }]);
  const choices = choiceLines(view, width);
  const details = list.items.map((choice, index) => detailLines(choice, choices[index]!, width));
  const asideLines = aside ? lineOfChoices(aside, width) : [];

  // The details get the same height for every choice, so that nothing moves while the player chooses.
  const tallest = Math.max(...details.map((lines) => lines.length));
  const borders = 2 + Math.sign(intro.length) + Math.sign(tallest) + Math.sign(asideLines.length);
  const room = frame.height - borders - asideLines.length;
  const listHeight = Math.min(choices.length, Math.max(room >> 1, room - tallest - intro.length));
  const detailHeight = clamp(room - listHeight - Math.min(intro.length, 2), 0, tallest);
  const introHeight = Math.min(intro.length, room - listHeight - detailHeight);
  const height = borders + introHeight + listHeight + asideLines.length + detailHeight;

  const area = frame.part({
    x: (frame.width - boxWidth) >> 1,
    y: (frame.height - height) >> 1,
    width: boxWidth,
  });
  let y = 0;
  const section = (title: string, lines: readonly Line[], rows: number, more: string) => {
    const box = area.part({ y, height: rows + 2 });
    drawLines((y === 0 ? panel : joinedBox)(box, title), lines);
    if (lines.length > rows) box.text(boxWidth - textWidth(more) - 2, 0, more, HEADING);
    y += rows + 1;
  };
  const first = scrollStart(list.index, listHeight, choices.length);
  const titles = [intro.length > 0 ? '' : view.title, answer?.question.title];
  if (intro.length > 0) section(view.title, intro, introHeight, ' ? shows all ');
  section(
    titles.filter(Boolean).join(': '),
    choices.slice(first),
    listHeight,
    ` ${list.index + 1} of ${choices.length} `,
  );
  if (aside) section(aside.question.title, asideLines, asideLines.length, '');
  if (tallest > 0 && list.selected)
    section(list.selected.label, details[list.index]!, detailHeight, ' ? shows all ');
}

function choiceLines({ answer, list, onward }: StartView, width: number): Line[] {
  const choices = answer?.question.choices ?? [];
  const markWidth = widest(choices.map(({ look }) => (look ? `${markOf(look)} ` : '')));
  const labelWidth = Math.min(width >> 1, widest(choices.map(({ label }) => label)));
  const tickOf = (choice: Choice) => {
    const place = answer!.indexOf(choice) + 1;
    return answer!.isSimple ? '' : `[${place || ' '}] `;
  };
  const choiceLine = (choice: Choice): Line => {
    const { look, label, summary = '' } = choice;
    const name = answer?.picks[answer.indexOf(choice)]?.name;
    return [
      { text: tickOf(choice), style: KEY_NAME },
      {
        text: padEnd(look ? markOf(look) : '', markWidth),
        style: { color: look?.color ?? 'default', bold: true },
      },
      { text: padEnd(shorten(label, labelWidth), labelWidth + 2) },
      { text: summary, style: DIM },
      { text: name ? `  ${name}` : '', style: KEY_NAME },
    ];
  };
  return list.items.map((choice, index) => {
    const isSelected = index === list.index;
    const body = choice ? choiceLine(choice) : [{ text: onward, style: { bold: true } }];
    const line = fitSummary([{ text: isSelected ? '> ' : '  ' }, ...body], width);
    return isSelected ? highlighted(line, width) : line;
  });
}

/** Shortens the dim summary of a line that is too long. */
function fitSummary(line: Line, width: number): Line {
  const excess = Math.max(0, textWidth(textOf(line)) - width);
  return line.map((span) =>
    span.style === DIM ? { ...span, text: shorten(span.text, textWidth(span.text) - excess) } : span,
  );
}

/** If the choice's `line` in the list cuts the summary short, the details repeat the summary in full. */
function detailLines(choice: Choice | undefined, line: Line, width: number): Line[] {
  const { summary = '', details = [] } = choice ?? {};
  const rows = textOf(line).includes(summary) ? details : [{ text: summary }, ...details];
  return panelBlocks({ title: '', rows }, width).flat();
}

function lineOfChoices(answer: Answer, width: number): Line[] {
  const { choices } = answer.question;
  const picked = choices[answer.chosenIndex];
  const all = choices.map((choice) =>
    choice === picked ? { text: `[${choice.label}]`, style: SELECTED } : { text: ` ${choice.label} ` },
  );
  const line = textWidth(textOf(all)) <= width ? all : [{ text: `← ${picked?.label} →`, style: SELECTED }];
  if (!choices.some(({ summary }) => summary)) return [line];
  return [line, [{ text: shorten(picked?.summary ?? '', width), style: DIM }]];
}
