import { formatInteger } from '../../../../text/format';
import { truncate } from '../../../../text/text';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { ViewContext } from '../../../../ui/View';
import type { Location } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { getRuleSet } from '../../engine/rules';
import { formatQueueShare } from '../../solver/shares';
import { MAX_CLEAR_LINES } from '../../solver/space';
import { BoardPane } from '../../ui/BoardPane';
import { getPieceAppearances } from '../../ui/BoardPicture';
import { type FigureRow, formatFigureRow } from '../../ui/figures';
import { getRulesLabel } from '../../ui/rulesLabels';
import type { Study } from '../Study';
import type { StudySearch } from '../StudySearch';

export const STUDY_SIZE = { width: 80, height: 22 };
const SIDE_WIDTH = 2 * Grid.WIDTH + 2;
const MAX_PATTERN_LINES = 2;

/** Draws the left side of the study screen: the board, and under it the question and its chance. */
export class StudyScene {
  readonly board: BoardPane;

  constructor(context: ViewContext) {
    this.board = new BoardPane(context.screen);
  }

  /** Draws the board, and returns the areas under it and beside it. */
  drawBoard(
    canvas: Canvas,
    title: string,
    { board, rules }: Study,
    cursor?: Location,
  ): { below: Rect; beside: Rect } {
    const [side, beside] = splitCols(canvas.contentArea, SIDE_WIDTH);
    const [frame, below] = splitRows(side, MAX_CLEAR_LINES + 2);
    const picture = { rows: board, appearances: getPieceAppearances(getRuleSet(rules)), cursor };
    this.board.draw(canvas, frame, title, picture, { border: cursor && canvas.theme.accent });
    return { below, beside };
  }

  /** Draws the pattern and the chance at the top of `area`, and returns the rest of it. */
  drawFigures(canvas: Canvas, area: Rect, study: Study, search: StudySearch): Rect {
    const { theme } = canvas;
    const width = area.width - 4;
    const { question, answer } = search;
    const { count } = answer;
    const figures: FigureRow[] = [
      ['Rows', `${question?.problem.lines ?? study.lines ?? '-'}${study.hasHalfTurns ? ', half turns' : ''}`],
      ['Queues', count ? formatInteger(count.total) : '-'],
      ['Solved', count ? formatInteger(count.solved) : '-'],
    ];
    const chance = count ? formatQueueShare(count.solved, count.total) : '-';
    const lines: Line[] = [
      ...formatPattern(question?.pattern ?? (study.pattern || '-'), width, theme),
      ...figures.map((row) => formatFigureRow(row, width, theme)),
      [
        ['Chance'.padEnd(width - chance.length), theme.dim],
        [chance, theme.heading],
      ],
    ];
    const [frame, rest] = splitRows(area, lines.length + 2);
    canvas.writeLines(
      insetRect(canvas.drawBox(frame, getRulesLabel(getRuleSet(study.rules), theme)), 1),
      lines,
    );
    return rest;
  }
}

function formatPattern(pattern: string, width: number, theme: Theme): Line[] {
  if (`Pattern ${pattern}`.length <= width) return [formatFigureRow(['Pattern', pattern], width, theme)];
  return wrapParagraph(truncate(pattern.replace(/\s/g, ''), MAX_PATTERN_LINES * width), width);
}
