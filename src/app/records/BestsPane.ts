import { formatMeasure, isTimeMeasure } from '../../core/Rank';
import type { RecordSummary } from '../../storage/RecordIndex';
import { findBests, isRanked, type RankedSummary } from '../../storage/Records';
import { formatDateTime } from '../../text/format';
import { formatColumns } from '../../text/text';
import type { Canvas, Line } from '../../ui/Canvas';
import { insetRect, type Rect, splitCols } from '../../ui/Rect';
import { LineChart, sampleEvenly } from '../../ui/widgets/LineChart';
import { drawScrollMarks, scrollIntoView } from '../../ui/widgets/Scroller';
import type { GamePane } from '../GameModule';

/** Shows the best result of each category, beside a chart of progress in the selected game's category. */
export class BestsPane implements GamePane {
  private readonly bests: readonly RankedSummary[];
  /** The ranked games, oldest first. */
  private readonly ranked: readonly RankedSummary[];
  private readonly chart: LineChart = new LineChart('Two games make a chart.');

  constructor(
    summaries: readonly RecordSummary[],
    private readonly getSelected: () => RecordSummary | undefined,
  ) {
    this.bests = [...findBests(summaries).values()].sort((a, b) =>
      a.rank.category < b.rank.category ? -1 : 1,
    );
    this.ranked = summaries.filter(isRanked).reverse();
  }

  draw(canvas: Canvas, area: Rect): void {
    const [left, right] = splitCols(area, 42);
    const rank = this.getSelected()?.rank ?? this.ranked.at(-1)?.rank;
    this.drawBests(canvas, canvas.drawBox(left, 'Bests'), rank?.category);

    const games = this.ranked.filter((summary) => summary.rank.category === rank?.category);
    const unit = rank && isTimeMeasure(rank) ? 'seconds' : rank?.unit;
    const inside = canvas.drawBox(right, rank ? `${rank.category}: ${unit} by game` : 'Progress');
    const points = sampleEvenly([...games.entries()], inside.width * 2);
    const values = points.map(([, summary]) => summary.rank.value / (isTimeMeasure(summary.rank) ? 1000 : 1));
    this.chart.draw(canvas, insetRect(inside, 1), {
      labels: points.map(([index]) => String(index + 1)),
      series: [{ values, style: canvas.theme.accent }],
    });
  }

  close(): void {}

  private drawBests(canvas: Canvas, area: Rect, category: string | undefined): void {
    const { theme } = canvas;
    if (this.bests.length === 0) return canvas.drawPlaceholder(area, 'No bests yet.');
    const rows = this.bests.map(({ rank, finishedAt }) => [
      rank.category,
      formatMeasure(rank),
      formatDateTime(new Date(finishedAt)).slice(0, 10),
    ]);
    const index = this.bests.findIndex(({ rank }) => rank.category === category);
    const top = scrollIntoView(index, 0, area.height, rows.length);
    const lines = formatColumns(rows, [1]).map((text, row): Line => [
      [text, row === index ? theme.strong : theme.plain],
    ]);
    canvas.writeLines(insetRect(area, 1), lines.slice(top));
    drawScrollMarks(canvas, area, top, rows.length);
  }
}
