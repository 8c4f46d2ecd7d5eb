import type { Key } from '../../../../terminal/keys';
import { capitalize, formatStopwatch } from '../../../../text/format';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, getLineWidth, type Line } from '../../../../ui/Canvas';
import {
  centreRect,
  getRow,
  insetRect,
  type Rect,
  type Size,
  splitCols,
  splitRows,
} from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { type ChartData, LineChart, sampleEvenly } from '../../../../ui/widgets/LineChart';
import type { Game } from '../../engine/Game';
import { getClearLabels, getClearName } from '../../engine/rules/scoring';
import { getKeymap, REVIEW_KEY } from '../../keys';
import { getMode } from '../../modes';
import { getPlayedPieces, type PlayedPiece, type TetrisReplay } from '../../replays/playedPieces';
import { BoardPane, boardSize } from '../../ui/BoardPane';
import { type Reading, readingLine } from '../../ui/figures';
import { highestRowOf, pictureOf } from '../../ui/picture';
import type { Routes } from '../../ui/Routes';

export interface Results {
  readonly replay: TetrisReplay;
  readonly headline: string;
  /** How it compares with the best. */
  readonly verdict?: string;
  readonly postscript?: string;
  /** Keys that were steering a moment ago. */
  readonly mashed?: readonly string[];
  readonly figures: readonly Reading[];
  readonly splits: readonly Line[];
  readonly again: () => View;
}

const PACE_POINTS = 20;
const SETTLING = 1000;
const SIDE_WIDTH = 21;
const CHOICES_WIDTH = 16;
const NARROWEST_CHART = 18;

/** The last board, the figures, each kind of clear, and the pace over the game. */
export class ResultsView implements View {
  readonly minimumSize: Size = { width: 64, height: 23 };
  private readonly game: Game;
  private readonly placements: readonly PlayedPiece[];
  private readonly clears: readonly Reading[];
  private readonly choices: ChoiceList;
  private readonly board: BoardPane;
  private readonly openedAt: number;
  private readonly chart: LineChart = new LineChart('Too short for a chart.');
  private readonly review: (() => void) | false;

  constructor(
    private readonly context: AppContext,
    routes: Routes,
    private readonly results: Results,
  ) {
    ({ game: this.game, placements: this.placements } = getPlayedPieces(results.replay));
    this.board = new BoardPane(context.screen);
    this.openedAt = context.clock.now();
    this.clears = countClears(this.placements, this.isModern);
    this.review =
      !!getMode(this.game.setup).bot &&
      this.placements.length > 0 &&
      (() => context.open(routes.review(results.replay)));
    this.choices = ChoiceList.of([
      { label: 'Play again', run: () => context.replace(results.again()) },
      { label: 'Review', isDisabled: !this.review, run: () => this.review && this.review() },
      { label: 'Replay', run: () => context.open(routes.replay(results.replay)) },
      { label: 'Leave', run: () => context.back() },
    ]);
  }

  /** A player who drops with Enter, or turns with q, must not skip the result by one press too many. */
  interceptKey({ name }: Key): boolean {
    const isEarly = this.context.clock.now() - this.openedAt < SETTLING;
    return isEarly && (name === 'enter' || name === 'q') && this.results.mashed?.includes(name) === true;
  }

  getBindings(): Binding[] {
    const { context, results } = this;
    const keys = getKeymap(this.game.rules).getEffectiveKeys({
      settings: context.settings,
      reportsReleases: false,
    });
    const restart = bindKeys(keys, { restart: () => context.replace(results.again()) });
    return [
      ...this.choices.getBindings('select'),
      ...restart,
      ...bindKeys([REVIEW_KEY], { review: this.review }),
    ];
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const { replay, headline, verdict, postscript, figures, splits } = this.results;
    const picture = { ...pictureOf(this.game), piece: undefined, incoming: 0 };
    const highestRow = highestRowOf(picture);
    const { scale, width, height } = boardSize(canvas.area, 40, Math.max(1, -highestRow));
    const [board, panes] = splitCols(centreRect(canvas.area, width + 38 + 20 * scale, height), width);
    this.board.draw(canvas, board, replay.gameType.getTitle(replay.setup), { ...picture, highestRow });

    const [top, bottom] = splitRows(panes, 9 + 3 * scale - (splits.length > 3 && scale === 1 ? 1 : 0));
    const inside = canvas.drawBox(top, [[headline, theme.heading]]);
    if (verdict)
      canvas.drawLabel(getRow(top, 0), [[verdict, verdict.endsWith('!') ? theme.gain : theme.dim]], 'right');
    if (postscript)
      canvas.drawLabel(
        getRow(top, -1),
        [[postscript, postscript.endsWith('!') ? theme.gain : theme.strong]],
        'right',
      );
    const [left, right] = splitCols(insetRect(inside, 0, scale - 1), inside.width >> 1).map((half) =>
      insetRect(half, scale),
    );
    const table = (area: Rect, rows: readonly Reading[]): void =>
      canvas.writeLines(
        area,
        rows.map((row) => readingLine(row, area.width, theme)),
      );
    table(left, figures);
    table(splitCols(right, 2)[1], this.clears);

    const { pace, list, timings } = this.lowerPanes(bottom);
    const paceTitle = pace.width >= 28 ? 'Pace, in pieces a second' : 'Pieces/s';
    this.chart.draw(canvas, insetRect(canvas.drawBox(pace, paceTitle), 1), this.pace(canvas));
    this.choices.draw(
      canvas,
      insetRect(canvas.drawBox(list), 0, list.height > this.choices.count + 2 ? 1 : 0),
    );
    if (timings)
      canvas.writeLines(
        insetRect(canvas.drawBox(timings, 'Splits'), 1),
        sampleEvenly(splits, timings.height - 2),
      );
  }

  /** The splits stand under the choices, or beside them if they are too many for that and the chart can spare the room. */
  private lowerPanes(area: Rect): { pace: Rect; list: Rect; timings?: Rect } {
    const { splits } = this.results;
    const width = Math.max(0, ...splits.map(getLineWidth)) + 4;
    const [pace, side] = splitCols(area, -Math.max(SIDE_WIDTH, width));
    if (splits.length === 0) return { pace, list: side };
    const [list, timings] = splitRows(side, this.choices.count + 2);
    const [narrowPace, columns] = splitCols(area, -(width + CHOICES_WIDTH));
    if (splits.length <= timings.height - 2 || narrowPace.width < NARROWEST_CHART)
      return { pace, list, timings };
    const [left, right] = splitCols(columns, width);
    return { pace: narrowPace, timings: left, list: right };
  }

  private get isModern(): boolean {
    return this.game.rules.hasSpinsAndCombos;
  }

  /** The rate over equal runs of pieces, which stays steady where equal spans of time would hold too few. */
  private pace({ theme }: Canvas): ChartData {
    const { countdown } = this.game.setup;
    const times = [0, ...this.placements.map(({ time }) => time - countdown)];
    const run = Math.max(3, Math.ceil(this.placements.length / PACE_POINTS));
    const ends = times.flatMap((_, index) => (index > 0 && index % run === 0 ? [index] : []));
    const values = ends.map((end) => (1000 * run) / Math.max(1, times[end] - times[end - run]));
    // In a very short game whole seconds would repeat along the axis.
    const decimals = times[times.length - 1] < 10_000 ? 1 : 0;
    return {
      labels: ends.map((end) => formatStopwatch(times[end], decimals)),
      series: [{ values, style: theme.accent }],
    };
  }
}

/** The plain clears always, and the others if they were made. */
function countClears(placements: readonly PlayedPiece[], isModern: boolean): Reading[] {
  const counts = new Map([1, 2, 3, 4].map((lines) => [getClearName({ kind: 'I', lines, spin: 'none' }), 0]));
  for (const { locked } of placements) {
    for (const name of getClearLabels(locked.clear).slice(0, isModern ? undefined : 1))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const combo = placements.reduce((longest, { locked }) => Math.max(longest, locked.clear.combo), 0);
  if (isModern && combo > 0) counts.set('longest combo', combo);
  const rows = [...counts].filter(([, count]) => count > 0 || counts.size <= 10);
  return rows.map(([name, count]) => [capitalize(name), String(count)]);
}
