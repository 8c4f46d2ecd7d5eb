import type { Replay } from '../../../../core/GameType';
import { clamp } from '../../../../core/numbers';
import { getMaxTextWidth, toDrawable } from '../../../../text/text';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { ViewContext } from '../../../../ui/View';
import type { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import type { TableKey } from '../../keys';
import { type Evening, getCurrentLedger } from '../../ledger/Evening';
import { formatLeader } from '../../ledger/ledgerText';
import type { LCRGame } from '../../model/LCRGame';
import type { Turn } from '../../model/TableState';
import { OddsHistory } from '../../odds/OddsHistory';
import type { OddsSource } from '../../odds/types';
import { SHOW_ODDS_SETTING } from '../../settings';
import { DiceLog } from './DiceLog';
import { diceAtRest, type DiceDisplay, drawDicePane } from './dicePane';
import { drawLargeTable, type LargeTable, largeTableFor } from './large/largeTable';
import { Motion } from './large/Motion';
import { drawTonight } from './large/tonight';
import { turnsOf } from './narration';
import { OddsChart } from './OddsChart';
import { Scoreboard, type Scores } from './Scoreboard';
import { verdictLines } from './verdict';

/** What a live table adds to the picture. */
export interface Extras {
  readonly dice?: Partial<DiceDisplay>;
  readonly victim?: number;
  /** What to do now that the game is over. */
  readonly choices?: ChoiceList;
}

const VERDICT_ROWS = 6;
const SMALLEST_CHART = 7;
const TALLEST_CHART = 18;

/** The picture of a game of LCR, the same in play and in a replay. */
export class TableScene {
  lastRoll: Turn | undefined;
  private readonly log: DiceLog = new DiceLog();
  private showsOdds: boolean;
  private turns: readonly Turn[] = [];
  private rolls: readonly Turn[] = [];
  private isLarge: boolean = false;
  private diceArea: Rect | undefined;
  private readonly motion: Motion;
  private readonly chances: OddsHistory;
  private readonly scoreboard: Scoreboard;
  private readonly chart: OddsChart = new OddsChart();

  constructor(
    context: ViewContext,
    private readonly replay: Pick<Replay<Evening>, 'setup' | 'practice'>,
    private readonly game: LCRGame,
    odds: OddsSource,
  ) {
    this.showsOdds = context.settings.get(SHOW_ODDS_SETTING);
    this.chances = new OddsHistory(game, odds);
    this.motion = new Motion(context);
    this.scoreboard = new Scoreboard(context.screen);
    this.readTurns();
  }

  /** Call after the game has changed. */
  follow(): void {
    const before = this.rolls;
    this.readTurns();
    if (this.isLarge) this.motion.follow(before, this.rolls, this.game.winner !== undefined);
    else this.motion.stop();
    this.log.showNewest();
    if (this.showsOdds) this.chances.update();
  }

  /** The table's keys that change only what is shown. */
  get handlers(): Record<Extract<TableKey, 'odds' | 'up' | 'down'>, () => void> {
    return {
      odds: () => {
        this.showsOdds = !this.showsOdds;
        this.follow();
      },
      up: () => this.log.scroll(3),
      down: () => this.log.scroll(-3),
    };
  }

  close(): void {
    this.motion.stop();
    this.chances.close();
  }

  /** The panes go in `area`. A terminal large enough for the large table is filled instead. */
  draw(canvas: Canvas, area: Rect, extras: Extras = {}): void {
    const large = largeTableFor(this.game.table, canvas);
    this.isLarge = large !== undefined;
    this.diceArea = undefined;
    if (large) this.drawLarge(canvas, large, extras);
    else this.drawPanes(canvas, area, extras);
  }

  /** Whether the dice have a pane of their own, which `drawDice` can then draw again by itself. */
  get hasDicePane(): boolean {
    return this.diceArea !== undefined;
  }

  drawDice(canvas: Canvas, dice: Extras['dice']): void {
    const { diceArea, game } = this;
    if (!diceArea) return;
    canvas.clear(diceArea);
    drawDicePane(canvas, diceArea, { ...diceAtRest(game, this.lastRoll, canvas.theme), ...dice }, game);
  }

  private drawLarge(canvas: Canvas, large: LargeTable, { dice, victim, choices }: Extras): void {
    const { game, showsOdds } = this;
    const { setup } = this.replay;
    const column = drawTonight(canvas, large.side, setup, game);
    const [chart, log] = splitRows(column, showsOdds ? Math.min(TALLEST_CHART, column.height >> 1) : 0);
    if (showsOdds) this.chart.draw(canvas, chart, game, this.chances);
    this.log.draw(canvas, log, game, this.turns);
    const moment = {
      scores: this.scores(victim, this.title('Table')),
      dice: { ...diceAtRest(game, this.lastRoll, canvas.theme), ...dice },
      result: game.isOver ? { verdict: this.verdict(canvas.theme), choices } : undefined,
    };
    drawLargeTable(canvas, large, moment, this.motion);
  }

  private drawPanes(canvas: Canvas, area: Rect, extras: Extras): void {
    const { game, showsOdds } = this;
    const [verdict, page] = splitRows(area, game.isOver ? VERDICT_ROWS : 0);
    if (game.isOver) this.drawVerdict(canvas, verdict, extras.choices);
    const [left, right] = splitCols(page, -clamp(Math.round(page.width * 0.4), 26, 48));
    const { players, rules } = game.table;
    // Long names take the prompt and the neighbours to two rows each.
    const nameRows = game.isOver || 2 * getMaxTextWidth(players.map(toDrawable)) + 15 <= right.width ? 0 : 2;
    const diceRows = (page.height >= 30 ? 13 : game.isOver ? 8 : 10) + nameRows;
    const rolloverRows = Number(showsOdds && rules.includes('dot-to-win'));
    const rows = clamp(players.length + 3 + rolloverRows, diceRows, page.height);
    const isLong = page.height - rows < SMALLEST_CHART;
    const [scores, underScores] = splitRows(left, isLong ? page.height : rows);
    const [dice, underDice] = splitRows(right, diceRows);
    this.scoreboard.draw(canvas, scores, this.scores(extras.victim, this.leader ?? this.title('Scoreboard')));
    this.diceArea = dice;
    this.drawDice(canvas, extras.dice);

    // A long scoreboard takes the whole left side. The chart then shares the right with the log, or at the end replaces it.
    const canShare = underDice.height >= SMALLEST_CHART + 5;
    const shares = isLong && showsOdds && (canShare || (game.isOver && underDice.height >= SMALLEST_CHART));
    const [sideChart, log] = splitRows(
      underDice,
      shares ? Math.ceil(underDice.height * (canShare ? 0.6 : 1)) : 0,
    );
    const isWide = !showsOdds && !isLong && rows === diceRows;
    this.log.draw(canvas, isWide ? { ...underScores, width: page.width } : log, game, this.turns);
    if (showsOdds && (shares || !isLong))
      this.chart.draw(canvas, shares ? sideChart : underScores, game, this.chances);
  }

  private readTurns(): void {
    this.turns = turnsOf(this.game);
    this.rolls = this.turns.filter(({ faces }) => faces.length > 0);
    this.lastRoll = this.rolls.at(-1);
  }

  private title(heading: string): string {
    const { practice, setup } = this.replay;
    return (
      (practice ? 'Practice' : heading) + (setup.ledger.games > 0 ? `, game ${setup.ledger.games + 1}` : '')
    );
  }

  /** Who leads tonight, for a screen with no room to list everyone. */
  private get leader(): string | undefined {
    const { practice, setup } = this.replay;
    const lead = setup.ledger.games > 0 && !practice && formatLeader(getCurrentLedger(setup, this.game));
    return lead ? `Game ${setup.ledger.games + 1}: ${lead}` : undefined;
  }

  private scores(victim: number | undefined, title: string): Scores {
    const { game, chances } = this;
    // After a correction, what the last roll moved no longer explains the chips.
    const lastRoll = this.turns.findLast(({ faces, correction }) => faces.length > 0 || correction);
    const [before, now] = [chances.states.at(-2), chances.states.at(-1)].map((standing) =>
      chances.getOddsAt(standing),
    );
    const { neverEnds } = chances;
    const odds = {
      neverEnds,
      now: neverEnds ? undefined : (now ?? chances.knownOdds.at(-1)?.odds),
      before: now && game.standing.wilds === 0 ? before : undefined,
    };
    const { stake } = this.replay.setup;
    return { game, title, stake, lastRoll, victim, odds: this.showsOdds ? odds : undefined };
  }

  private verdict(theme: Theme): Line[] {
    return verdictLines(this.replay.setup, this.game, this.showsOdds ? this.chances : undefined, theme);
  }

  private drawVerdict(canvas: Canvas, frame: Rect, choices: ChoiceList | undefined): void {
    const { theme } = canvas;
    const [text, list] = splitCols(
      canvas.drawBox(frame, [['Game over', theme.heading]], theme.accent),
      choices ? -19 : frame.width - 2,
    );
    canvas.writeLines(insetRect(text, 1), this.verdict(theme));
    choices?.draw(canvas, list);
  }
}
