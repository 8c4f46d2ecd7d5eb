import type { GamePane } from '../../../../app/GameModule';
import type { RecordSummary } from '../../../../storage/RecordIndex';
import { formatColumns, toDrawable } from '../../../../text/text';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import type { LiveOdds } from '../../odds/LiveOdds';
import { createLiveOdds } from '../../odds/ui/createLiveOdds';
import { ExpectedWins, formatWinCountRows } from '../ExpectedWins';

/**
 * The pane in Records that compares each person's wins with the wins that the odds predicted at the start of their
 * games.
 */
export class WinsPane implements GamePane {
  private readonly expectedWins: ExpectedWins;
  private readonly odds: LiveOdds;
  private readonly emptyText: string;
  private cachedRows: { oddsCacheKey: string; rows: string[][] } | undefined;

  constructor(context: AppContext, summaries: readonly RecordSummary[]) {
    this.expectedWins = new ExpectedWins(summaries);
    this.odds = createLiveOdds(context);
    this.emptyText =
      summaries.length > 0
        ? 'Practice, set dice and games fixed by hand do not count here.'
        : 'Finish a game of LCR, and its players appear here.';
    if (this.expectedWins.startPositions.length > 0) this.odds.setPositions(this.expectedWins.startPositions);
  }

  draw(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const area = insetRect(canvas.drawBox(frame, 'Wins, against the odds'), 2);
    const [heading, ...rows] = formatColumns(this.getRows(), [1, 2, 3, 4]);
    if (rows.length === 0) return canvas.drawPlaceholder(area, this.emptyText);
    canvas.writeLines(area, [[[heading, theme.dim]], ...rows] as Line[]);
    const hidden = rows.length - (area.height - 1);
    if (hidden > 0)
      canvas.drawLabel(getRow(frame, -1), [[`${hidden} more in: lcr-tui records`, theme.dim]], 'right');
  }

  close(): void {
    this.odds.close();
  }

  /** Returns the table's rows. They are counted again only when the odds have become more precise. */
  private getRows(): string[][] {
    const oddsCacheKey = String(
      this.expectedWins.startPositions.map((position) => this.odds.getOdds(position)?.margin),
    );
    if (this.cachedRows?.oddsCacheKey !== oddsCacheKey) {
      const counts = this.expectedWins.getWinCounts((position) => this.odds.getOdds(position)?.win);
      this.cachedRows = { oddsCacheKey, rows: formatWinCountRows(counts).map((row) => row.map(toDrawable)) };
    }
    return this.cachedRows.rows;
  }
}
