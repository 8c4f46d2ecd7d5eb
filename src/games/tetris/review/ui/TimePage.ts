import { sum } from '../../../../core/numbers';
import { formatBar, formatCount } from '../../../../text/format';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import type { RecordedPlacement } from '../../replays/placements';
import { getBoardSize } from '../../ui/BoardPane';
import { createFaultTable, formatFinesseSummary, formatPieceTime, NO_HESITATION_TEXT } from '../reviewText';
import type { ReviewTiming } from '../timing';
import { toVariationStep } from '../Variation';
import { getHighestStepRow, PlacementDiagram } from './PlacementDiagram';

const PANEL_WIDTH = 50;
const BAR_WIDTH = 18;
const FINESSE_ROWS = 13;

/** Shows how the time was spent: the longest hesitations, each with its board, and a table of finesse faults. */
export class TimePage {
  private readonly choices: ChoiceList;
  private readonly board: PlacementDiagram;

  constructor(
    context: AppContext,
    private readonly pieces: readonly RecordedPlacement[],
    private readonly timing: ReviewTiming,
    private readonly caption: string,
  ) {
    const { hesitations } = timing;
    this.board = new PlacementDiagram(context.screen);
    this.choices = ChoiceList.of(
      hesitations.map(({ index, ms }) => ({
        label: `Piece ${index + 1}`.padEnd(12),
        detail: [
          `${pieces[index].played.kind}${formatPieceTime(ms).padStart(9)}  `,
          [formatBar(ms / hesitations[0].ms, BAR_WIDTH, '━ ')[0], context.theme.accent],
        ],
        run: () => undefined,
      })),
    );
  }

  getBindings(): Binding[] {
    return this.choices.getBindings().filter(({ id }) => id !== 'open');
  }

  /** The placement whose board is on screen. */
  get shownPiece(): RecordedPlacement {
    return this.pieces[this.shownIndex];
  }

  private get shownIndex(): number {
    return this.timing.hesitations.at(this.choices.index)?.index ?? this.pieces.length - 1;
  }

  draw(canvas: Canvas): void {
    const { theme, area } = canvas;
    const { pieces, timing, choices, shownIndex: index } = this;
    const step = toVariationStep(pieces[index]);
    const highestRow = getHighestStepRow([step]);
    const { width, height } = getBoardSize(
      { ...area, width: area.width - PANEL_WIDTH },
      2,
      Math.max(1, -highestRow),
    );
    const [board, panel] = splitCols(centreRect(area, width + PANEL_WIDTH, height), width);
    this.board.drawStep(canvas, board, `Piece ${index + 1}: ${step.placement.kind}`, step, highestRow);

    const [top, bottom] = splitRows(panel, Math.min(height - FINESSE_ROWS, height >> 1));
    const [summary, list] = splitRows(canvas.drawBox(top, 'Time: the longest hesitations'), 3);
    if (this.caption) canvas.drawLabel(getRow(top, -1), [[this.caption, theme.accent]], 'right');
    const lostMs = sum(timing.hesitations.map(({ ms }) => ms - timing.medianMs));
    canvas.writeLines(insetRect(summary, 1), [
      `Your usual piece took ${formatPieceTime(timing.medianMs)}.`,
      choices.count > 0
        ? `${formatCount(choices.count, 'slow one')} cost ${formatPieceTime(lostMs)} more.`
        : NO_HESITATION_TEXT,
    ]);
    choices.draw(canvas, list);
    this.drawFaults(
      canvas,
      insetRect(canvas.drawBox(bottom, [['Finesse: by piece and leftmost column', theme.strong]]), 1),
    );
  }

  private drawFaults(canvas: Canvas, area: Rect): void {
    const { theme } = canvas;
    const table = createFaultTable(this.timing);
    const rows = table.map((cells, row): Line =>
      cells.map((cell, column) => {
        const isHeading = row === 0 || column === 0;
        const isTotal = row === table.length - 1 || column === cells.length - 1;
        const style = isHeading || cell === '·' ? theme.dim : isTotal ? theme.strong : theme.loss;
        return [column === 0 ? cell.padEnd(4) : cell.padStart(column === cells.length - 1 ? 6 : 3), style];
      }),
    );
    canvas.writeLines(area, [formatFinesseSummary(this.timing), '', ...(this.timing.hasFinesse ? rows : [])]);
  }
}
