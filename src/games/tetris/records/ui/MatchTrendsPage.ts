import type { RecordsPage } from '../../../../app/GameModule';
import { Alarm } from '../../../../core/clock';
import type { RecordSummary } from '../../../../storage/RecordIndex';
import { formatPercent } from '../../../../text/format';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { getRow, type Rect, splitRows } from '../../../../ui/Rect';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { MIN_PIECES_TO_KEEP } from '../../replays/gameTypes';
import { getImportedMatches, readTetrioRecords } from '../importedMatches';
import {
  filterTrendMatches,
  formatMatchTrend,
  getMatchTrends,
  getPlayedMatches,
  MATCH_TREND_HEADINGS,
  type MatchTrend,
  type PlayedMatch,
  TREND_FIGURES,
} from '../matchTrends';
import { GAMES_PER_AVERAGE } from '../trends';
import { FigureTable } from './FigureTable';
import { MatchTrendPane } from './MatchTrendPane';

/** How often the page shows the figures that have been worked out for old matches so far. */
const REFRESH_MS = 500;

/**
 * The Records page for matches: a table of recent averages by opponent, and the change and chart of each figure for
 * the selected row.
 */
export class MatchTrendsPage implements RecordsPage {
  readonly helpText: readonly string[] = [
    `Each figure is the average of your last ${GAMES_PER_AVERAGE} matches of that kind, and its trend is the change from the ${GAMES_PER_AVERAGE} before. The chart follows that average from your first match.`,
    TREND_FIGURES.map(({ label, meaning }) => `${label} is ${meaning}.`).join(' '),
    `A match in a room, one taken over from a replay, and one of under ${MIN_PIECES_TO_KEEP} pieces are left out.`,
  ];
  private readonly trendPane: MatchTrendPane = new MatchTrendPane();
  private readonly imported: readonly PlayedMatch[];
  private readonly matches: RecordSummary[];
  /** The places in `matches` of those that an earlier release stored without every figure, newest first. */
  private readonly incomplete: number[];
  private readonly alarm: Alarm;
  private trends: readonly MatchTrend[] = [];
  private table: FigureTable;
  private nextRefreshAt: number = 0;

  constructor(
    private readonly context: AppContext,
    summaries: readonly RecordSummary[],
  ) {
    const { store, clock } = context;
    this.matches = filterTrendMatches(summaries);
    this.incomplete = this.matches.flatMap((match, index) =>
      store.records.lacksFigures(match) ? index : [],
    );
    this.imported = catchInputError(context, () => getImportedMatches(readTetrioRecords(store.folder))) ?? [];
    this.alarm = new Alarm(clock);
    this.table = this.loadTable();
    this.scheduleCompletion();
  }

  close(): void {
    this.alarm.clear();
  }

  getBindings(): Binding[] {
    return this.table.getBindings('next figure');
  }

  draw(canvas: Canvas, area: Rect): void {
    const trend = this.trends.at(this.table.index);
    if (!trend)
      return canvas.drawPlaceholder(
        canvas.drawBox(area),
        'Finish a match of Versus or Duo, and its APM, PPS and VS will be here.',
      );
    const [top, bottom] = splitRows(area, Math.min(this.table.height, area.height >> 1));
    this.table.draw(canvas, top, `The last ${GAMES_PER_AVERAGE} matches`);
    this.drawProgress(canvas, getRow(top, 0));
    this.trendPane.draw(canvas, bottom, 'Trend', trend);
  }

  private drawProgress(canvas: Canvas, border: Rect): void {
    if (this.incomplete.length === 0) return;
    const done = formatPercent(1 - this.incomplete.length / this.matches.length, 0);
    canvas.drawLabel(border, [[`replaying older matches for VS: ${done}`, canvas.theme.dim]], 'right');
  }

  private loadTable(): FigureTable {
    this.trends = getMatchTrends([...getPlayedMatches(this.matches), ...this.imported]);
    const rows = this.trends.map((trend) => formatMatchTrend(trend, { hasChanges: false }));
    return new FigureTable(MATCH_TREND_HEADINGS, rows, () => this.trendPane.showNextFigure());
  }

  /** Replays the incomplete matches one at a time, so that keys are answered in between. */
  private scheduleCompletion(): void {
    const { context, incomplete, matches } = this;
    if (incomplete.length === 0) return;
    this.alarm.set(1, () => {
      const [index] = incomplete.splice(0, 1);
      matches[index] = context.store.records.completeFigures(matches[index]);
      if (incomplete.length === 0 || context.clock.now() >= this.nextRefreshAt) this.refresh();
      this.scheduleCompletion();
    });
  }

  private refresh(): void {
    const selected = this.trends.at(this.table.index)?.title;
    this.table = this.loadTable();
    this.table.index = Math.max(
      0,
      this.trends.findIndex(({ title }) => title === selected),
    );
    this.nextRefreshAt = this.context.clock.now() + REFRESH_MS;
    this.context.redraw();
  }
}
