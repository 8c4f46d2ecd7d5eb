import { sum } from '../../../../core/numbers';
import { formatBar, formatCount } from '../../../../text/format';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import type { RecordedPlacement } from '../../replays/placements';
import { boardSize } from '../../ui/BoardPane';
import { stillOf } from '../course';
import type { Timing } from '../timing';
import { faultTable, finesseSentence, NO_HESITATION, seconds } from '../words';
import { highestRowIn, StillBoard } from './StillBoard';

const PANEL = 50;
const BAR = 18;
const FINESSE_ROWS = 13;

/** Where the time went: the longest hesitations, each with its board, and the places of the finesse faults. */
export class TimePage {
  private readonly choices: ChoiceList;
  private readonly board: StillBoard;

  constructor(
    context: AppContext,
    private readonly pieces: readonly RecordedPlacement[],
    private readonly timing: Timing,
    private readonly caption: string,
  ) {
    const { hesitations } = timing;
    this.board = new StillBoard(context.screen);
    this.choices = ChoiceList.of(
      hesitations.map(({ index, ms }) => ({
        label: `Piece ${index + 1}`.padEnd(12),
        detail: [
          `${pieces[index].played.kind}${seconds(ms).padStart(9)}  `,
          [formatBar(ms / hesitations[0].ms, BAR, '━ ')[0], context.theme.accent],
        ],
        run: () => undefined,
      })),
    );
  }

  bindings(): Binding[] {
    return this.choices.getBindings().filter(({ id }) => id !== 'open');
  }

  draw(canvas: Canvas): void {
    const { theme, area } = canvas;
    const { pieces, timing, choices } = this;
    const index = timing.hesitations.at(choices.index)?.index ?? pieces.length - 1;
    const step = stillOf(pieces[index]);
    const highestRow = highestRowIn([step]);
    const { width, height } = boardSize({ ...area, width: area.width - PANEL }, 2, Math.max(1, -highestRow));
    const [board, panel] = splitCols(centreRect(area, width + PANEL, height), width);
    this.board.drawStep(canvas, board, `Piece ${index + 1}: ${step.landing.kind}`, step, highestRow);

    const [top, bottom] = splitRows(panel, Math.min(height - FINESSE_ROWS, height >> 1));
    const [summary, list] = splitRows(canvas.drawBox(top, 'Time: the longest hesitations'), 3);
    if (this.caption) canvas.drawLabel(getRow(top, -1), [[this.caption, theme.accent]], 'right');
    const lost = sum(timing.hesitations.map(({ ms }) => ms - timing.usualMs));
    canvas.writeLines(insetRect(summary, 1), [
      `Your usual piece took ${seconds(timing.usualMs)}.`,
      choices.count > 0
        ? `${formatCount(choices.count, 'slow one')} cost ${seconds(lost)} more.`
        : NO_HESITATION,
    ]);
    choices.draw(canvas, list);
    this.drawFaults(
      canvas,
      insetRect(canvas.drawBox(bottom, [['Finesse: by piece and leftmost column', theme.strong]]), 1),
    );
  }

  private drawFaults(canvas: Canvas, area: Rect): void {
    const { theme } = canvas;
    const table = faultTable(this.timing);
    const rows = table.map((cells, row): Line =>
      cells.map((cell, column) => {
        const isHeading = row === 0 || column === 0;
        const isTotal = row === table.length - 1 || column === cells.length - 1;
        const style = isHeading || cell === '·' ? theme.dim : isTotal ? theme.strong : theme.loss;
        return [column === 0 ? cell.padEnd(4) : cell.padStart(column === cells.length - 1 ? 6 : 3), style];
      }),
    );
    canvas.writeLines(area, [finesseSentence(this.timing), '', ...(this.timing.hasFinesse ? rows : [])]);
  }
}
