import { wrapIndex } from '../../../../core/numbers';
import { formatDateTime } from '../../../../text/format';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols } from '../../../../ui/Rect';
import { LineChart } from '../../../../ui/widgets/LineChart';
import { type MatchTrend, TREND_FIGURES } from '../matchTrends';
import { formatRecentAverage } from '../trends';
import { drawAverages } from './TrendsPage';

const FIGURES_WIDTH = 26;

/** Draws each figure of a trend with its change, beside the chart of one of them. */
export class MatchTrendPane {
  private readonly chart: LineChart = new LineChart('Two matches make a chart.');
  private figureIndex: number = 0;

  showNextFigure(): void {
    this.figureIndex = wrapIndex(this.figureIndex + 1, TREND_FIGURES.length);
  }

  draw(canvas: Canvas, area: Rect, title: string, trend: MatchTrend): void {
    const [left, right] = splitCols(area, FIGURES_WIDTH);
    const { label, meaning } = TREND_FIGURES[this.figureIndex];
    const days = trend.dates[this.figureIndex].map((date) => formatDateTime(date).slice(0, 10));
    this.drawFigures(canvas, canvas.drawBox(left, title), trend);
    drawAverages(
      canvas,
      canvas.drawBox(right, `${label}: ${meaning}`),
      this.chart,
      trend.series[this.figureIndex],
      days,
    );
  }

  private drawFigures(canvas: Canvas, area: Rect, { series }: MatchTrend): void {
    const { theme } = canvas;
    TREND_FIGURES.forEach((figure, index) => {
      const { average, change } = formatRecentAverage(series[index], figure.decimals);
      const isCharted = index === this.figureIndex;
      const changeStyle = Number(change) > 0 ? theme.gain : Number(change) < 0 ? theme.loss : theme.plain;
      const line: Line = [
        [`${isCharted ? ' · ' : '   '}${figure.label.padEnd(6)}`, isCharted ? theme.strong : theme.dim],
        average.padStart(6),
        [change.padStart(8), changeStyle],
      ];
      const row = getRow(insetRect(area, 0, 1), index);
      canvas.write(row, line);
      canvas.onClick(row, () => void (this.figureIndex = index));
    });
  }
}
