import { clamp } from '../../../../../core/numbers';
import { formatCount } from '../../../../../text/format';
import { shortenName, toDrawable } from '../../../../../text/text';
import { type Canvas, getLineWidth } from '../../../../../ui/Canvas';
import {
  centreRect,
  getRow,
  insetRect,
  type Rect,
  type Size,
  splitCols,
  splitRows,
} from '../../../../../ui/Rect';
import { type Evening, getCurrentLedger } from '../../../ledger/Evening';
import { rankAccounts } from '../../../ledger/Ledger';
import { describeHouseRules } from '../../../model/houseRules';
import type { LcrModel } from '../../../model/LcrModel';
import { getSeatOrder } from '../../../model/TableState';
import type { DiceDisplay } from '../dicePane';
import { formatOddsStatus, type ScoreboardData } from '../Scoreboard';
import { formatNet } from '../winnersPanes';
import { drawConfetti, drawGameOverArea, type GameOverContent } from './gameOverArea';
import { drawPlayArea } from './playArea';
import { drawSeatCard } from './seatCard';
import { layOutSeats, type SeatLayout } from './SeatLayout';
import { drawFlyingChips, type TableAnimation } from './TableAnimation';

/**
 * The layout of the large table, which is meant to be read from across a room. `side` is a column for the chart and
 * the log.
 */
export interface LargeTableLayout extends SeatLayout {
  readonly side: Rect;
}

/** What the large table shows in one frame. */
export interface LargeTableContent {
  readonly scoreboard: ScoreboardData;
  readonly dice: DiceDisplay;
  /** Set once the game is over. */
  readonly result: GameOverContent | undefined;
}

const MIN_SIZE: Size = { width: 120, height: 33 };
const MAX_SIZE: Size = { width: 210, height: 53 };

/** Returns the layout, or undefined if the terminal is too small for this table. */
export function layOutLargeTable(
  { table, standing }: LcrModel,
  canvas: Canvas,
): LargeTableLayout | undefined {
  // The last row is left for a replay's progress.
  const area = centreRect(splitRows(canvas.area, -1)[0], MAX_SIZE.width, MAX_SIZE.height);
  if (area.width < MIN_SIZE.width || area.height < MIN_SIZE.height) return undefined;
  const [tableArea, side] = splitCols(area, -clamp(area.width >> 2, 30, 52));
  const seatLayout = layOutSeats(table, insetRect(tableArea, 1), canvas.theme);
  if (!seatLayout) return undefined;
  const order = getSeatOrder(standing);
  return { ...seatLayout, cards: order.map((_, seat) => seatLayout.cards[order.indexOf(seat)]), side };
}

export function drawLargeTable(
  canvas: Canvas,
  layout: LargeTableLayout,
  content: LargeTableContent,
  animation: TableAnimation,
): void {
  const { theme } = canvas;
  const { scoreboard, dice, result } = content;
  const { game, odds } = scoreboard;
  const centre = drawCentreBox(canvas, layout.centre, game, scoreboard.title);
  if (odds && !result)
    canvas.drawLabel(getRow(layout.centre, -1), [[formatOddsStatus(odds, theme), theme.dim]], 'right');
  layout.cards.forEach((card, index) => drawSeatCard(canvas, card, index, scoreboard));

  if (game.winner) drawConfetti(canvas, centre, animation.frame);
  if (result) drawGameOverArea(canvas, insetRect(centre, 1), game, dice, result);
  const pot = result ? centre : drawPlayArea(canvas, insetRect(centre, 1), scoreboard, dice);
  drawFlyingChips(canvas, animation.flyingChips, layout, pot);
}

/** Draws the box between the seats, with its title and the house rule. Returns its inside. */
export function drawCentreBox(canvas: Canvas, frame: Rect, { table, isOver }: LcrModel, title: string): Rect {
  const { theme } = canvas;
  const inside = canvas.drawBox(frame, isOver ? 'Game over' : title, isOver ? theme.accent : theme.border);
  canvas.drawLabel(
    getRow(frame, 0),
    [[describeHouseRules(table.rules).title, table.rules === 'standard' ? theme.dim : theme.accent]],
    'right',
  );
  return inside;
}

/**
 * Draws everyone's gain or loss at the top of `column`, once the evening has a finished game. Returns the rest of the
 * column.
 */
export function drawEveningBalances(canvas: Canvas, column: Rect, evening: Evening, game: LcrModel): Rect {
  const { theme } = canvas;
  const ledger = getCurrentLedger(evening, game);
  const { games, accounts } = ledger;
  if (games === 0) return column;
  const shown = rankAccounts(ledger).slice(0, Math.floor(column.height / 3) - 2);
  const [frame, rest] = splitRows(column, shown.length + 2);
  const inside = insetRect(canvas.drawBox(frame, `Tonight, ${formatCount(games, 'game')}`), 1);
  if (shown.length < accounts.length)
    canvas.drawLabel(getRow(frame, -1), [[`and ${accounts.length - shown.length} more`, theme.dim]], 'right');
  const names = accounts.map(({ name }) => toDrawable(name));
  shown.forEach((account, index) => {
    const amount = formatNet(ledger, account, theme);
    const [left, right] = splitCols(getRow(inside, index), -getLineWidth(amount) - 1);
    canvas.write(left, shortenName(toDrawable(account.name), names, left.width));
    canvas.write(right, amount, 'right');
  });
  return rest;
}
