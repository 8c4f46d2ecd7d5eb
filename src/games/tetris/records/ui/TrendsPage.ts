import type { RecordsPage } from '../../../../app/GameModule';
import type { RecordSummary } from '../../../../storage/RecordIndex';
import type { Style } from '../../../../terminal/style';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { LineChart, sampleEvenly } from '../../../../ui/widgets/LineChart';
import { MIN_PIECES_TO_KEEP } from '../../replays/gameTypes';
import { AVERAGED, averageOf, type Series, type Trend, TREND_HEADINGS, trendRow, trendsOf } from '../trends';
import { Table } from './Table';

/** The columns of change, and the sign that is an improvement in each. */
const BETTER: Readonly<Record<number, string>> = { 4: '+', 6: '-' };

/** Recent averages in each mode, over charts of pace and finesse in the chosen one. */
export class TrendsPage implements RecordsPage {
  readonly helpText: readonly string[] = [
    `Each figure is the average of your last ${AVERAGED} games of that kind, and its trend is the change from the ${AVERAGED} before. The charts follow that average from your first game. Faults are finesse faults for each 100 pieces, so fewer is better.`,
    `A game with undo or hints, one taken over from a replay, and one of under ${MIN_PIECES_TO_KEEP} pieces are left out.`,
  ];
  private readonly trends: readonly Trend[];
  private readonly table: Table;
  private readonly pace: LineChart = new LineChart('Two games make a chart.');
  private readonly faults: LineChart = new LineChart('Two games make a chart.');

  constructor({ theme }: AppContext, summaries: readonly RecordSummary[]) {
    this.trends = trendsOf(summaries);
    const rows = this.trends.map(trendRow);
    const styleAt = (index: number, column: number): Style | undefined => {
      const cell = rows[index][column];
      if (!(column in BETTER) || Number(cell) === 0) return undefined;
      return cell.startsWith(BETTER[column]) ? theme.gain : theme.loss;
    };
    this.table = new Table(TREND_HEADINGS, rows, () => undefined, styleAt);
  }

  getBindings(): Binding[] {
    return this.table.bindings('').filter(({ id }) => id !== 'open');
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
    this.table.draw(canvas, top, `The last ${AVERAGED} games`);
    plot(canvas, canvas.drawBox(left, 'Pace: pieces a second, by game'), this.pace, trend.pace);
    const inside = canvas.drawBox(right, 'Finesse: faults in 100 pieces');
    if (trend.faults.length > 0) plot(canvas, inside, this.faults, trend.faults);
    else canvas.drawPlaceholder(inside, 'This mode keeps no count.');
  }
}

function plot(canvas: Canvas, area: Rect, chart: LineChart, series: Series): void {
  const counts = sampleEvenly(
    series.map((_, index) => index + 1),
    area.width * 2,
  );
  chart.draw(canvas, insetRect(area, 1), {
    labels: counts.map(String),
    series: [{ values: counts.map((count) => averageOf(series, count)), style: canvas.theme.accent }],
  });
}
