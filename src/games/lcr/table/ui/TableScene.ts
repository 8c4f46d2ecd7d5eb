import type { Replay } from '../../../../core/GameType';
import { clamp } from '../../../../core/numbers';
import { getMaxTextWidth, toDrawable } from '../../../../text/text';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { ViewContext } from '../../../../ui/View';
import type { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import type { TableKey } from '../../keys';
import { type Evening, getCurrentLedger } from '../../ledger/Evening';
import { formatLeader } from '../../ledger/ledgerText';
import { allowsBuyIns } from '../../model/buyIns';
import type { LcrModel } from '../../model/LcrModel';
import type { Turn } from '../../model/TableState';
import { getTurns } from '../../model/turns';
import { OddsHistory } from '../../odds/OddsHistory';
import type { OddsSource } from '../../odds/types';
import { SHOW_ODDS_SETTING } from '../../settings';
import { DiceLog } from './DiceLog';
import { type DiceDisplay, drawDicePane, getDiceDisplay } from './dicePane';
import { formatGameSummary } from './gameSummary';
import {
  drawEveningBalances,
  drawLargeTable,
  type LargeTableLayout,
  layOutLargeTable,
} from './large/largeTable';
import { TableAnimation } from './large/TableAnimation';
import { drawLargeWinnersTable } from './large/winnersTable';
import { OddsChart } from './OddsChart';
import { Scoreboard, type ScoreboardData } from './Scoreboard';
import type { WinnerInput } from './WinnerInput';
import { drawWinnersPanes } from './winnersPanes';

/** What a table in play shows that a replay does not. */
export interface LiveTableState {
  readonly dice?: Partial<DiceDisplay>;
  readonly victim?: number;
  /** Set while this screen can pick the winner of a winners-only game. */
  readonly winnerInput?: WinnerInput;
  /** The choices of what to do once the game is over. */
  readonly choices?: ChoiceList;
}

const SUMMARY_ROWS = 6;
const MIN_CHART_ROWS = 7;
const MAX_CHART_ROWS = 18;

/** Draws a game of LCR, both in play and in a replay. */
export class TableScene {
  lastRoll: Turn | undefined;
  private readonly log: DiceLog = new DiceLog();
  private showsOdds: boolean;
  private turns: readonly Turn[] = [];
  private rolls: readonly Turn[] = [];
  private isLarge: boolean = false;
  private diceArea: Rect | undefined;
  private readonly animation: TableAnimation;
  private readonly oddsHistory: OddsHistory;
  private readonly scoreboard: Scoreboard;
  private readonly chart: OddsChart = new OddsChart();

  constructor(
    context: ViewContext,
    private readonly replay: Pick<Replay<Evening>, 'setup' | 'practice'>,
    private readonly game: LcrModel,
    odds: OddsSource,
  ) {
    this.showsOdds = context.settings.get(SHOW_ODDS_SETTING) && !game.table.winnersOnly;
    this.oddsHistory = new OddsHistory(game, odds);
    this.animation = new TableAnimation(context);
    this.scoreboard = new Scoreboard(context.screen);
    this.readTurns();
  }

  /** Brings the log, the odds and the animation up to date. Call it after the game has changed. */
  update(): void {
    const previousRolls = this.rolls;
    this.readTurns();
    if (this.isLarge) this.animation.update(previousRolls, this.rolls, this.game.winner !== undefined);
    else this.animation.stop();
    if (this.isLarge && this.isWinJustPicked) this.animation.startConfetti();
    this.log.showNewest();
    if (this.showsOdds) this.oddsHistory.update();
  }

  /** The handlers for the table's keys that change only what is shown. */
  get handlers(): Partial<Record<TableKey, () => void>> {
    if (this.game.table.winnersOnly) return {};
    return {
      odds: () => {
        this.showsOdds = !this.showsOdds;
        this.update();
      },
      up: () => this.log.scroll(3),
      down: () => this.log.scroll(-3),
    };
  }

  close(): void {
    this.animation.stop();
    this.oddsHistory.close();
  }

  /** Draws the panes in `area`, or the large table over the whole terminal if that is large enough. */
  draw(canvas: Canvas, area: Rect, live: LiveTableState = {}): void {
    const largeLayout = layOutLargeTable(this.game, canvas);
    this.isLarge = largeLayout !== undefined;
    this.diceArea = undefined;
    if (this.game.table.winnersOnly) this.drawWinnersOnly(canvas, area, largeLayout, live);
    else if (largeLayout) this.drawLarge(canvas, largeLayout, live);
    else this.drawPanes(canvas, area, live);
  }

  /** Whether the dice have their own pane, which `drawDice` can then redraw alone. */
  get hasDicePane(): boolean {
    return this.diceArea !== undefined;
  }

  drawDice(canvas: Canvas, dice: LiveTableState['dice']): void {
    const { diceArea, game } = this;
    if (!diceArea) return;
    canvas.clear(diceArea);
    drawDicePane(canvas, diceArea, { ...getDiceDisplay(game, this.lastRoll, canvas.theme), ...dice }, game);
  }

  private get isWinJustPicked(): boolean {
    const { table, winner, standing } = this.game;
    return (
      table.winnersOnly === true && winner !== undefined && 'winner' in (standing.turn?.correction ?? {})
    );
  }

  private drawWinnersOnly(
    canvas: Canvas,
    area: Rect,
    largeLayout: LargeTableLayout | undefined,
    { winnerInput, choices }: LiveTableState,
  ): void {
    const { game } = this;
    const { setup } = this.replay;
    const data = { evening: setup, game, ledger: getCurrentLedger(setup, game), input: winnerInput };
    const result = game.isOver ? { summary: this.getSummaryLines(canvas.theme), choices } : undefined;
    if (largeLayout) return drawLargeWinnersTable(canvas, largeLayout, data, result, this.animation.frame);
    const [summaryArea, page] = splitRows(area, game.isOver ? SUMMARY_ROWS : 0);
    if (game.isOver) this.drawSummary(canvas, summaryArea, choices);
    drawWinnersPanes(canvas, page, data);
  }

  private drawLarge(
    canvas: Canvas,
    largeLayout: LargeTableLayout,
    { dice, victim, choices }: LiveTableState,
  ): void {
    const { game, showsOdds } = this;
    const { setup } = this.replay;
    const column = drawEveningBalances(canvas, largeLayout.side, setup, game);
    const [chart, log] = splitRows(column, showsOdds ? Math.min(MAX_CHART_ROWS, column.height >> 1) : 0);
    if (showsOdds) this.chart.draw(canvas, chart, game, this.oddsHistory);
    this.drawBuyInNote(canvas, chart);
    this.log.draw(canvas, log, game, this.turns);
    const content = {
      scoreboard: this.getScoreboardData(victim, this.getTitle('Table')),
      dice: { ...getDiceDisplay(game, this.lastRoll, canvas.theme), ...dice },
      result: game.isOver ? { summary: this.getSummaryLines(canvas.theme), choices } : undefined,
    };
    drawLargeTable(canvas, largeLayout, content, this.animation);
  }

  private drawPanes(canvas: Canvas, area: Rect, live: LiveTableState): void {
    const { game, showsOdds } = this;
    const [summaryArea, page] = splitRows(area, game.isOver ? SUMMARY_ROWS : 0);
    if (game.isOver) this.drawSummary(canvas, summaryArea, live.choices);
    const [left, right] = splitCols(page, -clamp(Math.round(page.width * 0.4), 26, 48));
    const { players, rules } = game.table;
    // With long names, the prompt and the neighbours need two rows each.
    const nameRows = game.isOver || 2 * getMaxTextWidth(players.map(toDrawable)) + 15 <= right.width ? 0 : 2;
    const diceRows = (page.height >= 30 ? 13 : game.isOver ? 8 : 10) + nameRows;
    const rolloverRows = Number(showsOdds && rules.includes('dot-to-win'));
    const rows = clamp(players.length + 3 + rolloverRows, diceRows, page.height);
    const isLong = page.height - rows < MIN_CHART_ROWS;
    const [scoreboardArea, underScoreboard] = splitRows(left, isLong ? page.height : rows);
    const [diceArea, underDice] = splitRows(right, diceRows);
    this.scoreboard.draw(
      canvas,
      scoreboardArea,
      this.getScoreboardData(live.victim, this.leaderTitle ?? this.getTitle('Scoreboard')),
    );
    this.diceArea = diceArea;
    this.drawDice(canvas, live.dice);

    // A long scoreboard takes the whole left side. The chart then shares the right side with the log, or replaces the
    // log once the game is over.
    const canShare = underDice.height >= MIN_CHART_ROWS + 5;
    const sharesRightSide =
      isLong && showsOdds && (canShare || (game.isOver && underDice.height >= MIN_CHART_ROWS));
    const [sideChart, log] = splitRows(
      underDice,
      sharesRightSide ? Math.ceil(underDice.height * (canShare ? 0.6 : 1)) : 0,
    );
    const isWide = !showsOdds && !isLong && rows === diceRows;
    this.log.draw(canvas, isWide ? { ...underScoreboard, width: page.width } : log, game, this.turns);
    const chart = sharesRightSide ? sideChart : showsOdds && !isLong ? underScoreboard : undefined;
    if (chart) this.chart.draw(canvas, chart, game, this.oddsHistory);
    this.drawBuyInNote(canvas, chart ?? log);
  }

  /** Says on the bottom border of `frame` that the odds leave out buy-ins, if a buy-in could still change them. */
  private drawBuyInNote(canvas: Canvas, frame: Rect): void {
    const { table, isOver, takesMoneyEvents } = this.game;
    if (this.showsOdds && takesMoneyEvents && allowsBuyIns(table) && !isOver)
      canvas.drawLabel(getRow(frame, -1), [['odds assume no buy-ins', canvas.theme.dim]], 'right');
  }

  private readTurns(): void {
    this.turns = getTurns(this.game);
    this.rolls = this.turns.filter(({ faces }) => faces.length > 0);
    this.lastRoll = this.rolls.at(-1);
  }

  private getTitle(heading: string): string {
    const { practice, setup } = this.replay;
    return (
      (practice ? 'Practice' : heading) + (setup.ledger.games > 0 ? `, game ${setup.ledger.games + 1}` : '')
    );
  }

  /** A title that names the evening's leader, for a screen with no room to list everyone. */
  private get leaderTitle(): string | undefined {
    const { practice, setup } = this.replay;
    const lead = setup.ledger.games > 0 && !practice && formatLeader(getCurrentLedger(setup, this.game));
    return lead ? `Game ${setup.ledger.games + 1}: ${lead}` : undefined;
  }

  private getScoreboardData(victim: number | undefined, title: string): ScoreboardData {
    const { game, oddsHistory } = this;
    // After a correction, the last roll's transfers no longer explain the chips.
    const lastRoll = this.turns.findLast(({ faces, correction }) => faces.length > 0 || correction);
    const [previous, current] = [oddsHistory.states.at(-2), oddsHistory.states.at(-1)].map((state) =>
      oddsHistory.getOddsAt(state),
    );
    const { neverEnds } = oddsHistory;
    const odds = {
      neverEnds,
      current: neverEnds ? undefined : (current ?? oddsHistory.knownOdds.at(-1)?.odds),
      previous: current && game.standing.wilds === 0 ? previous : undefined,
    };
    const { stake } = this.replay.setup;
    return { game, title, stake, lastRoll, victim, odds: this.showsOdds ? odds : undefined };
  }

  private getSummaryLines(theme: Theme): Line[] {
    return formatGameSummary(
      this.replay.setup,
      this.game,
      this.showsOdds ? this.oddsHistory : undefined,
      theme,
    );
  }

  private drawSummary(canvas: Canvas, frame: Rect, choices: ChoiceList | undefined): void {
    const { theme } = canvas;
    const [text, list] = splitCols(
      canvas.drawBox(frame, [['Game over', theme.heading]], theme.accent),
      choices ? -19 : frame.width - 2,
    );
    canvas.writeLines(insetRect(text, 1), this.getSummaryLines(theme));
    choices?.draw(canvas, list);
  }
}
