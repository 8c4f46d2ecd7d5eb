import type { RecordsPage } from '../../../../app/GameModule';
import type { RecordSummary } from '../../../../storage/RecordIndex';
import type { Style } from '../../../../terminal/style';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { LineChart, sampleEvenly } from '../../../../ui/widgets/LineChart';
import { MIN_PIECES_TO_KEEP } from '../../replays/gameTypes';
import {
  formatTrend,
  GAMES_PER_AVERAGE,
  getRecentAverage,
  getTrends,
  type Trend,
  TREND_HEADINGS,
  type TrendSeries,
} from '../trends';
import { FigureTable } from './FigureTable';

/** The sign that means an improvement, for each column that shows a change. */
const IMPROVEMENT_SIGN_BY_COLUMN: Readonly<Record<number, string>> = { 4: '+', 6: '-' };

/**
 * The Records page for trends: a table of recent averages by mode, with charts of pace and finesse for the selected
 * mode.
 */
export class TrendsPage implements RecordsPage {
  readonly helpText: readonly string[] = [
    `Each figure is the average of your last ${GAMES_PER_AVERAGE} games of that kind, and its trend is the change from the ${GAMES_PER_AVERAGE} before. The charts follow that average from your first game. Faults are finesse faults for each 100 pieces, so fewer is better.`,
    `A game with undo or hints, one taken over from a replay, and one of under ${MIN_PIECES_TO_KEEP} pieces are left out.`,
  ];
  private readonly trends: readonly Trend[];
  private readonly table: FigureTable;
  private readonly paceChart: LineChart = new LineChart('Two games make a chart.');
  private readonly faultsChart: LineChart = new LineChart('Two games make a chart.');

  constructor({ theme }: AppContext, summaries: readonly RecordSummary[]) {
    this.trends = getTrends(summaries);
    const rows = this.trends.map(formatTrend);
    const getCellStyle = (index: number, column: number): Style | undefined => {
      const cell = rows[index][column];
      if (!(column in IMPROVEMENT_SIGN_BY_COLUMN) || Number(cell) === 0) return undefined;
      return cell.startsWith(IMPROVEMENT_SIGN_BY_COLUMN[column]) ? theme.gain : theme.loss;
    };
    this.table = new FigureTable(TREND_HEADINGS, rows, () => undefined, getCellStyle);
  }

  getBindings(): Binding[] {
    return this.table.getBindings('').filter(({ id }) => id !== 'open');
  }

  draw(canvas: Canvas, area: Rect): void {
    const trend = this.trends.at(this.table.index);
    if (!trend)
      return canvas.drawPlaceholder(
        canvas.drawBox(area),
        'Finish a game of Tetris, and its pace and finesse will be here.',
      );
    const [top, bottom] = splitRows(area, Math.min(this.table.height, area.height >> 1));
    const [left, right] = splitCols(bottom, bottom.width >> 1);
    this.table.draw(canvas, top, `The last ${GAMES_PER_AVERAGE} games`);
    drawAverages(canvas, canvas.drawBox(left, 'Pace: pieces a second, by game'), this.paceChart, trend.pace);
    const inside = canvas.drawBox(right, 'Finesse: faults in 100 pieces');
    if (trend.faults.length > 0) drawAverages(canvas, inside, this.faultsChart, trend.faults);
    else canvas.drawPlaceholder(inside, 'This mode keeps no count.');
  }
}

/** Draws the chart of a series' moving average, game by game. A game without a label shows its number. */
export function drawAverages(
  canvas: Canvas,
  area: Rect,
  chart: LineChart,
  series: TrendSeries,
  labels: readonly string[] = [],
): void {
  const counts = sampleEvenly(
    series.map((_, index) => index + 1),
    area.width * 2,
  );
  chart.draw(canvas, insetRect(area, 1), {
    labels: counts.map((count) => labels.at(count - 1) ?? String(count)),
    series: [{ values: counts.map((count) => getRecentAverage(series, count)), style: canvas.theme.accent }],
  });
}
