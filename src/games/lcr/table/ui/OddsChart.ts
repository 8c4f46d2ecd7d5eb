import { getMaxTextWidth, toDrawable } from '../../../../text/text';
import type { Canvas } from '../../../../ui/Canvas';
import { insetRect, type Rect, splitCols } from '../../../../ui/Rect';
import { drawLineNames, LineChart, sampleEvenly } from '../../../../ui/widgets/LineChart';
import type { LcrModel } from '../../model/LcrModel';
import type { OddsHistory } from '../../odds/OddsHistory';
import { getSeatName, getSeatStyle } from './tableText';

/**
 * The chart of each player's chance to win, turn by turn. With many players it shows only the favourites, so that it
 * stays readable.
 */
export class OddsChart {
  private readonly chart: LineChart = new LineChart('Roll to start the chart.');

  draw(canvas: Canvas, frame: Rect, game: LcrModel, oddsHistory: OddsHistory): void {
    const { theme } = canvas;
    const { players } = game.table;
    if (oddsHistory.neverEnds)
      return canvas.drawPlaceholder(canvas.drawBox(frame, 'Chance to win'), 'It practically never ends.');
    const points = sampleEvenly(oddsHistory.knownOdds, frame.width * 2);
    const maxLines = Math.max(2, Math.min(6, Math.floor(frame.height / 3)));
    // The newest odds rank the players. The odds before them break the tie among players who have lost.
    const getSortKey = (seat: number): number =>
      points.slice(-2).reduce((total, { odds }) => total / 1000 + odds.win[seat], 0);
    const seats = [...players.keys()].sort((a, b) => getSortKey(b) - getSortKey(a)).slice(0, maxLines);
    const title =
      seats.length < players.length
        ? `Chance to win, top ${seats.length}`
        : `Chance to win${frame.width > 30 ? ', turn by turn' : ''}`;
    const [plot, names] = splitCols(
      insetRect(canvas.drawBox(frame, title), 1),
      points.length > 1
        ? -Math.min(getMaxTextWidth(players.map(toDrawable)), frame.width >> 2) - 1
        : frame.width - 4,
    );

    // The favourite is drawn last, so that their line is on top.
    const series = seats.toReversed().map((seat) => ({
      values: points.map(({ odds }) => 100 * odds.win[seat]),
      style: getSeatStyle(seat, theme),
    }));
    const lineEnds = this.chart
      .draw(canvas, plot, {
        labels: points.map(({ state }) => String(state.turn?.number ?? 0)),
        series,
      })
      .reverse();
    const lines = lineEnds.map((y, index) => ({
      y,
      name: getSeatName(seats[index], game, names.width - 1),
      style: getSeatStyle(seats[index], theme),
    }));
    drawLineNames(canvas, names, lines);
  }
}
