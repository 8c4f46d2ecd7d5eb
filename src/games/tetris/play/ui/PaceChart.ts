import { getMaxTextWidth } from '../../../../text/text';
import type { Canvas } from '../../../../ui/Canvas';
import { insetRect, type Rect, splitCols } from '../../../../ui/Rect';
import { drawLineNames, LineChart } from '../../../../ui/widgets/LineChart';
import { getPaceSeries, type LockTimes, type PaceSeries } from '../pace';

/** A player whose pace is charted. A player who plays alone needs no name. */
export interface PacedPlayer {
  readonly name?: string;
  readonly lockTimes: LockTimes;
}

const OPPONENT_HUES = ['orange', 'green', 'magenta', 'yellow', 'red'] as const;

/** The chart of each player's pieces a second through a game. */
export class PaceChart {
  private readonly chart: LineChart = new LineChart('Too short for a chart.');
  private readonly series: PaceSeries;
  private readonly names: readonly string[];

  constructor(players: readonly PacedPlayer[]) {
    this.series = getPaceSeries(players.map(({ lockTimes }) => lockTimes));
    this.names = this.series.labels.length > 1 ? players.flatMap(({ name }) => name ?? []) : [];
  }

  draw(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const { names } = this;
    const { labels, paces } = this.series;
    const title = frame.width >= 28 ? 'Pace, in pieces a second' : 'Pieces/s';
    const inside = insetRect(canvas.drawBox(frame, title), 1);
    const namesWidth = names.length > 0 ? getMaxTextWidth(names) + 1 : 0;
    const [plot, namesArea] = splitCols(inside, inside.width - namesWidth);
    const series = paces.map((values, seat) => ({
      values,
      style: seat === 0 ? theme.accent : theme.getHueStyle(OPPONENT_HUES[seat - 1]),
    }));
    // The first seat is drawn last, so that its line is on top.
    const lineEnds = this.chart.draw(canvas, plot, { labels, series: series.toReversed() }).reverse();
    const lines = lineEnds
      .slice(0, names.length)
      .map((y, seat) => ({ y, name: names[seat], style: series[seat].style }));
    drawLineNames(
      canvas,
      namesArea,
      lines.toSorted((a, b) => a.y - b.y),
    );
  }
}
