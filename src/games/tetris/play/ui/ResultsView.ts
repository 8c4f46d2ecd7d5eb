import type { Key } from '../../../../terminal/keys';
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
import { sampleEvenly } from '../../../../ui/widgets/LineChart';
import type { Game } from '../../engine/Game';
import type { Clear } from '../../engine/rules/scoring';
import { getKeymap, REVIEW_KEY } from '../../keys';
import { getMode } from '../../modes';
import { getPlayedPieces, type PlayedPiece, type TetrisReplay } from '../../replays/playedPieces';
import { BoardPane, getBoardSize } from '../../ui/BoardPane';
import { getBoardPicture, getHighestRow } from '../../ui/BoardPicture';
import { type FigureRow, formatFigureRow } from '../../ui/figures';
import { getRulesLabel } from '../../ui/rulesLabels';
import type { TetrisViews } from '../../ui/TetrisViews';
import { getClearTable } from '../clearCounts';
import { PaceChart, type PacedPlayer } from './PaceChart';

/** Everything that the results screen shows. */
export interface ResultsContent {
  readonly replay: TetrisReplay;
  readonly headline: string;
  /** How the result compares with the personal best. */
  readonly bestNote?: string;
  /** The outcome of the race, if the game was one. */
  readonly raceNote?: string;
  /** The keys that controlled pieces when the game ended. */
  readonly recentKeys?: readonly string[];
  readonly figures: readonly FigureRow[];
  readonly splits: readonly Line[];
  /** The players of a match. Without them, the chart shows the pace of the one board. */
  readonly players?: readonly PacedPlayer[];
  /** Creates the screen with a match's figures for each round. */
  readonly createRounds?: () => View;
  readonly helpText?: readonly string[];
  readonly playAgain: () => View;
}

const KEY_GUARD_MS = 1000;
const SIDE_WIDTH = 21;
const CHOICES_WIDTH = 16;
const MIN_CHART_WIDTH = 18;

/** Shows a finished game: its final board, figures, counts of each clear type and a chart of the pace. */
export class ResultsView implements View {
  readonly minimumSize: Size = { width: 64, height: 23 };
  private readonly game: Game;
  private readonly placements: readonly PlayedPiece[];
  private readonly clears: readonly Clear[];
  private readonly choices: ChoiceList;
  private readonly board: BoardPane;
  private readonly openedAt: number;
  private readonly chart: PaceChart;
  private readonly openReview: (() => void) | false;

  constructor(
    private readonly context: AppContext,
    views: TetrisViews,
    private readonly content: ResultsContent,
  ) {
    ({ game: this.game, placements: this.placements } = getPlayedPieces(content.replay));
    const { createRounds, players } = content;
    const lockTimes = this.placements.map(({ time }) => time - this.game.setup.countdown);
    this.chart = new PaceChart(players ?? [{ lockTimes }]);
    this.board = new BoardPane(context.screen);
    this.openedAt = context.clock.now();
    this.clears = this.placements.map(({ locked }) => locked.clear);
    this.openReview =
      !!getMode(this.game.setup).bot &&
      this.placements.length > 0 &&
      (() => context.open(views.createReview(content.replay)));
    this.choices = ChoiceList.of([
      { label: 'Play again', run: () => context.replace(content.playAgain()) },
      { label: 'Review', isDisabled: !this.openReview, run: () => this.openReview && this.openReview() },
      { label: 'Replay', run: () => context.open(views.createReplay(content.replay)) },
      ...(createRounds ? [{ label: 'Rounds', run: () => context.open(createRounds()) }] : []),
      { label: 'Leave', run: () => context.back() },
    ]);
  }

  /** Ignores Enter and q briefly if they were game keys, so that one press too many does not skip the results. */
  interceptKey({ name }: Key): boolean {
    const isEarly = this.context.clock.now() - this.openedAt < KEY_GUARD_MS;
    return isEarly && (name === 'enter' || name === 'q') && this.content.recentKeys?.includes(name) === true;
  }

  getHelp(): { title: string; text: readonly string[] } {
    return { title: 'Results', text: this.content.helpText ?? [] };
  }

  getBindings(): Binding[] {
    const { context, content } = this;
    const keys = getKeymap(this.game.rules).getEffectiveKeys({
      settings: context.settings,
      reportsReleases: false,
    });
    const restart = bindKeys(keys, { restart: () => context.replace(content.playAgain()) });
    return [
      ...this.choices.getBindings('select'),
      ...restart,
      ...bindKeys([REVIEW_KEY], { review: this.openReview }),
    ];
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const { replay, headline, bestNote, raceNote, figures, splits } = this.content;
    const picture = { ...getBoardPicture(this.game), piece: undefined, incoming: 0 };
    const highestRow = getHighestRow(picture);
    const { scale, width, height } = getBoardSize(canvas.area, 40, Math.max(1, -highestRow));
    const [board, panes] = splitCols(centreRect(canvas.area, width + 38 + 20 * scale, height), width);
    this.board.draw(canvas, board, replay.gameType.getTitle(replay.setup), { ...picture, highestRow });

    const usualHeight = 9 + 3 * scale - (splits.length > 3 && scale === 1 ? 1 : 0);
    const [top, bottom] = splitRows(panes, Math.max(usualHeight, figures.length + 2 * scale));
    const inside = canvas.drawBox(top, [[headline, theme.heading]]);
    if (bestNote)
      canvas.drawLabel(
        getRow(top, 0),
        [[bestNote, bestNote.endsWith('!') ? theme.gain : theme.dim]],
        'right',
      );
    if (!getMode(this.game.setup).hasFixedRules)
      canvas.drawLabel(getRow(top, -1), getRulesLabel(this.game.rules, theme));
    if (raceNote)
      canvas.drawLabel(
        getRow(top, -1),
        [[raceNote, raceNote.endsWith('!') ? theme.gain : theme.strong]],
        'right',
      );
    const [left, right] = splitCols(insetRect(inside, 0, scale - 1), inside.width >> 1).map((half) =>
      insetRect(half, scale),
    );
    const drawTable = (area: Rect, rows: readonly FigureRow[]): void =>
      canvas.writeLines(
        area,
        rows.map((row) => formatFigureRow(row, area.width, theme)),
      );
    drawTable(left, figures);
    drawTable(splitCols(right, 2)[1], getClearTable(this.clears, right.height, this.game.rules));

    const { pace, list, timings } = this.layOutLowerPanes(bottom);
    this.chart.draw(canvas, pace);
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

  /**
   * Returns the areas of the pace chart, the menu and the splits.
   * The splits go under the menu, or beside it if they do not fit there and the chart can spare the width.
   */
  private layOutLowerPanes(area: Rect): { pace: Rect; list: Rect; timings?: Rect } {
    const { splits } = this.content;
    const width = Math.max(0, ...splits.map(getLineWidth)) + 4;
    const [pace, side] = splitCols(area, -Math.max(SIDE_WIDTH, width));
    if (splits.length === 0) return { pace, list: side };
    const [list, timings] = splitRows(side, this.choices.count + 2);
    const [narrowPace, columns] = splitCols(area, -(width + CHOICES_WIDTH));
    if (splits.length <= timings.height - 2 || narrowPace.width < MIN_CHART_WIDTH)
      return { pace, list, timings };
    const [left, right] = splitCols(columns, width);
    return { pace: narrowPace, timings: left, list: right };
  }
}
