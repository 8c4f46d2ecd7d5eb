import type { GamePane } from '../../../../app/GameModule';
import type { RecordSummary } from '../../../../storage/RecordIndex';
import { formatColumns, toDrawable } from '../../../../text/text';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import type { LiveOdds } from '../../odds/LiveOdds';
import { createLiveOdds } from '../../odds/ui/createLiveOdds';
import { ExpectedWins, standingRows } from '../ExpectedWins';

/** Each name's wins, against the wins that the odds at the start of their games predicted. */
export class WinsPane implements GamePane {
  private readonly wins: ExpectedWins;
  private readonly odds: LiveOdds;
  private readonly empty: string;
  private counted: { margins: string; rows: string[][] } | undefined;

  constructor(context: AppContext, summaries: readonly RecordSummary[]) {
    this.wins = new ExpectedWins(summaries);
    this.odds = createLiveOdds(context);
    this.empty =
      summaries.length > 0
        ? 'Practice, set dice and games fixed by hand do not count here.'
        : 'Finish a game of LCR, and its players appear here.';
    if (this.wins.openings.length > 0) this.odds.setPositions(this.wins.openings);
  }

  draw(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const area = insetRect(canvas.drawBox(frame, 'Wins, against the odds'), 2);
    const [heading, ...rows] = formatColumns(this.rows(), [1, 2, 3, 4]);
    if (rows.length === 0) return canvas.drawPlaceholder(area, this.empty);
    canvas.writeLines(area, [[[heading, theme.dim]], ...rows] as Line[]);
    const hidden = rows.length - (area.height - 1);
    if (hidden > 0)
      canvas.drawLabel(getRow(frame, -1), [[`${hidden} more in: lcr-tui records`, theme.dim]], 'right');
  }

  close(): void {
    this.odds.close();
  }

  /** Counted again only when the odds have improved. */
  private rows(): string[][] {
    const margins = String(this.wins.openings.map((opening) => this.odds.getOdds(opening)?.margin));
    if (this.counted?.margins !== margins) {
      const standings = this.wins.standings((opening) => this.odds.getOdds(opening)?.win);
      this.counted = { margins, rows: standingRows(standings).map((row) => row.map(toDrawable)) };
    }
    return this.counted.rows;
  }
}
